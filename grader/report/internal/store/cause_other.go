//go:build !windows

package store

import "syscall"

// mayBeOpenElsewhere holds on a share of Windows, where an open file is locked.
func mayBeOpenElsewhere(err syscall.Errno) bool { return err == syscall.EBUSY }

func isFull(err syscall.Errno) bool { return err == syscall.ENOSPC || err == syscall.EDQUOT }
