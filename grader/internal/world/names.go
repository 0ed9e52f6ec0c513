package world

// This file holds the calls that take a path.

import (
	"io/fs"
	"strings"

	"github.com/bareme/bareme/grader/internal/world/syscall"
)

const (
	// keptModes are the bits of a mode that a program may set.
	keptModes = fs.ModePerm | fs.ModeSetuid | fs.ModeSetgid | fs.ModeSticky

	// folderSize is the size that a folder is said to have.
	folderSize = 4096
)

// Stat describes what is at a path.
func (w *World) Stat(name string) (syscall.Stat, syscall.Errno) {
	w.mu.Lock()
	defer w.mu.Unlock()
	at, errno := w.find(name)
	if errno != 0 {
		return syscall.Stat{}, errno
	}
	return w.describe(at.node), 0
}

func (d *disk) describe(n *node) syscall.Stat {
	if n.id == 0 {
		d.lastID++
		n.id = d.lastID
	}
	stat := syscall.Stat{ID: n.id, Mode: n.mode, Size: int64(len(n.data)), Modified: n.modified}
	if n.mode.IsDir() {
		stat.Size = folderSize
	}
	return stat
}

// Mkdir makes a folder. Times are in nanoseconds since 1970.
func (w *World) Mkdir(name string, perm fs.FileMode, now int64) syscall.Errno {
	w.mu.Lock()
	defer w.mu.Unlock()
	at, errno := w.locate(name)
	switch {
	case errno != 0:
		return errno
	case at.node != nil:
		return syscall.EEXIST
	}
	_, errno = w.create(at, fs.ModeDir|perm&keptModes, now)
	return errno
}

func (w *World) create(at place, mode fs.FileMode, now int64) (*node, syscall.Errno) {
	if !at.folder.allows(mayWrite) {
		return nil, syscall.EACCES
	}
	// The whole path counts, since Files gives it for each file.
	if errno := w.take(int64(max(entrySize, len(at.folder.path())))); errno != 0 {
		return nil, errno
	}
	at.folder.modified = now
	return at.folder.add(at.name, &node{mode: mode &^ umask, modified: now}), 0
}

// Remove removes a file or an empty folder.
func (w *World) Remove(name string) syscall.Errno {
	w.mu.Lock()
	defer w.mu.Unlock()
	at, errno := w.find(name)
	switch {
	case errno != 0:
		return errno
	case at.name == ".":
		return syscall.EINVAL
	case !at.folder.allows(mayWrite):
		return syscall.EACCES
	case len(at.node.children) > 0:
		return syscall.ENOTEMPTY
	}
	w.unlink(at.node)
	return 0
}

func (d *disk) unlink(n *node) {
	delete(n.parent.children, n.name)
	n.parent = nil
	d.room += entrySize + len(n.data)
}

// Rename moves a file or a folder. Like os.Rename, it never replaces a folder.
func (w *World) Rename(oldName, newName string) syscall.Errno {
	w.mu.Lock()
	defer w.mu.Unlock()
	from, errno := w.find(oldName)
	if errno != 0 {
		return errno
	}
	to, errno := w.locate(newName)
	switch {
	case errno != 0:
		return errno
	case to.node == from.node && (oldName != newName || !to.node.mode.IsDir()):
		return 0
	case to.node != nil && to.node.mode.IsDir():
		return syscall.EEXIST
	case from.isAlias():
		return syscall.EBUSY
	case !from.node.mode.IsDir() && strings.HasSuffix(newName, "/"):
		return syscall.ENOTDIR
	case from.node.holds(to.folder):
		return syscall.EINVAL
	case !from.folder.allows(mayWrite) || !to.folder.allows(mayWrite):
		return syscall.EACCES
	case to.node != nil && from.node.mode.IsDir():
		return syscall.ENOTDIR
	case to.node != nil:
		w.unlink(to.node)
	}
	delete(from.folder.children, from.name)
	to.folder.add(to.name, from.node)
	return 0
}

// holds reports whether other is n, or lies under it.
func (n *node) holds(other *node) bool {
	for other != n && other.parent != other {
		other = other.parent
	}
	return other == n
}

// Chmod sets the permissions of what is at a path.
func (w *World) Chmod(name string, mode fs.FileMode) syscall.Errno {
	return w.change(name, func(n *node) syscall.Errno { return n.chmod(mode) })
}

func (n *node) chmod(mode fs.FileMode) syscall.Errno {
	n.mode = n.mode&^keptModes | mode&keptModes
	return 0
}

// Touch sets the time at which a file was last changed.
func (w *World) Touch(name string, when int64) syscall.Errno {
	return w.change(name, func(n *node) syscall.Errno {
		n.modified = when
		return 0
	})
}

// Chdir sets the working folder.
func (w *World) Chdir(name string) syscall.Errno { return w.change(name, w.enter) }

func (d *disk) enter(n *node) syscall.Errno {
	switch {
	case !n.mode.IsDir():
		return syscall.ENOTDIR
	case !n.allows(maySearch):
		return syscall.EACCES
	}
	d.working = n
	return 0
}

func (w *World) change(name string, apply func(*node) syscall.Errno) syscall.Errno {
	w.mu.Lock()
	defer w.mu.Unlock()
	at, errno := w.find(name)
	if errno != 0 {
		return errno
	}
	return apply(at.node)
}

// Getwd returns the working folder.
func (w *World) Getwd() (string, syscall.Errno) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.working.parent == nil {
		return "", syscall.ENOENT
	}
	return w.working.path(), 0
}

// TempNumber returns a new number for the name of a temporary file. They are the same on every run.
func (w *World) TempNumber() int {
	const first = 1_000_000_000
	w.mu.Lock()
	defer w.mu.Unlock()
	w.lastTemp++
	return first + w.lastTemp
}
