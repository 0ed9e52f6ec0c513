package world

// This file holds the calls that take the number of an open file.

import (
	"io"
	"io/fs"
	"math"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/internal/world/syscall"
)

// A file is a node that is open.
type file struct {
	*node
	readable, writable, appends bool
	offset                      int64
	listed                      string // the last name that List gave
	closed                      func() // nil, or what to do when it is closed
}

func (w *World) register(f *file) int {
	w.lastFile++
	w.open[w.lastFile] = f
	return w.lastFile
}

// Open opens a file, and returns its number. A file counts as changed when it is opened for writing.
func (w *World) Open(name string, flags int, perm fs.FileMode, now int64) (int, syscall.Errno) {
	w.mu.Lock()
	defer w.mu.Unlock()
	at, errno := w.locate(name)
	access := flags & (syscall.O_WRONLY | syscall.O_RDWR)
	f := &file{node: at.node, readable: access != syscall.O_WRONLY, writable: access != syscall.O_RDONLY, appends: flags&syscall.O_APPEND != 0}
	switch {
	case errno != 0:
	case at.node != nil:
		errno = f.refusal(flags)
	case flags&syscall.O_CREAT == 0:
		errno = syscall.ENOENT
	case strings.HasSuffix(name, "/"):
		errno = syscall.EISDIR
	default:
		f.node, errno = w.create(at, perm&keptModes, now)
	}
	if errno != 0 {
		return 0, errno
	}
	if flags&syscall.O_TRUNC != 0 {
		w.room += len(f.data)
		f.data = nil
	}
	if f.writable {
		f.modified = now
	}
	return w.register(f), 0
}

// refusal says why a file that is already there cannot be opened with those flags, if it cannot.
func (f *file) refusal(flags int) syscall.Errno {
	writes := f.writable || flags&syscall.O_TRUNC != 0
	switch {
	case flags&syscall.O_CREAT != 0 && flags&syscall.O_EXCL != 0:
		return syscall.EEXIST
	case f.mode.IsDir() && (writes || flags&syscall.O_CREAT != 0):
		return syscall.EISDIR
	case !f.mode.IsDir() && flags&syscall.O_DIRECTORY != 0:
		return syscall.ENOTDIR
	case f.readable && !f.allows(mayRead), writes && !f.allows(mayWrite):
		return syscall.EACCES
	}
	return 0
}

// with calls apply on an open file, under the lock.
func (w *World) with(fd int, apply func(*file) syscall.Errno) syscall.Errno {
	w.mu.Lock()
	defer w.mu.Unlock()
	if f := w.open[fd]; f != nil {
		return apply(f)
	}
	return syscall.EBADF
}

// Close closes a file.
func (w *World) Close(fd int) syscall.Errno {
	return w.with(fd, func(f *file) syscall.Errno {
		delete(w.open, fd)
		if f.closed != nil {
			f.closed()
		}
		return 0
	})
}

// Read reads at an offset, or at syscall.Here. It reads nothing at the end of the file.
func (w *World) Read(fd int, p []byte, offset int64) (n int, errno syscall.Errno) {
	var stream io.Reader
	errno = w.with(fd, func(f *file) syscall.Errno {
		switch {
		case f.isStream() && offset != syscall.Here:
			return syscall.ESPIPE
		case !f.readable || f.isStream() && f.reader == nil:
			return syscall.EBADF
		case f.mode.IsDir():
			return syscall.EISDIR
		case f.isStream():
			stream = f.reader
		case offset == syscall.Here:
			n = f.read(p, f.offset)
			f.offset += int64(n)
		default:
			n = f.read(p, offset)
		}
		return 0
	})
	if stream != nil { // it may wait, so the lock is not held
		n, _ = stream.Read(p) // a stream that fails is at its end
	}
	w.host.Charge(n)
	return n, errno
}

func (n *node) read(p []byte, offset int64) int {
	return copy(p, n.data[min(offset, int64(len(n.data))):])
}

// Write writes all of p, or nothing, at an offset or at syscall.Here.
func (w *World) Write(fd int, p []byte, offset int64) syscall.Errno {
	w.host.Charge(len(p))
	var stream io.Writer
	errno := w.with(fd, func(f *file) syscall.Errno {
		switch {
		case f.isStream() && offset != syscall.Here:
			return syscall.ESPIPE
		case !f.writable || f.isStream() && f.writer == nil:
			return syscall.EBADF
		case f.isStream():
			stream = f.writer
			return 0
		case offset != syscall.Here:
			return w.write(f.node, p, offset)
		case f.appends:
			f.offset = int64(len(f.data))
		}
		f.offset += int64(len(p))
		return w.write(f.node, p, f.offset-int64(len(p)))
	})
	if stream != nil { // it may end the case, so the lock is not held
		_, err := stream.Write(p)
		errno, _ = err.(syscall.Errno) //nolint:errorlint // A pipe's is bare, and a failure of the host's streams is not the program's to handle.
	}
	return errno
}

func (w *World) write(n *node, p []byte, offset int64) syscall.Errno {
	if len(p) == 0 {
		return 0
	}
	end := min(offset, math.MaxInt64-int64(len(p))) + int64(len(p))
	if errno := w.resize(n, max(end, int64(len(n.data)))); errno != 0 {
		return errno
	}
	copy(n.data[offset:], p)
	return 0
}

// resize cuts a file or pads it with zeros, and leaves it ready to be changed.
func (w *World) resize(n *node, size int64) syscall.Errno {
	growth := size - int64(len(n.data))
	if growth > 0 || n.parent != nil { // a removed file has given its room back already
		if errno := w.take(growth); errno != 0 {
			return errno
		}
	}
	if growth < 0 || n.borrowed {
		w.host.Charge(min(len(n.data), int(size)))
		n.data, n.borrowed = slices.Clone(n.data[:min(len(n.data), int(size))]), false
	}
	if growth > 0 {
		w.host.Charge(int(growth))
		n.data = append(n.data, make([]byte, growth)...)
	}
	return 0
}

// Truncate sets the size of a file.
func (w *World) Truncate(fd int, size int64) syscall.Errno {
	return w.with(fd, func(f *file) syscall.Errno {
		if size < 0 || !f.writable || f.isStream() {
			return syscall.EINVAL
		}
		return w.resize(f.node, size)
	})
}

// SetOffset is what Seek asks for.
func (w *World) SetOffset(fd int, offset int64, whence int) (int64, syscall.Errno) {
	errno := w.with(fd, func(f *file) syscall.Errno {
		origins := []int64{io.SeekStart: 0, io.SeekCurrent: f.offset, io.SeekEnd: int64(len(f.data))}
		switch {
		case f.isStream():
			return syscall.ESPIPE
		case whence < 0 || whence >= len(origins) || origins[whence]+offset < 0:
			return syscall.EINVAL
		}
		offset += origins[whence]
		f.offset, f.listed = offset, ""
		return 0
	})
	if errno != 0 {
		return 0, errno
	}
	return offset, 0
}

// List returns the next names in a folder, in order, and at most limit of them if that is positive.
func (w *World) List(fd, limit int) (names []string, stats []syscall.Stat, errno syscall.Errno) {
	errno = w.with(fd, func(f *file) syscall.Errno {
		if !f.mode.IsDir() {
			return syscall.ENOTDIR
		}
		w.host.Charge(len(f.children) * maxName)
		for _, name := range f.names() {
			if name > f.listed && (limit <= 0 || len(names) < limit) {
				names, stats, f.listed = append(names, name), append(stats, w.describe(f.children[name])), name
			}
		}
		return 0
	})
	return names, stats, errno
}

// Fstat is Stat for an open file.
func (w *World) Fstat(fd int) (stat syscall.Stat, errno syscall.Errno) {
	errno = w.with(fd, func(f *file) syscall.Errno {
		stat = w.describe(f.node)
		return 0
	})
	return stat, errno
}

// Fchmod is Chmod for an open file.
func (w *World) Fchmod(fd int, mode fs.FileMode) syscall.Errno {
	return w.with(fd, func(f *file) syscall.Errno { return f.chmod(mode) })
}

// Fchdir is Chdir for an open folder.
func (w *World) Fchdir(fd int) syscall.Errno {
	return w.with(fd, func(f *file) syscall.Errno { return w.enter(f.node) })
}
