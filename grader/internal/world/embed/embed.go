// Package embed stands in for Go's own. Package source turns each go:embed directive into a value.
package embed

import (
	"errors"
	"io"
	"io/fs"
	"path"
	"strings"
	"time"
)

// An FS is a tree of files that cannot change.
type FS struct{ top *node }

// A node is a file or a folder. It is its own fs.FileInfo and fs.DirEntry.
type node struct {
	name, path string
	text       string
	folder     bool
	children   []*node // in order of name
}

// Of returns the FS that holds some files, each given by its path and then its text.
func Of(namesAndTexts ...string) FS {
	top := &node{name: ".", path: ".", folder: true}
	for i := 0; i < len(namesAndTexts); i += 2 {
		n := top
		for _, name := range strings.Split(namesAndTexts[i], "/") {
			n = n.ensure(name)
		}
		n.text = namesAndTexts[i+1]
	}
	return FS{top}
}

// ensure returns the child of that name, which it adds if need be.
func (n *node) ensure(name string) *node {
	if child := n.child(name); child != nil {
		return child
	}
	child := &node{name: name, path: path.Join(n.path, name)}
	i := len(n.children)
	for n.folder, n.children = true, append(n.children, nil); i > 0 && n.children[i-1].name > name; i-- {
		n.children[i] = n.children[i-1]
	}
	n.children[i] = child
	return child
}

func (n *node) child(name string) *node {
	for _, child := range n.children {
		if child.name == name {
			return child
		}
	}
	return nil
}

func (f FS) find(name string) (*node, error) {
	n := f.top
	if n == nil {
		n = Of().top
	}
	if name == "." {
		return n, nil
	}
	for _, part := range strings.Split(name, "/") {
		if n = n.child(part); n == nil {
			return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
		}
	}
	return n, nil
}

func (f FS) Open(name string) (fs.File, error) {
	n, err := f.find(name)
	switch {
	case err != nil:
		return nil, err
	case n.folder:
		return &openDir{node: n, rest: n.children}, nil
	}
	return &openFile{n, strings.NewReader(n.text)}, nil
}

func (f FS) ReadFile(name string) ([]byte, error) {
	n, err := f.find(name)
	switch {
	case err != nil:
		return nil, err
	case n.folder:
		return nil, n.unreadable("is a directory")
	}
	return []byte(n.text), nil
}

func (f FS) ReadDir(name string) ([]fs.DirEntry, error) {
	n, err := f.find(name)
	switch {
	case err != nil:
		return nil, err
	case !n.folder:
		return nil, n.unreadable("not a directory")
	}
	return entries(n.children), nil
}

func entries(nodes []*node) []fs.DirEntry {
	list := make([]fs.DirEntry, len(nodes))
	for i, n := range nodes {
		list[i] = n
	}
	return list
}

func (n *node) unreadable(why string) error {
	return &fs.PathError{Op: "read", Path: n.path, Err: errors.New(why)}
}

func (n *node) Info() (fs.FileInfo, error) { return n, nil }
func (n *node) IsDir() bool                { return n.folder }
func (n *node) ModTime() time.Time         { return time.Time{} }
func (n *node) Name() string               { return n.name }
func (n *node) Size() int64                { return int64(len(n.text)) }
func (n *node) String() string             { return fs.FormatFileInfo(n) }
func (n *node) Sys() any                   { return nil }
func (n *node) Type() fs.FileMode          { return n.Mode().Type() }

func (n *node) Mode() fs.FileMode {
	if n.folder {
		return fs.ModeDir | 0o555
	}
	return 0o444
}

type openFile struct {
	node *node
	text *strings.Reader
}

func (f *openFile) Close() error                                 { return nil }
func (f *openFile) Read(p []byte) (int, error)                   { return f.text.Read(p) }
func (f *openFile) ReadAt(p []byte, offset int64) (int, error)   { return f.text.ReadAt(p, offset) }
func (f *openFile) Seek(offset int64, whence int) (int64, error) { return f.text.Seek(offset, whence) }
func (f *openFile) Stat() (fs.FileInfo, error)                   { return f.node, nil }

type openDir struct {
	node *node
	rest []*node // those that ReadDir has not given yet
}

func (d *openDir) Close() error               { return nil }
func (d *openDir) Read([]byte) (int, error)   { return 0, d.node.unreadable("is a directory") }
func (d *openDir) Stat() (fs.FileInfo, error) { return d.node, nil }

func (d *openDir) ReadDir(count int) ([]fs.DirEntry, error) {
	if count > 0 && len(d.rest) == 0 {
		return nil, io.EOF
	}
	if count <= 0 || count > len(d.rest) {
		count = len(d.rest)
	}
	given := d.rest[:count]
	d.rest = d.rest[count:]
	return entries(given), nil
}
