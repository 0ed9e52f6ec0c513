package submission

import (
	"archive/zip"
	"compress/flate"
	"errors"
	"io"
	"io/fs"
	"math"
)

// zipMembers lists a zip, whose files are decompressed only when they are read.
func zipMembers(content *io.SectionReader, maxIndex int) ([]member, error) {
	metered := &meter{ReaderAt: content, left: maxIndex, on: true}
	archive, err := zip.NewReader(metered, content.Size())
	metered.on = false
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, err
	}
	members := make([]member, len(archive.File))
	for i, file := range archive.File {
		members[i] = member{entryPath(file.Name), zipFile(file)}
	}
	return members, nil
}

// A meter stops the zip package from reading an endless index into memory.
type meter struct {
	io.ReaderAt
	left int
	on   bool
}

func (m *meter) ReadAt(p []byte, offset int64) (int, error) {
	if m.on {
		if m.left -= len(p); m.left < 0 {
			return 0, errIndexTooLarge
		}
	}
	return m.ReaderAt.ReadAt(p, offset)
}

func zipFile(f *zip.File) node {
	const encrypted = 1 // a bit of the entry's flags
	n := node{size: int64(min(f.UncompressedSize64, math.MaxInt64))}
	if f.Mode()&fs.ModeSymlink != 0 {
		return n
	}
	n.open = func() (io.ReadCloser, error) {
		if f.Flags&encrypted != 0 {
			return nil, errPassword
		}
		file, err := f.Open()
		if errors.Is(err, zip.ErrAlgorithm) {
			return nil, errMethod
		}
		return file, err
	}
	return n
}

// damaged reports whether err comes from a broken zip.
func damaged(err error) bool {
	var corrupt flate.CorruptInputError
	return errors.Is(err, zip.ErrFormat) || errors.Is(err, zip.ErrChecksum) ||
		errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) || errors.As(err, &corrupt)
}
