package worker

import (
	"io"
	"syscall"
	"unsafe"
)

// parentPipes returns the worker's standard input and output.
func parentPipes() (io.Reader, io.Writer) { return pipe(syscall.Stdin), pipe(syscall.Stdout) }

// A pipe waits for the parent without telling Go's scheduler, since a worker has nothing to
// do meanwhile. The scheduler would wake other threads at each wait, which costs more than most cases.
// The watchdog waits too, but a parent that ends closes the pipe.
type pipe int

func (p pipe) Read(data []byte) (int, error) {
	n, err := p.call(syscall.SYS_READ, data)
	if n == 0 && err == nil && len(data) > 0 {
		return 0, io.EOF
	}
	return n, err
}

func (p pipe) Write(data []byte) (written int, err error) {
	for written < len(data) {
		n, err := p.call(syscall.SYS_WRITE, data[written:])
		if err != nil {
			return written, err
		}
		written += n
	}
	return written, nil
}

func (p pipe) call(number uintptr, data []byte) (int, error) {
	for {
		switch n, _, errno := syscall.RawSyscall(number, uintptr(p), uintptr(unsafe.Pointer(unsafe.SliceData(data))), uintptr(len(data))); errno {
		case 0:
			return int(n), nil
		case syscall.EINTR:
		default:
			return 0, errno
		}
	}
}
