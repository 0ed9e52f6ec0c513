package world

import (
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/world/syscall"
)

// Home is the folder in which a case starts.
const Home = "/home/student/work"

const (
	// MaxDisk is the most that the files may hold, in bytes. A case that is given
	// that much at its start may still add minRoom.
	MaxDisk = 16 << 20
	minRoom = 1 << 20

	// entrySize is what a file or a folder counts for, besides its contents.
	entrySize = 1 << 10

	// Linux's limits on the length of a path, and of each name in it.
	maxPath = 4095
	maxName = 255

	// formatTime is when the files of the start were last changed, in nanoseconds
	// since 1970: the first day of 2026, before any case's clock.
	formatTime = 1_767_225_600e9
)

// The program owns every file, so only the owner's permissions count.
const (
	mayRead   fs.FileMode = 0o400
	mayWrite  fs.FileMode = 0o200
	maySearch fs.FileMode = 0o100
	umask     fs.FileMode = 0o022
)

// A node is a file, a folder or a stream.
type node struct {
	mode     fs.FileMode
	modified int64
	id       int // 0 until it is asked for

	parent *node // nil once it is removed
	name   string

	data     []byte
	borrowed bool // data is the case's own, and must be copied before it is changed

	children map[string]*node

	reader io.Reader
	writer io.Writer
}

func (n *node) allows(permissions fs.FileMode) bool { return n.mode&permissions == permissions }
func (n *node) isStream() bool                      { return n.reader != nil || n.writer != nil }
func (n *node) names() []string                     { return slices.Sorted(maps.Keys(n.children)) }

func (n *node) add(name string, child *node) *node {
	if n.children == nil {
		n.children = map[string]*node{}
	}
	n.children[name], child.parent, child.name = child, n, name
	return child
}

// folder returns the folder at a clean path under n, and makes what is missing of it.
func (n *node) folder(name string) *node {
	for part := range strings.FieldsFuncSeq(name, isSlash) {
		if child := n.children[part]; child == nil || !child.mode.IsDir() {
			n.add(part, &node{mode: fs.ModeDir | 0o755, modified: formatTime})
		}
		n = n.children[part]
	}
	return n
}

func isSlash(r rune) bool { return r == '/' }

// A disk is the file system.
type disk struct {
	root, working *node
	room          int // bytes that may still be added
	lastID        int
}

// format lays out the folders that every case has, and puts the given files in Home.
func (d *disk) format(devices map[string]*node, files []protocol.DiskFile) {
	d.root = &node{mode: fs.ModeDir, modified: formatTime}
	d.root.parent = d.root
	d.working = d.root.folder(Home)
	d.root.folder("tmp").mode |= fs.ModeSticky | fs.ModePerm
	for name, device := range devices {
		d.root.folder("dev").add(name, device)
	}
	for _, system := range []string{"", "dev", "home"} {
		d.root.folder(system).mode = fs.ModeDir | 0o555
	}
	d.room = MaxDisk
	for _, given := range files {
		name := path.Clean("/" + given.Name)
		if strings.HasSuffix(given.Name, "/") || name == "/" {
			d.working.folder(name)
		} else {
			d.working.folder(path.Dir(name)).add(path.Base(name), &node{mode: 0o644, modified: formatTime, data: given.Data, borrowed: true})
		}
		d.room -= entrySize + len(given.Data)
	}
	d.room = max(d.room, minRoom)
}

// Files returns what protocol.Outcome holds under that name.
func (w *World) Files() []protocol.DiskFile {
	w.mu.Lock()
	defer w.mu.Unlock()
	home := w.root
	for part := range strings.FieldsFuncSeq(Home, isSlash) {
		if home = home.children[part]; home == nil {
			return nil
		}
	}
	files := home.appendFiles(nil, "")
	slices.SortFunc(files, func(a, b protocol.DiskFile) int { return strings.Compare(a.Name, b.Name) })
	return files
}

func (n *node) appendFiles(files []protocol.DiskFile, prefix string) []protocol.DiskFile {
	for name, child := range n.children {
		switch name = prefix + name; {
		case !child.mode.IsDir():
			files = append(files, protocol.DiskFile{Name: name, Data: append([]byte(nil), child.data...)})
		case len(child.children) == 0:
			files = append(files, protocol.DiskFile{Name: name + "/"})
		default:
			files = child.appendFiles(files, name+"/")
		}
	}
	return files
}

// take uses up some room. The bound is ours and not Go's, so passing it ends the
// case as a limit does, and is no error for the program to ignore.
func (w *World) take(bytes int64) syscall.Errno {
	if bytes > int64(w.room) {
		w.host.End(protocol.Outcome{Ending: protocol.OutOfMemory})
		return syscall.ENOSPC
	}
	w.room -= int(bytes)
	return 0
}

// A place is where a path leads.
type place struct {
	folder *node  // the one that holds the last name of the path
	name   string // that name, which may be "." or ".."
	node   *node  // nil if nothing is there
}

// isAlias reports whether the path names a folder otherwise than by its own name.
func (p place) isAlias() bool { return p.name == "." || p.name == ".." }

// locate follows a path. Every name in it but the last must be that of a folder.
func (d *disk) locate(name string) (place, syscall.Errno) {
	switch {
	case name == "":
		return place{}, syscall.ENOENT
	case strings.Contains(name, "\x00"):
		return place{}, syscall.EINVAL
	case len(name) > maxPath:
		return place{}, syscall.ENAMETOOLONG
	}
	at := place{d.root, ".", d.working}
	if path.IsAbs(name) {
		at.node = d.root
	}
	for part := range strings.FieldsFuncSeq(name, isSlash) {
		switch folder := at.node; {
		case folder == nil || folder.parent == nil:
			return place{}, syscall.ENOENT
		case !folder.mode.IsDir():
			return place{}, syscall.ENOTDIR
		case !folder.allows(maySearch):
			return place{}, syscall.EACCES
		case len(part) > maxName:
			return place{}, syscall.ENAMETOOLONG
		case part == ".":
			at = place{folder, part, folder}
		case part == "..":
			at = place{folder, part, folder.parent}
		default:
			at = place{folder, part, folder.children[part]}
		}
	}
	if strings.HasSuffix(name, "/") && at.node != nil && !at.node.mode.IsDir() {
		return place{}, syscall.ENOTDIR
	}
	return at, 0
}

// find is locate for something that must be there.
func (d *disk) find(name string) (place, syscall.Errno) {
	at, errno := d.locate(name)
	if errno == 0 && at.node == nil {
		errno = syscall.ENOENT
	}
	return at, errno
}

// path returns the absolute path of a folder that has not been removed.
func (n *node) path() string {
	var names []string
	for ; n.parent != n; n = n.parent {
		names = append(names, n.name)
	}
	slices.Reverse(names)
	return "/" + strings.Join(names, "/")
}
