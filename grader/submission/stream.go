package submission

// Unlike a zip, a tar, a solid 7z or a solid RAR gives a file only after all
// those before it. Such an archive is therefore read once, from end to end, and
// as much of each file is kept in memory as the reader may later ask for.
// Should the code name a file that was cut short, the archive is read once more.

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"path"
	"runtime"
	"strings"
	"sync"

	"github.com/bareme/bareme/grader/lang"
)

// A stream gathers the members of an archive that is read in order.
type stream struct {
	*unpacker
	members            []member
	places             map[string]int // of each path in members
	entries, indexSize int
}

func (u *unpacker) streamMembers(f format, name string, content *io.SectionReader) ([]member, error) {
	if runtime.GOOS == "js" { // the linker then leaves their decoders out of the student's page
		return nil, lang.T("only a zip archive can be opened here", "seule une archive zip peut être ouverte ici")
	}
	s := stream{unpacker: u, places: map[string]int{}}
	var err error
	switch f {
	case tarFormat:
		err = s.readTar(content)
	case sevenZipFormat:
		err = s.readSevenZip(content)
	case rarFormat:
		err = s.readRar(content)
	default:
		err = s.readCompressed(f, name, content)
	}
	if err == nil {
		s.offerWhole(f, name, content)
		return s.members, nil
	}
	if reason, ok := errors.AsType[lang.Text](err); ok {
		return nil, reason
	}
	return nil, errDamaged
}

// offerWhole gives the members that may have been cut short a way to the rest.
func (s *stream) offerWhole(f format, name string, content *io.SectionReader) {
	if s.forAssets {
		return
	}
	second := unpacker{forClass: s.forClass, forAssets: true}
	again := sync.OnceValues(func() ([]member, error) {
		return second.streamMembers(f, name, io.NewSectionReader(content, 0, content.Size()))
	})
	for i, m := range s.members {
		if m.file.size <= headSize && !inDebris(m.path) {
			continue
		}
		s.members[i].file.whole = func() node {
			members, err := again()
			if err != nil || i >= len(members) {
				return unavailable(errDamaged)
			}
			return members[i].file
		}
	}
}

// add records an entry, and may leave the end of its content unread.
// It replaces an earlier one of the same path, as it would on disk.
func (s *stream) add(name string, mode fs.FileMode, content io.Reader) error {
	s.entries++
	s.indexSize += len(name)
	if s.entries > s.limits().entries || s.indexSize > s.limits().index {
		return errIndexTooLarge
	}
	if mode.IsDir() {
		name += "/"
	}
	m := member{path: entryPath(name)}
	if mode.IsRegular() {
		var err error
		if m.file, err = s.keep(m.path, content); err != nil {
			return err
		}
	}
	if i, seen := s.places[m.path]; seen {
		s.members[i] = m
	} else {
		s.places[m.path] = len(s.members)
		s.members = append(s.members, m)
	}
	return nil
}

// keep returns a file that holds the useful start of content. Past the limit
// on memory it returns one that cannot be opened, so that the others still can.
func (s *stream) keep(filePath string, content io.Reader) (node, error) {
	var data bytes.Buffer
	if _, err := data.ReadFrom(io.LimitReader(content, headSize+1)); err != nil {
		return node{}, err
	}
	limit := s.limits().memory
	wanted := int64(data.Len())
	switch {
	case s.forAssets:
		wanted = maxAssetSize + 1
	case inDebris(filePath):
		return unavailable(unpacksTooBig(limit)), nil // never opened
	case wanted > headSize:
		wanted = usefulSize(inMemory(data.Bytes()).named(path.Base(filePath)), limit)
	}
	room := limit - s.unpacked
	if _, err := data.ReadFrom(io.LimitReader(content, min(wanted, room+1)-int64(data.Len()))); err != nil {
		return node{}, err
	}
	if int64(data.Len()) > room {
		return unavailable(unpacksTooBig(limit)), nil
	}
	s.unpacked += int64(data.Len())
	return inMemory(bytes.Clone(data.Bytes())), nil
}

// usefulSize returns how much a reader needs of the file that starts like head.
// That is one byte more than it accepts, so that it sees when a file is too large.
func usefulSize(head node, maxArchive int64) int64 {
	switch kind, _ := identify(head); kind {
	case archiveKind:
		return maxArchive + 1
	case goKind:
		return maxFileSize + 1
	}
	return headSize + 1
}

// inDebris reports whether a file lies in a folder that is never entered, such as .git.
func inDebris(filePath string) bool {
	folders, _ := path.Split(filePath)
	for name := range strings.SplitSeq(folders, "/") {
		if isDebris(folderOf(name)) {
			return true
		}
	}
	return false
}

type memoryFile struct{ *bytes.Reader }

func (memoryFile) Close() error { return nil }

func inMemory(data []byte) node {
	return node{size: int64(len(data)), open: func() (io.ReadCloser, error) { return memoryFile{bytes.NewReader(data)}, nil }}
}

func unavailable(why error) node {
	return node{size: headSize, open: func() (io.ReadCloser, error) { return nil, why }}
}

// addWhole is add, then reads content to its end, where a decoder checks its sum.
func (s *stream) addWhole(name string, mode fs.FileMode, content io.Reader) error {
	if err := s.add(name, mode, content); err != nil {
		return err
	}
	_, err := io.Copy(io.Discard, content)
	return err
}

// A gauge counts what a decoder gives, and stops it at the limit.
type gauge struct {
	decoder io.Reader
	*unpacker
}

func (g gauge) Read(p []byte) (int, error) {
	if limit := g.limits().stream; g.streamed > limit {
		return 0, unpacksTooBig(limit)
	}
	n, err := g.decoder.Read(p)
	g.streamed += int64(n)
	return n, err
}
