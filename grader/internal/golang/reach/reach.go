// Package reach tells what a declaration reaches: what it names, what that names
// in turn, and the methods that can be called without being named.
package reach

import "slices"

// From lists the roots and all that next leads to from them, each once, the
// nearest first. It skips zero values, so a lookup that finds nothing needs no test.
func From[T comparable](roots []T, next func(T) []T) []T {
	var all []T
	var zero T
	seen := map[T]bool{zero: true}
	add := func(found []T) {
		for _, item := range found {
			if !seen[item] {
				seen[item] = true
				all = append(all, item)
			}
		}
	}
	add(roots)
	for done := 0; done != len(all); done++ { // all grows meanwhile
		add(next(all[done]))
	}
	return all
}

// Callers is a set of the kinds of code that call a program's methods from outside it.
type Callers uint8

const (
	// Host is the compiled part of the library, whose calls go/ssa does not see.
	Host Callers = 1 << iota
	// Assertion is code that may look for the method on any value, as errors.Is does.
	Assertion
	// Interface is code that takes one of the library's interfaces, as sort.Sort does.
	Interface
	// Verdict is the code that reads the error of a checker.
	Verdict
	// Codec is encoding/json, which looks for the method on every part of a value.
	Codec

	// Anyone is all of them.
	Anyone = Host | Assertion | Interface | Verdict | Codec
)

var implicit = map[Callers][]string{
	Host | Assertion: {"Error", "String", "GoString", "Format"},
	Host | Interface: {"Scan"},
	Assertion:        {"Unwrap", "Is", "As", "Write", "WriteString", "WriteTo", "ReadFrom", "English"},
	Interface:        {"Len", "Less", "Swap", "Push", "Pop", "Read", "Close", "Seek"},
	Verdict:          {"Wall", "Undecided"},
	Codec:            {"MarshalJSON", "UnmarshalJSON", "MarshalText", "UnmarshalText", "IsZero"},
}

// Methods lists, in order, the methods that any of the callers may call.
func (c Callers) Methods() []string {
	var all []string
	for callers, names := range implicit {
		if c&callers != 0 {
			all = append(all, names...)
		}
	}
	slices.Sort(all)
	return all
}
