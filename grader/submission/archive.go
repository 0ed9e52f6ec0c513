package submission

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"errors"
	"io"
	"io/fs"
	"math"
	"strings"

	"github.com/bareme/bareme/grader/lang"
)

// An unpacker opens zip archives as folders. Nothing is ever written to disk,
// so no entry's name can lead anywhere.
type unpacker struct {
	files    []io.Closer
	unpacked int64
	forClass bool
}

// unzip returns the root folder of the archive n, which lasts until close.
func (u *unpacker) unzip(n node) (node, error) {
	file, err := n.open()
	if err != nil {
		return node{}, err
	}
	u.files = append(u.files, file)
	content, seekable := file.(io.ReaderAt)
	if !seekable {
		if n.size > maxUnpacked-u.unpacked {
			return node{}, errUnpacksTooBig
		}
		u.unpacked += n.size
		data := make([]byte, n.size)
		if _, err := io.ReadFull(file, data); err != nil {
			return node{}, err
		}
		content = bytes.NewReader(data)
	}
	metered := &meter{ReaderAt: content, left: maxIndexSize, on: true}
	if u.forClass {
		metered.left = maxClassIndexSize
	}
	archive, err := zip.NewReader(metered, n.size)
	metered.on = false
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return node{}, err
	}
	members := make([]member, len(archive.File))
	for i, file := range archive.File {
		members[i] = member{path: entryPath(file.Name), file: file}
	}
	return archiveFolder(n.name, members), nil
}

func (u *unpacker) close() {
	for _, file := range u.files {
		_ = file.Close() // only read from
	}
	u.files = nil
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

// A member is an archive's entry, with its path from the folder at hand.
type member struct {
	path string // ends in "/", or is empty, for a folder
	file *zip.File
}

func archiveFolder(name string, members []member) node {
	return node{name: name, list: func() ([]node, error) {
		var nodes []node
		folders := map[string][]member{}
		for _, m := range members {
			if folder, rest, ok := strings.Cut(m.path, "/"); ok {
				folders[folder] = append(folders[folder], member{rest, m.file})
			} else if m.path != "" {
				nodes = append(nodes, archiveFile(m))
			}
		}
		for folder, inside := range folders {
			nodes = append(nodes, archiveFolder(folder, inside))
		}
		return sortNodes(nodes), nil
	}}
}

func archiveFile(m member) node {
	const encrypted = 1 // a bit of the entry's flags
	n := node{name: m.path, size: int64(min(m.file.UncompressedSize64, math.MaxInt64))}
	if m.file.Mode()&fs.ModeSymlink != 0 {
		return n
	}
	n.open = func() (io.ReadCloser, error) {
		if m.file.Flags&encrypted != 0 {
			return nil, lang.T("protected by a password", "protégé par un mot de passe")
		}
		file, err := m.file.Open()
		if errors.Is(err, zip.ErrAlgorithm) {
			return nil, lang.T("compressed by a method other than deflate", "compressé par une autre méthode que deflate")
		}
		return file, err
	}
	return n
}

// entryPath makes a relative path with forward slashes of an entry's name.
// A ".." is dropped rather than followed, so that an entry in one student's
// folder cannot land in another's.
func entryPath(raw string) string {
	name := strings.ReplaceAll(decodeName(raw), `\`, "/")
	var parts []string
	for part := range strings.SplitSeq(name, "/") {
		isDrive := len(parts) == 0 && len(part) == 2 && part[1] == ':'
		if part != "" && part != "." && part != ".." && !isDrive {
			parts = append(parts, part)
		}
	}
	if len(parts) > 0 && strings.HasSuffix(name, "/") {
		parts = append(parts, "")
	}
	return strings.Join(parts, "/")
}

// damaged reports whether err comes from a broken archive.
func damaged(err error) bool {
	var corrupt flate.CorruptInputError
	return errors.Is(err, zip.ErrFormat) || errors.Is(err, zip.ErrChecksum) ||
		errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) || errors.As(err, &corrupt)
}
