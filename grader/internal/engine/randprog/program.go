// Package randprog writes random well-typed programs, in the style of students,
// on which the interpreter is compared with the compiler.
//
// A program always ends: its loops count to a constant or burn fuel, as its
// functions do. It never depends on the order of a map, on the capacity that
// append chooses, or on the conversion of a float that does not fit.
//
// The grammar is made of templates, which template.go explains.
package randprog

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// The size of a program.
const (
	extraTypes     = 5 // besides int, bool and string
	maxFunctions   = 2
	parts          = 2
	partVariables  = 4 // declarations
	partLength     = 5 // statements
	maxNesting     = 2 // of blocks
	maxDepth       = 2 // of expressions
	unguardedOneIn = 8 // programs whose last part may end Probe with a panic
)

type generator struct {
	*rand.Rand
	palette   []string // the types that this program works on; few, so that its variables meet
	functions []function
	globals   []variable
	names     int // given so far

	concurrent bool
}

// Generate returns the program of a seed: a package main whose func Probe() string
// returns a trace of its state, or else panics.
func Generate(seed uint64) string {
	return "package main\n\nimport \"fmt\"\n\n" + withHelpers(newGenerator(seed).program(), nil)
}

func newGenerator(seed uint64) *generator {
	g := &generator{Rand: rand.New(rand.NewPCG(seed, 0)), palette: []string{"int", "bool", "string"}}
	for _, i := range g.Perm(len(kinds))[:extraTypes] {
		g.palette = append(g.palette, kinds[i].name)
	}
	return g
}

func (g *generator) program() string {
	var code, calls strings.Builder
	var players []string
	for range g.IntN(maxFunctions + 1) {
		code.WriteString(g.function())
	}
	for i := range parts {
		name := g.name("part")
		fmt.Fprintf(&code, "func %s() {\n%s}\n\n", name, g.part())
		switch {
		case g.concurrent:
			players = append(players, name, name)
		case i == parts-1 && g.oneIn(unguardedOneIn):
			fmt.Fprintf(&calls, "%s()\n", name)
		default:
			fmt.Fprintf(&calls, "attempt(%s)\n", name)
		}
	}
	if g.concurrent {
		fmt.Fprintf(&calls, "together(%s)\n", strings.Join(players, ", "))
	}
	fmt.Fprintf(&code, "func Probe() string {\n%s%sreturn trace\n}\n\n", &calls, note(g.globals))
	for _, v := range g.globals {
		code.WriteString(g.declareGlobal(v))
	}
	return code.String()
}

func (g *generator) part() string {
	var s scope
	var code string
	for range partVariables {
		code += g.declaration(&s)
	}
	return code + g.block(s, s.variables, partLength)
}

func (g *generator) name(prefix string) string {
	g.names++
	return fmt.Sprint(prefix, g.names)
}

func (g *generator) oneIn(n int) bool { return g.IntN(n) == 0 }

func pick[T any](g *generator, among []T) T { return among[g.IntN(len(among))] }

// global returns the package variable of a type.
func (g *generator) global(typ string) string {
	i := slices.IndexFunc(g.globals, func(v variable) bool { return v.typ == typ })
	if i < 0 {
		i, g.globals = len(g.globals), append(g.globals, variable{name: g.name("g"), typ: typ})
	}
	return g.globals[i].name
}

// declareGlobal declares a package variable, and the function that changes it
// in the middle of an expression.
func (g *generator) declareGlobal(v variable) string {
	change := v.name + " = " + g.literal(v.typ)
	if slices.Contains(integers, v.typ) {
		change = v.name + " += 7"
	}
	return fmt.Sprintf("var %s %s = %s\n\nfunc change_%[1]s() %[2]s {\n%[4]s\nreturn %[5]s\n}\n\n",
		v.name, v.typ, g.literal(v.typ), change, g.literal(v.typ))
}
