package randprog

import (
	"slices"
	"strconv"
	"strings"
)

// anyType holds the expressions that suit every type X.
var anyType = []string{
	"choose(#bool#, #X#, #X#)",
	"func() X {\n#func X#}()",
}

func (g *generator) expression(typ string, s scope) string {
	if g.oneIn(5) {
		return g.literal(typ)
	}
	return g.varying(typ, s)
}

func (g *generator) literal(typ string) string {
	return g.expand(pick(g, kindOf[typ].literals), scope{})
}

// varying returns an expression that is not constant, and so cannot overflow or
// divide by zero as it is compiled.
func (g *generator) varying(typ string, s scope) string {
	if g.oneIn(14) {
		return "change_" + g.global(typ) + "()"
	}
	if s.depth++; s.depth > maxDepth || g.oneIn(3) {
		if counters := s.names(isCounter); typ == "int" && len(counters) > 0 && g.oneIn(3) {
			return pick(g, counters)
		}
		return g.place(typ, s)
	}
	if f := g.callable(typ); f != nil && g.oneIn(3) {
		return g.call(*f, s)
	}
	template := g.choose(kindOf[typ].expressions, s)
	if template == "" || g.oneIn(16) {
		template = substitute(g.choose(anyType, s), "X", typ)
	}
	return g.expand(template, s)
}

func (g *generator) expressions(types []string, s scope) string {
	var all []string
	for _, typ := range types {
		all = append(all, g.expression(typ, s))
	}
	return strings.Join(all, ", ")
}

func (g *generator) variable(typ string, s scope) string {
	names := s.names(func(v variable) bool { return v.typ == typ && !v.counter })
	if len(names) == 0 || g.oneIn(5) {
		return g.global(typ)
	}
	return pick(g, names)
}

// place returns an expression whose address can be taken.
func (g *generator) place(typ string, s scope) string {
	if template := g.choose(kindOf[typ].places, s); template != "" && g.oneIn(2) {
		return g.expand(template, s)
	}
	return g.variable(typ, s)
}

func (g *generator) index(s scope) string {
	if counters := s.names(isCounter); len(counters) > 0 && g.oneIn(2) {
		return pick(g, counters)
	}
	if s.depth++; s.depth <= maxDepth+1 && g.oneIn(3) {
		return g.varying("int", s) + "&" + pick(g, []string{"1", "2"})
	}
	return strconv.Itoa(g.IntN(3))
}

// callable returns a function whose one result has a type, or nil.
func (g *generator) callable(typ string) *function {
	i := slices.IndexFunc(g.functions, func(f function) bool { return slices.Equal(f.results, []string{typ}) })
	if i < 0 {
		return nil
	}
	return &g.functions[i]
}

func isCounter(v variable) bool { return v.counter }

// typeAtHand returns a type, most often that of a local variable.
func (g *generator) typeAtHand(s scope) string {
	if len(s.variables) > 0 && !g.oneIn(3) {
		if typ := pick(g, s.variables).typ; slices.Contains(g.palette, typ) {
			return typ
		}
	}
	return pick(g, g.palette)
}
