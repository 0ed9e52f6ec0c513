// Package budget lets the library pay for memory before a native takes it.
package budget

func Allocate(count, size int)
