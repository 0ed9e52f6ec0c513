package randprog

import (
	"fmt"
	"strings"
)

type function struct {
	name                string
	parameters, results []string
}

// function declares a function, which may call itself and those before it.
func (g *generator) function() string {
	f := function{name: g.name("f"), parameters: g.types(g.IntN(3)), results: g.types(1 + g.IntN(2))}
	g.functions = append(g.functions, f)
	variables, parameters := g.fields(f.parameters)
	results, prologue := strings.Join(f.results, ", "), ""
	if g.oneIn(2) {
		var named []variable
		named, results = g.fields(f.results)
		for _, v := range named {
			prologue += v.name + " = " + g.literal(v.typ) + "\n"
		}
		variables = append(variables, named...)
		if g.oneIn(2) {
			prologue += g.expand("defer func() {\nnote(recover())\n#func#}()\n", scope{variables: variables, nesting: 1})
		}
	}
	body := g.functionBody(scope{variables: variables}, variables, f.results, 2)
	return fmt.Sprintf("func %s(%s) (%s) {\n%s%s}\n\n", f.name, parameters, results, prologue, body)
}

// functionBody begins by burning fuel, which bounds every recursion.
func (g *generator) functionBody(s scope, fresh []variable, results []string, length int) string {
	s.loops, s.results, s.depth = nil, results, 1
	s.nesting++
	var literals []string
	for _, typ := range results {
		literals = append(literals, g.literal(typ))
	}
	code := "if fuel--; fuel < 0 {\nreturn " + strings.Join(literals, ", ") + "\n}\n" + g.block(s, fresh, length)
	if len(results) > 0 {
		code += "return " + g.expressions(results, s) + "\n"
	}
	return code
}

func (g *generator) call(f function, s scope) string {
	return f.name + "(" + g.expressions(f.parameters, s) + ")"
}

func (g *generator) types(n int) []string {
	types := make([]string, n)
	for i := range types {
		types[i] = pick(g, g.palette)
	}
	return types
}

// fields names parameters or results.
func (g *generator) fields(types []string) (variables []variable, list string) {
	var fields []string
	for _, typ := range types {
		v := variable{name: g.name("v"), typ: typ}
		variables, fields = append(variables, v), append(fields, v.name+" "+typ)
	}
	return variables, strings.Join(fields, ", ")
}
