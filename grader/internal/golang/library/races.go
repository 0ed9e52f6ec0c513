package library

import (
	"reflect"
	"slices"
	"strings"
)

// This file says what the race detector sees of the library.

// IsWatched reports whether a package works on its caller's memory, with no lock of its own. Its code is then
// treated as the caller's: its accesses may race, and its loops may be interrupted. That of the others is neither.
func IsWatched(path string) bool {
	return strings.HasPrefix(path, "container/") || slices.Contains([]string{"bytes", "maps", "slices", "sort", "strings"}, path)
}

// StartsGoroutines reports whether a native may call a function value in a new goroutine.
func StartsGoroutines(native string) bool { return native == "internal/scheduler.FuncTimer" }

var (
	// unguarded lists the host's types that are not safe for concurrent use, as their natives begin.
	unguarded = []string{
		"bufio._Reader_", "bufio._Scanner_", "bufio._Writer_", "bytes._Buffer_", "bytes._Reader_", "encoding/csv._Reader_",
		"encoding/csv._Writer_", "strings._Builder_", "strings._Reader_", "text/tabwriter._Writer_",
	}
	// looking lists their methods that change nothing.
	looking = []string{
		"Available", "AvailableBuffer", "Buffered", "Bytes", "Cap", "Err", "Error", "FieldPos",
		"InputOffset", "Len", "Peek", "String", "Text",
	}
)

// Touches reports whether a native reads all that its first argument points to or holds, and whether it writes there too.
func Touches(native string, signature reflect.Type) (reads, writes bool) {
	for _, prefix := range unguarded {
		if method, ok := strings.CutPrefix(native, prefix); ok {
			return method != "ReadAt" && method != "Size", !slices.Contains(looking, method)
		}
	}
	if strings.HasPrefix(native, "math/big._") && signature.NumIn() > 0 && signature.In(0).Kind() == reflect.Pointer {
		return true, signature.NumOut() > 0 && signature.Out(0) == signature.In(0)
	}
	return native == "strings.Join", false
}
