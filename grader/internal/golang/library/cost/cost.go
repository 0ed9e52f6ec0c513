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
	switch path {
	case "math/big":
		return bigCost(name, member)
	case "regexp":
		return regexpCost(member)
	case "bytes", "strings", "unicode/utf8":
		return textCost(member)
	case "slices", "sort":
		if slices.Contains([]string{"Float64s", "Ints", "Sort", "Strings", "sortFloats", "sortInts", "sortStrings"}, member) {
			return linear(sortedPerStep)
		}
	}
	switch {
	case native == "bufio.NewReaderSize", native == "bufio.NewWriterSize":
		return func(m *machine.Machine, args []reflect.Value) { reserve(m, number(args[1])) }
	case native == "encoding/json.Indent":
		return indent
	case native == "path.Match":
		return pairs
	case isCodec(path) && !usesPart(name):
		return linear(parsedPerStep)
	}
	return nil
}

func textCost(member string) machine.Cost {
	switch member {
	case "Fields", "NewReader", "Replace", "SplitAfterN", "SplitN", "Title", "ToLower", "ToTitle", "ToUpper", "ToValidUTF8", "replaceWith":
		return linear(parsedPerStep)
	case "Count", "RuneCount", "RuneCountInString", "Valid", "ValidString":
		return linear(scannedPerStep)
	case "ContainsAny", "IndexAny", "LastIndexAny", "Trim", "TrimLeft", "TrimRight":
		return pairs
	}
	return nil
}

// usesPart reports whether a codec's function may be given far more than it goes through: a buffer to fill or to add to.
func usesPart(name string) bool {
	return strings.HasSuffix(name, "_Read") || strings.HasSuffix(name, "_Sum") || strings.Contains(name, "Append")
}

// isCodec reports whether a package's functions go through all that they are given.
func isCodec(path string) bool {
	root, _, _ := strings.Cut(path, "/")
	return slices.Contains([]string{"crypto", "encoding", "hash", "path", "text"}, root) && path != "encoding/binary" || path == "unicode/utf16"
}

// linear charges for the length of the longest argument.
func linear(perStep int) machine.Cost {
	return func(m *machine.Machine, args []reflect.Value) { m.Spend(longest(args) / perStep) }
}

// pairs charges a function that may try each byte of one text against each of another, if both are long.
func pairs(m *machine.Machine, args []reflect.Value) {
	const long, perStep = 256, 2048
	if a, b := args[0].Len(), args[1].Len(); min(a, b) > long {
		spend(m, float64(a)*float64(b)/perStep)
	}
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
