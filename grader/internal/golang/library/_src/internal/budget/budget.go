// Package budget lets the library charge for memory before a native allocates it.
package budget

func Allocate(count, size int)
