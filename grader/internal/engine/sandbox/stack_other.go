//go:build !linux || !cgo

package sandbox

// shrinkStacks has nothing to do where Go sizes its threads' stacks itself, or where memory has no such limit.
func shrinkStacks() {}
