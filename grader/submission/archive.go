package submission

import (
	"bytes"
	"io"
	"strings"

	"github.com/bareme/bareme/grader/lang"
)

var (
	errDamaged  = lang.T("damaged, or not an archive", "archive abîmée ou invalide")
	errPassword = lang.T("protected by a password", "protégé par un mot de passe")
	errFormat   = lang.T("an archive in a format that bareme cannot open", "archive dans un format que bareme ne sait pas ouvrir")
	errMethod   = lang.T("compressed by a method that bareme does not know", "compressé par une méthode que bareme ne connaît pas")
)

// An unpacker opens archives as folders. Nothing is ever written to disk,
// so no entry's name can lead anywhere.
type unpacker struct {
	files     []io.Closer
	unpacked  int64 // bytes held in memory
	streamed  int64 // bytes decompressed on the way through archives that are read in order
	forClass  bool
	forAssets bool // of an archive that is read in order, it keeps all that may be an asset
}

// unpack returns the root folder of the archive n, which lasts until close.
func (u *unpacker) unpack(n node) (root node, err error) {
	content, err := u.load(n)
	if err != nil {
		return node{}, err
	}
	defer func() {
		if recover() != nil { // a decoder met what it never expected
			root, err = node{}, errDamaged
		}
	}()
	head := make([]byte, tarBlock)
	size, _ := content.ReadAt(head, 0) // if it fails, so will the rest
	var members []member
	switch f := formatOf(n.name, head[:size]); f {
	case zipFormat:
		members, err = zipMembers(content, u.limits().index)
	case foreignFormat:
		err = errFormat
	default:
		members, err = u.streamMembers(f, n.name, content)
	}
	return archiveFolder(n.name, members), err
}

// load gives access to any part of n, which takes a copy in memory if n is itself in a zip.
func (u *unpacker) load(n node) (*io.SectionReader, error) {
	file, err := n.open()
	if err != nil {
		return nil, err
	}
	u.files = append(u.files, file)
	if content, seekable := file.(io.ReaderAt); seekable {
		return io.NewSectionReader(content, 0, n.size), nil
	}
	if limit := u.limits().memory; n.size > limit-u.unpacked {
		return nil, unpacksTooBig(limit)
	}
	u.unpacked += n.size
	data := make([]byte, n.size)
	if _, err := io.ReadFull(file, data); err != nil {
		return nil, err
	}
	return io.NewSectionReader(bytes.NewReader(data), 0, n.size), nil
}

func (u *unpacker) limits() archiveLimits {
	if u.forClass {
		return classLimits
	}
	return studentLimits
}

func (u *unpacker) close() {
	for _, file := range u.files {
		_ = file.Close() // only read from
	}
	u.files = nil
}

// A member is an archive's entry, with its path from the folder at hand.
type member struct {
	path string // ends in "/", or is empty, for a folder
	file node   // without its name
}

func archiveFolder(name string, members []member) node {
	return node{name: name, list: func() ([]node, error) {
		var nodes []node
		folders := map[string][]member{}
		for _, m := range members {
			if folder, rest, ok := strings.Cut(m.path, "/"); ok {
				folders[folder] = append(folders[folder], member{rest, m.file})
			} else if m.path != "" {
				nodes = append(nodes, m.file.named(m.path))
			}
		}
		for folder, inside := range folders {
			nodes = append(nodes, archiveFolder(folder, inside))
		}
		return sortNodes(nodes), nil
	}}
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
