package randprog

import (
	"slices"
	"strings"
)

// burn begins the loops whose length the program could otherwise raise.
const burn = "if fuel--; fuel < 0 {\nbreak\n}\n"

var assignments = []string{
	"#=T# = #T#",
	"#$T# = #T#",
	"#=T#, #=U# = #T#, #U#",
	"#=T#, #=T# = #2#, #1#",
	"#$T#, #$T#, #$T# = #2#, #3#, #1#",
	"#$int#, #$int# = #2#, #1#+#2#",
	"#=T#, #=U# = pair(#T#, #U#)",
	"swap(&#=T#, &#=T#)",
	"#=int# += #int#",
}

var controls = []string{
	"if #bool# {\n#body#}",
	"if #bool# {\n#body#} else {\n#body#}",
	"if #+T# := #T#; #bool# {\n#body#} else if #bool# {\n#body#}",
	"switch #!int# & 3 {\ncase 0, 2:\n#body#fallthrough\ndefault:\n#body#case 1:\n}",
	"switch #!int# {\ncase #!int#, #int#:\n#body#default:\n#body#}",
	"switch {\ncase #!bool#, #!bool#:\n#body#case #!bool#:\n#body#}",
	"#label#for #~int# := 0; #2# < 3; #2#++ {\n#loop#}",
	"#label#for #~int# := 2; #2# >= 0 && #bool#; #2#-- {\n#loop#}",
	"#label#for #~int#, #~int# := 0, 2; #2# <= #3#; #2#, #3# = #2#+1, #3#-1 {\n#loop#}",
	"#label#for #+T#, #+T#, n := #T#, #T#, 0; n < 3; #2#, #3#, n = #3#, #2#, n+1 {\n#loop#}",
	"#label#for #~int# := range 3 {\n#loop#}",
	"#label#for #+int# := range #!int# & 3 {\n#loop#}",
	"#label#for #$int# = range 3 {\n#loop#}",
	"#label#for #+int#, #+rune# := range #string# {\n" + burn + "#loop#}",
	"#label#for #+int#, #+T# := range []T{#T#, #T#} {\n#loop#}",
	"#label#for #~int# := range upTo(3) {\n#loop#}",
	"#label#for #~int#, #+T# := range each(#T#, #T#) {\n#loop#}",
	"{\nn := 0\n#label#for n < 3 && #bool# {\nn++\n#loop#}\n}",
	"{\nn := 0\n#label#for {\nif n++; n > 2 {\nbreak\n}\n#loop#}\n}",
	"{\nvar later []func()\nfor #~int# := 0; #1# < 2; #1#++ {\nlater = append(later, func() {\n#func#})\n}\nfor _, f := range later {\nf()\n}\n}",
	"{\nvar stack Stack[T]\nstack.Push(#T#)\nstack.Push(#T#)\n#=T#, #=T# = stack.Pop(), stack.Pop()\n}",
	"{\ntable := map[int]T{1: #T#}\ntable[#i#] = #T#\nif #+T#, ok := table[#i#]; ok {\n#body#}\n}",
	"{\np := &#=T#\n#body#*p = #T#\n}",
	"{\nold := #=T#\n#body##=T# = old\n}",
	"func(#+T# T) {\n#func#}(#T#)",
	"defer func(#+T# T) {\n#func#}(#T#)",
	"func() {\ndefer func() { note(recover()) }()\n#func#}()",
}

// hazards are the statements that may well panic. Each can do so in one way only,
// since Go does not say which of two panics comes first.
var hazards = []string{
	"#$int# = #$[]int#[#$int#%8]",
	"#$[3]int#[#$int#%5] = #'int#",
	"#$int# /= #$int# & 1",
	"#$int# <<= #$int# % 3",
	"note(#$string#[#$int#%6])",
	"note(#$string#[#$int#&3:#$int#&7])",
	"note(#$[]int#[#$int#&3:#$int#&7])",
	"note(make([]int, #$int#%3))",
	"note(#$*Node#.Next.Next.Val)",
	"note(#$any#.(int))",
	"note(#$any#.(Shape).Area())",
	"note(#$Shape#.(Pt))",
	"#$map[int]int# = nil",
	"if #bool# {\npanic(#string#+\"!\")\n}",
	"if #bool# {\npanic(fmt.Errorf(\"bad %d\", #int#))\n}",
}

// block returns some statements, and traces the variables that are new in it.
func (g *generator) block(s scope, fresh []variable, length int) string {
	outer := len(s.variables)
	var code string
	for range length {
		if g.oneIn(6) {
			code += g.declaration(&s)
		}
		code += g.statement(s) + "\n"
	}
	return code + note(slices.Concat(fresh, s.variables[outer:]))
}

func (g *generator) body(s scope, fresh []variable) string {
	s.nesting++
	return g.block(s, fresh, 1+g.IntN(2))
}

func (g *generator) declaration(s *scope) string {
	types := []string{pick(g, g.palette), g.typeAtHand(*s)}[:1+g.IntN(2)]
	values := g.expressions(types, *s)
	variables, _ := g.fields(types)
	*s = s.with(variables)
	names := scope{variables: variables}.names(func(variable) bool { return true })
	return strings.Join(names, ", ") + " := " + values + "\n"
}

func (g *generator) statement(s scope) string {
	var templates []string
	switch n := g.IntN(40); {
	case n < 1:
		templates = hazards
	case n < 6 && len(s.loops) > 0:
		return g.expand("if #bool# {\n"+g.jump(s)+"\n}", s)
	case n < 7 && s.nesting > 0:
		return "if " + g.varying("bool", s) + " {\nreturn " + g.expressions(s.results, s) + "\n}"
	case n < 10 && len(g.functions) > 0:
		return g.callStatement(s)
	case n < 20 && s.nesting < maxNesting:
		templates = controls
	case n < 32:
		templates = kindOf[g.typeAtHand(s)].statements
	case n < 37 && g.concurrent:
		templates = goStatements
	}
	template := g.choose(templates, s)
	if template == "" {
		template = g.choose(assignments, s)
	}
	return g.expand(template, s)
}

func (g *generator) jump(s scope) string {
	keyword := pick(g, []string{"break", "continue"})
	if g.oneIn(2) {
		return keyword
	}
	target := pick(g, s.loops)
	target.named = true
	return keyword + " " + target.label
}

func (g *generator) callStatement(s scope) string {
	f := pick(g, g.functions)
	var places []string
	for _, typ := range f.results {
		places = append(places, g.place(typ, s))
	}
	return strings.Join(places, ", ") + " = " + g.call(f, s)
}
