package randprog

import (
	"slices"
	"strings"
)

// A kind is a type, with the templates that make and use its values.
type kind struct {
	name        string
	shown       string // what to trace of a variable @, if not itself
	literals    []string
	expressions []string // never constant
	places      []string
	statements  []string
}

var (
	kinds  = slices.Concat(scalars(), composites)
	kindOf = byName(kinds)
)

func byName(kinds []kind) map[string]kind {
	index := map[string]kind{}
	for _, k := range kinds {
		index[k.name] = k
	}
	return index
}

func (k kind) show(variable string) string {
	if k.shown == "" {
		return variable
	}
	return strings.ReplaceAll(k.shown, "@", variable)
}
