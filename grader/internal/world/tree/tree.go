// Package tree is a file system that cannot change, for the stand-ins of embed and testing/fstest.
package tree

import (
	"errors"
	"io"
	"io/fs"
	"path"
	"strings"
	"time"
)

// A File is what is known of a file or a folder.
type File struct {
	Text    string
	Mode    fs.FileMode
	ModTime time.Time
	Sys     any
}

// A Node is a File in its place. It is its own fs.FileInfo and fs.DirEntry.
type Node struct {
	name, path string
	file       File
	children   []*Node // in order of name
}

// New returns the top of an empty tree.
func New() *Node { return newFolder(".", ".") }

func newFolder(name, path string) *Node {
	return &Node{name: name, path: path, file: File{Mode: fs.ModeDir | 0o555}}
}

// Add puts a file under n, with the folders that lead to it.
func (n *Node) Add(name string, file File) {
	if name != "." {
		for _, part := range strings.Split(name, "/") {
			n = n.ensure(part)
		}
	}
	n.file = file
}

// ensure returns the child of that name, which it adds if need be.
func (n *Node) ensure(name string) *Node {
	if child := n.child(name); child != nil {
		return child
	}
	i := len(n.children)
	for n.children = append(n.children, nil); i > 0 && n.children[i-1].name > name; i-- {
		n.children[i] = n.children[i-1]
	}
	n.children[i] = newFolder(name, path.Join(n.path, name))
	return n.children[i]
}

func (n *Node) child(name string) *Node {
	for _, child := range n.children {
		if child.name == name {
			return child
		}
	}
	return nil
}

func (n *Node) find(name string) (*Node, error) {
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

// Open, ReadFile and ReadDir take a path under top.

func Open(top *Node, name string) (fs.File, error) {
	n, err := top.find(name)
	switch {
	case err != nil:
		return nil, err
	case n.IsDir():
		return &openDir{node: n, rest: n.children}, nil
	}
	return &openFile{n, strings.NewReader(n.file.Text)}, nil
}

func ReadFile(top *Node, name string) ([]byte, error) {
	n, err := top.find(name)
	switch {
	case err != nil:
		return nil, err
	case n.IsDir():
		return nil, n.unreadable("is a directory")
	}
	return []byte(n.file.Text), nil
}

func ReadDir(top *Node, name string) ([]fs.DirEntry, error) {
	n, err := top.find(name)
	switch {
	case err != nil:
		return nil, err
	case !n.IsDir():
		return nil, n.unreadable("not a directory")
	}
	return entries(n.children), nil
}

func entries(nodes []*Node) []fs.DirEntry {
	list := make([]fs.DirEntry, len(nodes))
	for i, n := range nodes {
		list[i] = n
	}
	return list
}

func (n *Node) unreadable(why string) error {
	return &fs.PathError{Op: "read", Path: n.path, Err: errors.New(why)}
}

func (n *Node) Info() (fs.FileInfo, error) { return n, nil }
func (n *Node) IsDir() bool                { return n.file.Mode.IsDir() }
func (n *Node) ModTime() time.Time         { return n.file.ModTime }
func (n *Node) Mode() fs.FileMode          { return n.file.Mode }
func (n *Node) Name() string               { return n.name }
func (n *Node) Size() int64                { return int64(len(n.file.Text)) }
func (n *Node) String() string             { return fs.FormatFileInfo(n) }
func (n *Node) Sys() any                   { return n.file.Sys }
func (n *Node) Type() fs.FileMode          { return n.Mode().Type() }

type openFile struct {
	node *Node
	text *strings.Reader
}

func (f *openFile) Close() error                                 { return nil }
func (f *openFile) Read(p []byte) (int, error)                   { return f.text.Read(p) }
func (f *openFile) ReadAt(p []byte, offset int64) (int, error)   { return f.text.ReadAt(p, offset) }
func (f *openFile) Seek(offset int64, whence int) (int64, error) { return f.text.Seek(offset, whence) }
func (f *openFile) Stat() (fs.FileInfo, error)                   { return f.node, nil }

type openDir struct {
	node *Node
	rest []*Node // those that ReadDir has not given yet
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
