//go:build unix

package sandbox

import "os"

// watchParent returns a function that reports whether the parent has ended.
func watchParent() func() bool {
	parent := os.Getppid()
	return func() bool { return os.Getppid() != parent }
}
