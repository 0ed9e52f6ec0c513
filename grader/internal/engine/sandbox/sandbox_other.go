//go:build unix && !linux

package sandbox

// lock does nothing: macOS accepts limits on memory but does not apply them.
func lock(string) Status { return Status{} }
