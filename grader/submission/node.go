package submission

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/lang"
)

// A node is a file or a folder, on disk or in an archive. Nothing is read until
// it is asked for. Links, pipes and devices have neither list nor open, so
// nothing can follow them or block on them.
type node struct {
	name  string
	size  int64
	list  func() ([]node, error)        // set for a folder
	open  func() (io.ReadCloser, error) // set for a regular file
	whole func() node                   // set if only the start of the file was kept: it reads it again, to the size of an asset
}

func (n node) isFolder() bool { return n.list != nil }
func (n node) isFile() bool   { return n.open != nil }

// isArchive reports whether n is named as an archive that can be opened.
func (n node) isArchive() bool {
	f := formatByExtension(n.name)
	return n.isFile() && f != noFormat && f != foreignFormat
}

func (n node) named(name string) node {
	n.name = name
	return n
}

// folderOf returns a folder that holds the nodes, and exists nowhere else.
func folderOf(name string, nodes ...node) node {
	return node{name: name, list: func() ([]node, error) { return slices.Clone(nodes), nil }}
}

// read returns the first limit bytes of a file, or all of a shorter one.
func (n node) read(limit int64) ([]byte, error) {
	file, err := n.open()
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(file, limit))
	return data, errors.Join(err, file.Close())
}

// given returns the node for a path that the user typed, which may be a link.
func given(path string) (node, error) {
	info, err := os.Stat(path)
	if err != nil {
		return node{}, about(path, err)
	}
	absolute, err := filepath.Abs(path)
	if err != nil {
		return node{}, about(path, err)
	}
	n := onDisk(absolute, info)
	if !n.isFolder() && !n.isFile() {
		return node{}, about(path, errSpecial)
	}
	return n, nil
}

func onDisk(path string, info fs.FileInfo) node {
	const special = fs.ModeSymlink | fs.ModeNamedPipe | fs.ModeSocket | fs.ModeDevice
	n := node{name: decodeName(filepath.Base(path)), size: info.Size()}
	switch {
	case info.Mode()&special != 0:
	case info.IsDir():
		n.list = func() ([]node, error) { return listDisk(path) }
	default:
		n.open = func() (io.ReadCloser, error) { return os.Open(path) }
	}
	return n
}

func listDisk(path string) ([]node, error) {
	entries, err := os.ReadDir(path)
	if err != nil {
		return nil, err
	}
	nodes := make([]node, 0, len(entries))
	for _, entry := range entries {
		info, err := entry.Info()
		if errors.Is(err, fs.ErrNotExist) {
			continue // an editor's temporary file, already gone
		}
		if err != nil {
			return nil, err
		}
		nodes = append(nodes, onDisk(filepath.Join(path, entry.Name()), info))
	}
	return sortNodes(nodes), nil
}

func holds(nodes []node, name string) bool {
	return slices.ContainsFunc(nodes, func(n node) bool { return n.name == name })
}

func sortNodes(nodes []node) []node {
	slices.SortStableFunc(nodes, func(a, b node) int { return strings.Compare(a.name, b.name) })
	return nodes
}

var errSpecial = lang.T("a symbolic link or a special file, which is never opened",
	"lien symbolique ou fichier spécial, qui n'est jamais ouvert")

// about says that err concerns name. It drops the path that the system puts in
// its errors, since results hold nothing of the machine.
func about(name string, err error) lang.Text {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	switch {
	case errors.Is(err, fs.ErrNotExist):
		err = lang.T("no such file or folder", "fichier ou dossier introuvable")
	case errors.Is(err, fs.ErrPermission):
		err = lang.T("permission denied", "accès refusé")
	case damaged(err):
		err = errDamaged
	}
	if name == "" {
		return lang.Of(err)
	}
	return lang.T("%s: %v", "%s : %v", name, err)
}
