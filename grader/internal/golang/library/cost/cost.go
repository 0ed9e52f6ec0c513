// Package cost tells what the library's expensive functions are charged, before they run.
//
// Time is charged in steps, at about one for 100 ns of an ordinary computer's, so that a
// loop around a long call ends as soon as any other. The charges are computed from
// the arguments, never measured, so they are the same on every machine.
package cost

import (
	"reflect"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/internal/golang/machine"
)

// How many bytes or elements make a step.
const (
	parsedPerStep  = 32
	scannedPerStep = 128
	sortedPerStep  = 8
)

// Of returns the cost of the native of that name, or nil.
func Of(native string) machine.Cost {
	path, name, _ := strings.Cut(native, ".")
	member := name[strings.LastIndex(name, "_")+1:]
	among := func(names ...string) bool { return slices.Contains(names, member) }
	switch {
	case path == "math/big":
		return bigCost(name, member)
	case path == "regexp":
		return regexpCost(member)
	case path == "strings", path == "bytes", path == "unicode/utf8":
		if among("NewReader", "Fields", "Title", "ToLower", "ToTitle", "ToUpper", "ToValidUTF8", "SplitN", "SplitAfterN", "Replace", "replaceWith") {
			return linear(parsedPerStep)
		}
		if among("Count", "Repeat", "RuneCount", "RuneCountInString", "Valid", "ValidString") {
			return linear(scannedPerStep)
		}
	case path == "sort", path == "slices":
		if among("Ints", "Float64s", "Strings", "Sort", "sortInts", "sortFloats", "sortStrings") {
			return linear(sortedPerStep)
		}
	case path == "encoding/json" && member == "Indent":
		return indent
	case isCodec(path) && !among("Read", "Sum") && !strings.Contains(member, "Append") && path != "encoding/binary", name == "Sum":
		return linear(parsedPerStep)
	}
	return nil
}

// isCodec reports whether a package's functions go through all that they are given.
func isCodec(path string) bool {
	root, _, _ := strings.Cut(path, "/")
	return slices.Contains([]string{"crypto", "encoding", "hash", "path", "text"}, root) || path == "unicode/utf16"
}

// linear charges for the length of the longest argument.
func linear(perStep int) machine.Cost {
	return func(m *machine.Machine, args []reflect.Value) { m.Spend(longest(args) / perStep) }
}

func longest(args []reflect.Value) (n int) {
	for _, arg := range args {
		if arg.Kind() == reflect.String || arg.Kind() == reflect.Slice {
			n = max(n, arg.Len())
		}
	}
	return n
}

// indent charges json.Indent for its margins, which grow with the depth.
func indent(m *machine.Machine, args []reflect.Value) {
	size, depth, margin := 0.0, 0, float64(args[2].Len()+args[3].Len())
	for _, c := range args[1].Bytes() {
		switch c {
		case '[', '{':
			depth++
		case ']', '}':
			depth--
		case ',':
		default:
			continue
		}
		size += float64(max(depth, 1)) * margin
	}
	reserve(m, size)
	spend(m, (size+float64(args[1].Len()))/parsedPerStep)
}

// Estimates are floats, which cannot overflow. Any beyond huge is beyond every budget.
const huge = 1 << 40

func spend(m *machine.Machine, steps float64) { m.Spend(int(min(steps, huge))) }

// reserve makes sure of the room for a large result. Small ones are found when memory is next measured.
func reserve(m *machine.Machine, bytes float64) {
	const large = 1 << 20
	if bytes > large {
		m.Allocate(int(min(bytes, huge)))
	}
}
