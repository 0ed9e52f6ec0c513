package randprog

import (
	"slices"
	"strconv"
	"strings"
)

// A template is Go with holes between # signs. Where X is a type:
//
//	#X#        an expression          #!X#  one that is not constant
//	#$X#       a variable             #=X#  a variable, field or element
//	#'X#       a literal              #i#   an index from 0 to 2
//	#+X#       a new variable, for the bodies that follow
//	#~int#     the same, for a counter from 0 to 2 that they must not change
//	#body#     statements             #loop#  those of the loop that #label# marks
//	#func#     those of a function literal
//	#func X#   the same, with a result
//	#2#        the second hole again
//
// The types T and U stand for any two of the program's.

// expand fills the holes of a template.
func (g *generator) expand(template string, s scope) string {
	pieces := strings.Split(template, "#")
	var fresh []variable
	var own loop
	for i := 1; i < len(pieces); i += 2 {
		hole := pieces[i]
		earlier, err := strconv.Atoi(hole)
		switch {
		case err == nil:
			pieces[i] = pieces[2*earlier-1]
		case hole[0] == '+' || hole[0] == '~':
			pieces[i] = g.name("v")
			fresh = append(fresh, variable{name: pieces[i], typ: hole[1:], counter: hole[0] == '~'})
		case hole == "label":
			own.label = g.name("L")
			pieces[i] = own.label + ":\n"
		case hole == "loop":
			inner := s.with(fresh)
			inner.loops = append(slices.Clip(s.loops), &own)
			pieces[i] = g.body(inner, fresh)
		case hole == "body":
			pieces[i] = g.body(s.with(fresh), fresh)
		case hole == "func":
			pieces[i] = g.functionBody(s.with(fresh), fresh, nil, 1)
		case isFunctionBody(hole):
			pieces[i] = g.functionBody(s.with(fresh), fresh, []string{strings.TrimPrefix(hole, "func ")}, 1)
		default:
			pieces[i] = g.operand(hole, s)
			for try := 0; try < 3 && slices.Contains(pieces[:i], pieces[i]); try++ { // x, x = x, x shows little
				pieces[i] = g.operand(hole, s)
			}
		}
	}
	text := strings.Join(pieces, "")
	if own.label != "" && !own.named {
		return strings.Replace(text, own.label+":\n", "", 1)
	}
	return text
}

func (g *generator) operand(hole string, s scope) string {
	switch hole[0] {
	case 'i':
		if hole == "i" {
			return g.index(s)
		}
	case '!':
		return g.varying(hole[1:], s)
	case '$':
		return g.variable(hole[1:], s)
	case '=':
		return g.place(hole[1:], s)
	case '\'':
		return g.literal(hole[1:])
	}
	return g.expression(hole, s)
}

// choose returns one of the templates that keep to the program's types, with T
// and U settled, or "" if there is none.
func (g *generator) choose(templates []string, s scope) string {
	for _, i := range g.Perm(len(templates)) {
		template := substitute(substitute(templates[i], "T", g.typeAtHand(s)), "U", g.typeAtHand(s))
		if g.suits(template, s) {
			return template
		}
	}
	return ""
}

func (g *generator) suits(template string, s scope) bool {
	pieces := strings.Split(template, "#")
	for i := 1; i < len(pieces); i += 2 {
		hole := strings.TrimLeft(pieces[i], "!$=+~")
		if _, isType := kindOf[hole]; isType && !slices.Contains(g.palette, hole) {
			return false
		}
		if s.nesting >= maxNesting && (hole == "body" || hole == "loop" || isFunctionBody(hole)) {
			return false
		}
	}
	return true
}

// substitute replaces a one-letter word.
func substitute(template, letter, typ string) string {
	if !strings.Contains(template, letter) {
		return template
	}
	return word.ReplaceAllStringFunc(template, func(w string) string {
		if w == letter {
			return typ
		}
		return w
	})
}

func isFunctionBody(hole string) bool { return hole == "func" || strings.HasPrefix(hole, "func ") }
