//go:build !js

package submission

// The sevenzip package allocates whatever a header asks for: a list of four
// billion files, or a dictionary of 4 GiB. Running out of memory would end the
// grading of the whole class, so the header is first checked here.

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"io"
	"math/bits"

	"github.com/ulikunitz/xz/lzma"
)

// The tags of the parts of a 7z header.
const (
	tagEnd          = 0x00
	tagHeader       = 0x01
	tagStreams      = 0x04
	tagFiles        = 0x05
	tagPacked       = 0x06
	tagUnpacked     = 0x07
	tagSubStreams   = 0x08
	tagSizes        = 0x09
	tagSums         = 0x0a
	tagBlocks       = 0x0b
	tagBlockSizes   = 0x0c
	tagFileCounts   = 0x0d
	tagPackedHeader = 0x17
)

// The methods of 7z that need a check.
const (
	methodLZMA  = "\x03\x01\x01"
	methodLZMA2 = "\x21"
	methodPPMd  = "\x03\x04\x01"
	methodAES   = "\x06\xf1\x07\x01"
)

const (
	sevenZipStart = 32 // bytes before the first packed stream
	maxCoders     = 8  // methods in one block, and streams of one method
)

// checkSevenZip refuses a 7z that is encrypted, or whose header asks for too much.
func checkSevenZip(content *io.SectionReader, limits archiveLimits) error {
	start := make([]byte, sevenZipStart)
	if _, err := content.ReadAt(start, 0); err != nil {
		return err
	}
	le := binary.LittleEndian
	if formatBySignature(start) != sevenZipFormat || crc32.ChecksumIEEE(start[12:]) != le.Uint32(start[8:]) {
		return errDamaged
	}
	offset, size, sum := le.Uint64(start[12:]), le.Uint64(start[20:]), le.Uint32(start[28:])
	if size > uint64(limits.index) {
		return errIndexTooLarge
	}
	h := sevenZipHeader{rest: make([]byte, size), limits: limits}
	if _, err := content.ReadAt(h.rest, sevenZipStart+int64(offset)); err != nil || crc32.ChecksumIEEE(h.rest) != sum {
		return errDamaged
	}
	if h.accept(tagPackedHeader) {
		h.streams()
		h.unpack(content)
	}
	h.expect(tagHeader)
	if h.accept(tagStreams) {
		h.streams()
	}
	if h.accept(tagFiles) {
		h.count(limits.entries)
	} else {
		h.expect(tagEnd)
	}
	return h.err
}

// A sevenZipHeader is what remains to check of a header. After an error it reads as zeros.
type sevenZipHeader struct {
	rest   []byte
	limits archiveLimits
	asked  dictionaries
	err    error

	// These describe the last block, which is the only one of a packed header.
	offset, size uint64
	methods      []string
	properties   []byte
}

func (h *sevenZipHeader) fail(err error) {
	if h.err == nil && err != nil {
		h.err, h.rest = err, nil
	}
}

func (h *sevenZipHeader) take(n int) []byte {
	if n > len(h.rest) {
		h.fail(errDamaged)
		return make([]byte, n)
	}
	taken := h.rest[:n]
	h.rest = h.rest[n:]
	return taken
}

func (h *sevenZipHeader) accept(tag byte) (found bool) {
	h.rest, found = bytes.CutPrefix(h.rest, []byte{tag})
	return found
}

func (h *sevenZipHeader) expect(tag byte) {
	if !h.accept(tag) {
		h.fail(errDamaged)
	}
}

// number reads a number whose first byte starts with a one for each byte that follows.
func (h *sevenZipHeader) number() uint64 {
	first := h.take(1)[0]
	more := bits.LeadingZeros8(^first)
	var low [8]byte
	copy(low[:], h.take(more))
	return uint64(first&(0x7f>>more))<<(8*more) | binary.LittleEndian.Uint64(low[:])
}

func (h *sevenZipHeader) count(limit int) int {
	n := h.number()
	if n > uint64(limit) {
		h.fail(errIndexTooLarge)
		return 0
	}
	return int(n)
}

// numbers reads n numbers, and returns the last.
func (h *sevenZipHeader) numbers(n int) (last uint64) {
	for range n {
		last = h.number()
	}
	return last
}

// sums passes over the checksums of n streams, if they are there.
func (h *sevenZipHeader) sums(n int) {
	if !h.accept(tagSums) {
		return
	}
	if all := h.take(1)[0]; all == 0 {
		present := 0
		for i, flags := 0, h.take((n+7)/8); i < n; i++ {
			present += int(flags[i/8] >> (7 - i%8) & 1)
		}
		n = present
	}
	h.take(4 * n)
}

func (h *sevenZipHeader) streams() {
	if h.accept(tagPacked) {
		h.offset = h.number()
		packed := h.count(h.limits.entries)
		if h.accept(tagSizes) {
			h.numbers(packed)
		}
		h.sums(packed)
		h.expect(tagEnd)
	}
	blocks := 0
	if h.accept(tagUnpacked) {
		h.expect(tagBlocks)
		blocks = h.count(h.limits.entries)
		h.expect(0) // the blocks are described here, and not elsewhere
		outputs := 0
		for range blocks {
			outputs += h.block()
		}
		h.expect(tagBlockSizes)
		h.size = h.numbers(outputs)
		h.sums(blocks)
		h.expect(tagEnd)
	}
	if h.accept(tagSubStreams) {
		h.subStreams(blocks)
	}
	h.expect(tagEnd)
}

// subStreams reads how the blocks are cut into files.
func (h *sevenZipHeader) subStreams(blocks int) {
	files, cuts := blocks, 0
	if h.accept(tagFileCounts) {
		files = 0
		for range blocks {
			n := h.count(h.limits.entries - files)
			files, cuts = files+n, cuts+max(n-1, 0)
		}
	}
	if h.accept(tagSizes) {
		h.numbers(cuts)
	}
	h.sums(files)
	h.expect(tagEnd)
}

// block reads the chain of methods of one block, and returns the number of their outputs.
func (h *sevenZipHeader) block() (outputs int) {
	const idSize, hasStreams, hasProperties = 0x0f, 0x10, 0x20
	inputs := 0
	h.methods = nil
	for range h.count(maxCoders) {
		flags := h.take(1)[0]
		method, in, out := string(h.take(int(flags&idSize))), 1, 1
		if flags&hasStreams != 0 {
			in, out = h.count(maxCoders), h.count(maxCoders)
		}
		h.methods, h.properties = append(h.methods, method), nil
		if flags&hasProperties != 0 {
			h.properties = h.take(h.count(len(h.rest)))
		}
		h.checkMethod(method)
		inputs, outputs = inputs+in, outputs+out
	}
	links := outputs - 1
	h.numbers(2 * links)
	if packed := inputs - links; packed > 1 {
		h.numbers(packed)
	} else if packed < 1 || outputs == 0 {
		h.fail(errDamaged)
	}
	return outputs
}

func (h *sevenZipHeader) checkMethod(method string) {
	switch {
	case method == methodAES:
		h.fail(errPassword)
	case method == methodLZMA2 && len(h.properties) == 1:
		h.fail(h.asked.addLZMA2(h.properties[0]))
	case (method == methodLZMA || method == methodPPMd) && len(h.properties) == 5:
		h.fail(h.asked.add(int64(binary.LittleEndian.Uint32(h.properties[1:]))))
	case method == methodLZMA2 || method == methodLZMA || method == methodPPMd:
		h.fail(errDamaged)
	}
}

// unpack goes on with the header that the block just read holds.
func (h *sevenZipHeader) unpack(content *io.SectionReader) {
	if len(h.methods) != 1 || h.methods[0] != methodLZMA && h.methods[0] != methodLZMA2 {
		h.fail(errMethod)
	}
	if h.size > uint64(h.limits.index) {
		h.fail(errIndexTooLarge)
	}
	if h.err != nil {
		return
	}
	decoder, err := h.decoder(io.NewSectionReader(content, sevenZipStart+int64(h.offset), content.Size()))
	if err == nil {
		h.rest, err = io.ReadAll(io.LimitReader(decoder, int64(h.size)))
	}
	h.fail(err)
}

func (h *sevenZipHeader) decoder(packed io.Reader) (io.Reader, error) {
	if h.methods[0] == methodLZMA2 {
		return lzma.Reader2Config{DictCap: max(int(h.size), lzma.MinDictCap)}.NewReader2(bufio.NewReader(packed))
	}
	start := binary.LittleEndian.AppendUint64(bytes.Clone(h.properties), h.size)
	return lzma.NewReader(bufio.NewReader(io.MultiReader(bytes.NewReader(start), packed)))
}
