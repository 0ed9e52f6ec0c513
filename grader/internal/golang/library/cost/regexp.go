package cost

import (
	"reflect"
	"regexp"
	"regexp/syntax"
	"strings"

	"github.com/bareme/bareme/grader/internal/golang/machine"
)

const (
	// Compiling costs this much for each instruction of the matching program.
	stepsPerInstruction = 4
	bytesPerInstruction = 64
	// At worst, matching runs every instruction on every byte. This many such pairs make a step.
	pairsPerStep = 20
	// A pattern that is short and begins with ^ mostly gives up after a few bytes.
	shortPattern    = 100
	anchoredPerStep = 8
	// bytesPerGroup is what a result takes for each group of each match.
	bytesPerGroup = 40
	// Matches are counted beforehand only if a result could be larger than this.
	worthCounting = 16 << 20
	maxPatterns   = 1000
)

type pattern struct {
	instructions float64
	anchored     bool
}

// patterns holds what a case has learnt of its recent expressions.
type patterns map[string]pattern

func patternOf(m *machine.Machine, expr string) pattern {
	known := machine.State[patterns](m)
	p, found := (*known)[expr]
	if found {
		return p
	}
	m.Spend(len(expr))
	if tree, err := syntax.Parse(expr, syntax.Perl); err == nil {
		p = pattern{instructions(tree), tree.Op == syntax.OpConcat && tree.Sub[0].Op == syntax.OpBeginText}
	}
	if *known == nil || len(*known) > maxPatterns {
		*known = patterns{}
	}
	(*known)[expr] = p
	return p
}

func instructions(tree *syntax.Regexp) float64 {
	n := 1.0
	if tree.Op == syntax.OpLiteral {
		n = float64(len(tree.Rune))
	}
	for _, sub := range tree.Sub {
		n += instructions(sub)
	}
	return n * float64(max(1, tree.Min, tree.Max))
}

func regexpCost(member string) machine.Cost {
	return func(m *machine.Machine, args []reflect.Value) {
		re, isMethod := reflect.TypeAssert[*regexp.Regexp](args[0])
		switch {
		case member == "QuoteMeta" || isMethod && (re == nil || strings.HasPrefix(member, "Expand")):
		case !isMethod:
			p := patternOf(m, text(args[0]))
			reserve(m, p.instructions*bytesPerInstruction)
			spend(m, (p.instructions+float64(args[0].Len()))*stepsPerInstruction)
			p.match(m, longest(args[1:]))
		case len(args) > 1:
			patternOf(m, re.String()).match(m, longest(args[1:2]))
			reserveMatches(m, re, member, args[1:])
		}
	}
}

func (p pattern) match(m *machine.Machine, length int) {
	if p.anchored && p.instructions < shortPattern {
		m.Spend(1 + length/anchoredPerStep)
	} else {
		spend(m, 1+float64(length)*(p.instructions+stepsPerInstruction)/pairsPerStep)
	}
}

// reserveMatches makes sure of the room for a result that grows with the number of matches.
func reserveMatches(m *machine.Machine, re *regexp.Regexp, member string, args []reflect.Value) {
	most, each := longest(args[:1])+1, 0
	switch {
	case strings.HasPrefix(member, "FindAll"), member == "Split":
		if each = bytesPerGroup * (re.NumSubexp() + 1); args[1].Int() >= 0 {
			most = min(most, int(args[1].Int()))
		}
	case strings.HasPrefix(member, "ReplaceAll") && args[1].Kind() != reflect.Func:
		each = args[1].Len()
		reserve(m, float64(most)*float64(strings.Count(text(args[1]), "$")))
	}
	if float64(most)*float64(each) > worthCounting {
		matches := 0
		re.ReplaceAllStringFunc(text(args[0]), func(string) string { matches++; return "" })
		reserve(m, float64(min(matches, most))*float64(each))
	}
}

func text(v reflect.Value) string {
	if v.Kind() == reflect.String {
		return v.String()
	}
	return string(v.Bytes())
}
