package randprog

import (
	"slices"
	"strings"
)

type variable struct {
	name, typ string
	counter   bool // it holds 0, 1 or 2, and only its loop changes it
}

type loop struct {
	label string
	named bool // by a break or a continue
}

// A scope is what the code at some point may refer to.
type scope struct {
	variables []variable
	loops     []*loop  // around it in the same function
	results   []string // of that function
	nesting   int      // of blocks
	depth     int      // of expressions
}

func (s scope) with(fresh []variable) scope {
	s.variables = slices.Concat(s.variables, fresh)
	return s
}

func (s scope) names(wanted func(variable) bool) []string {
	var names []string
	for _, v := range s.variables {
		if wanted(v) {
			names = append(names, v.name)
		}
	}
	return names
}

// note returns the statement that traces some variables, and thereby uses them.
func note(variables []variable) string {
	if len(variables) == 0 {
		return ""
	}
	var shown []string
	for _, v := range variables {
		shown = append(shown, kindOf[v.typ].show(v.name))
	}
	return "note(" + strings.Join(shown, ", ") + ")\n"
}
