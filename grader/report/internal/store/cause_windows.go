package store

import (
	"syscall"

	"golang.org/x/sys/windows"
)

// mayBeOpenElsewhere includes a denied access, which is what moving a file over an open one gives.
func mayBeOpenElsewhere(err syscall.Errno) bool {
	return err == windows.ERROR_SHARING_VIOLATION || err == windows.ERROR_LOCK_VIOLATION || err == windows.ERROR_ACCESS_DENIED
}

func isFull(err syscall.Errno) bool {
	return err == windows.ERROR_DISK_FULL || err == windows.ERROR_HANDLE_DISK_FULL
}
