package submission

import (
	"archive/tar"
	"bufio"
	"compress/bzip2"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
	"path"
	"strings"

	"github.com/klauspost/compress/zstd"
)

// tarBlock is the size of a tar's header, which is enough to tell any format.
const tarBlock = 512

func (s *stream) readTar(content io.Reader) error {
	archive := tar.NewReader(content)
	for {
		header, err := archive.Next()
		switch {
		case errors.Is(err, io.EOF) && s.entries == 0:
			return errDamaged
		case errors.Is(err, io.EOF):
			return nil
		case err != nil && !errors.Is(err, tar.ErrInsecurePath):
			return err
		}
		name, mode, file := header.Name, header.FileInfo().Mode(), io.Reader(archive)
		switch header.Typeflag {
		case tar.TypeXGlobalHeader: // git archive writes one
			name, mode = "", fs.ModeDir
		case tar.TypeLink:
			mode = fs.ModeSymlink
		}
		if isSparse(header) {
			file = gauge{archive, s.unpacker}
		}
		if err := s.add(name, mode, file); err != nil {
			return err
		}
	}
}

// isSparse reports whether a file may have holes, which take no room in the archive.
func isSparse(header *tar.Header) bool {
	for key := range header.PAXRecords {
		if strings.HasPrefix(key, "GNU.sparse.") {
			return true
		}
	}
	return header.Typeflag == tar.TypeGNUSparse
}

// readCompressed reads a compressed tar, or else a lone file such as "maze.go.gz".
func (s *stream) readCompressed(f format, name string, content *io.SectionReader) error {
	decoder, err := decompress(f, content)
	if err != nil {
		return err
	}
	defer func() { _ = decoder.Close() }() // only read from
	plain := bufio.NewReader(gauge{decoder, s.unpacker})
	head, err := plain.Peek(tarBlock)
	if errors.Is(err, zstd.ErrWindowSizeExceeded) {
		return errDictionary
	}
	if err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	name = strings.TrimSuffix(name, path.Ext(name))
	if formatOf(name, head) != tarFormat {
		return s.addWhole(name, 0, plain)
	}
	if err := s.readTar(plain); err != nil {
		return err
	}
	// The checksum comes last. After it, the tar of macOS may pad a gzip with zeros.
	if _, err := io.Copy(io.Discard, plain); !errors.Is(err, gzip.ErrHeader) {
		return err
	}
	return nil
}

func decompress(f format, content *io.SectionReader) (io.ReadCloser, error) {
	switch f {
	case gzipFormat:
		return gzip.NewReader(content)
	case bzip2Format:
		return io.NopCloser(bzip2.NewReader(content)), nil
	case xzFormat:
		decoder, err := openXz(content)
		return io.NopCloser(decoder), err
	}
	if content.Size() == 0 {
		return nil, errDamaged
	}
	decoder, err := zstd.NewReader(content, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(maxDictionary))
	if err != nil {
		return nil, err
	}
	return decoder.IOReadCloser(), nil
}
