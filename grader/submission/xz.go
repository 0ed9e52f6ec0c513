package submission

import (
	"bufio"
	"encoding/binary"
	"io"

	"github.com/ulikunitz/xz"
	"github.com/ulikunitz/xz/lzma"
)

// dictionaries adds up the memory that the blocks of an archive ask for.
type dictionaries int64

func (d *dictionaries) add(size int64) error {
	if *d += dictionaries(size); size > maxDictionary || *d > maxDictionaries {
		return errDictionary
	}
	return nil
}

// addLZMA2 is add, for a size that is written in one byte.
func (d *dictionaries) addLZMA2(code byte) error {
	size, err := lzma.DecodeDictCap(code)
	if err != nil {
		return err
	}
	return d.add(size)
}

func openXz(content *io.SectionReader) (io.Reader, error) {
	if err := checkXz(bufio.NewReader(io.NewSectionReader(content, 0, content.Size()))); err != nil {
		return nil, err
	}
	return xz.ReaderConfig{SingleStream: true}.NewReader(bufio.NewReader(content))
}

// checkXz goes through the blocks of an xz file without decompressing them,
// because the xz package allocates whatever dictionary a block asks for.
func checkXz(r *bufio.Reader) error {
	var start [12]byte
	if _, err := io.ReadFull(r, start[:]); err != nil {
		return err
	}
	sumSize := 0
	if kind := start[7] & 0x0f; kind > 0 {
		sumSize = 4 << ((kind - 1) / 3)
	}
	var asked dictionaries
	for {
		words, err := r.ReadByte()
		if err != nil || words == 0 { // the index follows the last block
			return err
		}
		header := make([]byte, 4*int(words)+3)
		if _, err := io.ReadFull(r, header); err != nil {
			return err
		}
		code, err := xzDictionary(header)
		if err != nil {
			return err
		}
		if err := asked.addLZMA2(code); err != nil {
			return err
		}
		size, err := skipLZMA2(r)
		if err != nil {
			return err
		}
		padding := -size & 3
		if _, err := r.Discard(padding + sumSize); err != nil {
			return err
		}
	}
}

// xzDictionary returns the byte of a block's header that gives the size of its dictionary.
func xzDictionary(header []byte) (byte, error) {
	const moreFilters, hasPackedSize, hasSize, lzma2 = 0x03, 0x40, 0x80, 0x21
	flags, rest := header[0], header[1:]
	for _, field := range []byte{hasPackedSize, hasSize} {
		if flags&field != 0 {
			_, n := binary.Uvarint(rest)
			if n <= 0 {
				return 0, errDamaged
			}
			rest = rest[n:]
		}
	}
	if flags&moreFilters != 0 || len(rest) < 3 || rest[0] != lzma2 || rest[1] != 1 {
		return 0, errMethod
	}
	return rest[2], nil
}

// skipLZMA2 passes over the chunks of a block, and returns their size.
func skipLZMA2(r *bufio.Reader) (int, error) {
	const end, compressed, withProperties = 0x00, 0x80, 0xc0
	for total := 0; ; {
		chunk, err := r.Peek(6) // an index and a footer always follow
		if err != nil {
			return 0, err
		}
		var size int
		switch control := chunk[0]; {
		case control == end:
			_, err := r.Discard(1)
			return total + 1, err
		case control >= withProperties:
			size = 6 + int(binary.BigEndian.Uint16(chunk[3:])) + 1
		case control >= compressed:
			size = 5 + int(binary.BigEndian.Uint16(chunk[3:])) + 1
		default:
			size = 3 + int(binary.BigEndian.Uint16(chunk[1:])) + 1
		}
		if _, err := r.Discard(size); err != nil {
			return 0, err
		}
		total += size
	}
}
