package submission

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"hash/crc32"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"
)

// linkMark starts the content of what tar writes as a symbolic link.
const linkMark = "-> "

func (files tree) tar(t testing.TB) string {
	t.Helper()
	var data bytes.Buffer
	archive := tar.NewWriter(&data)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if target, ok := strings.CutPrefix(files[name], linkMark); ok {
			must(t, archive.WriteHeader(&tar.Header{Name: name, Typeflag: tar.TypeSymlink, Linkname: target}))
			continue
		}
		must(t, archive.WriteHeader(&tar.Header{Name: name, Size: int64(len(files[name]))}))
		_, err := io.WriteString(archive, files[name])
		must(t, err)
	}
	must(t, archive.Close())
	return data.String()
}

// rar returns a RAR 4 without compression, whose files have the given flags.
func (files tree) rar(flags uint16) string {
	const mainBlock, fileBlock, endBlock, hasData = 0x73, 0x74, 0x7b, 0x8000
	le := binary.LittleEndian
	block := func(kind byte, flags uint16, body []byte) string {
		header := append(le.AppendUint16(le.AppendUint16([]byte{kind}, flags), uint16(7+len(body))), body...)
		return string(le.AppendUint16(nil, uint16(crc32.ChecksumIEEE(header)))) + string(header)
	}
	archive := "Rar!\x1a\x07\x00" + block(mainBlock, 0, make([]byte, 6))
	for _, name := range slices.Sorted(maps.Keys(files)) {
		const windows, version, stored = 2, 29, 0x30
		size := uint32(len(files[name]))
		body := append(le.AppendUint32(le.AppendUint32(nil, size), size), windows)
		body = le.AppendUint32(le.AppendUint32(body, crc32.ChecksumIEEE([]byte(files[name]))), 0) // the sum, then the time
		body = le.AppendUint32(le.AppendUint16(append(body, version, stored), uint16(len(name))), 0)
		archive += block(fileBlock, hasData|flags, append(body, name...)) + files[name]
	}
	return archive + block(endBlock, 0, nil)
}

func gzipped(t testing.TB, text string) string {
	t.Helper()
	var data bytes.Buffer
	encoder := gzip.NewWriter(&data)
	_, err := io.WriteString(encoder, text)
	must(t, err)
	must(t, encoder.Close())
	return data.String()
}

func zstded(t testing.TB, text string) string {
	t.Helper()
	encoder, err := zstd.NewWriter(nil)
	must(t, err)
	return string(encoder.EncodeAll([]byte(text), nil))
}

func fixture(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	must(t, err)
	return string(data)
}
