package submission

import (
	"errors"
	"io"
	"io/fs"

	"github.com/nwaples/rardecode/v2"
)

func (s *stream) readRar(content io.Reader) error {
	archive, err := rardecode.NewReader(content, rardecode.MaxDictionarySize(maxDictionary))
	for err == nil {
		var header *rardecode.FileHeader
		if header, err = archive.Next(); err == nil {
			err = s.addRarEntry(header, archive)
		}
	}
	switch {
	case errors.Is(err, io.EOF) && s.entries > 0:
		return nil
	case errors.Is(err, rardecode.ErrArchiveEncrypted), errors.Is(err, rardecode.ErrArchivedFileEncrypted):
		return errPassword
	case errors.Is(err, rardecode.ErrDictionaryTooLarge):
		return errDictionary
	}
	return err
}

func (s *stream) addRarEntry(header *rardecode.FileHeader, content io.Reader) error {
	switch {
	case header.IsDir:
		return s.add(header.Name, fs.ModeDir, nil)
	case header.LinkType != rardecode.LinkTypeNone:
		return s.add(header.Name, fs.ModeSymlink, nil)
	}
	return s.addWhole(header.Name, header.Mode(), gauge{content, s.unpacker})
}
