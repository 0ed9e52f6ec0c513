//go:build !js

package submission

import (
	"cmp"
	"errors"
	"hash/crc32"
	"io"

	"github.com/bodgit/sevenzip"
)

func (s *stream) readSevenZip(content *io.SectionReader) error {
	if err := checkSevenZip(content, s.limits()); err != nil {
		return err
	}
	archive, err := sevenzip.NewReader(content, content.Size())
	if err != nil {
		return err
	}
	for _, file := range archive.File {
		if err := s.addSevenZipEntry(file); err != nil {
			return err
		}
	}
	return nil
}

// addSevenZipEntry also checks the file's size and sum, which the sevenzip package does not.
func (s *stream) addSevenZipEntry(file *sevenzip.File) error {
	content, err := file.Open()
	if err != nil {
		return err
	}
	name := cmp.Or(file.Name, "file") // one that was piped to 7-Zip has no name
	sum, before := crc32.NewIEEE(), s.streamed
	err = s.addWhole(name, file.Mode(), io.TeeReader(gauge{content, s.unpacker}, sum))
	if err == nil && (uint64(s.streamed-before) != file.UncompressedSize || file.CRC32 != 0 && file.CRC32 != sum.Sum32()) {
		err = errDamaged
	}
	return errors.Join(err, content.Close())
}
