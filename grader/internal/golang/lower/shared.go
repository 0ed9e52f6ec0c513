package lower

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/bareme/bareme/grader/internal/golang/machine"
)

// A function that is only ever reached from an entry, by plain calls and without
// recursion, needs no frame of its own. All such functions are written into one,
// Shared, where a call is a jump, and a return is a jump back to the place whose
// number the caller has left in the callee's variable:
//
//	RF7 = 2
//	goto F7start
//	F7back2:

// A sharing holds those functions, and counts the calls to each.
type sharing struct {
	*program
	functions []*function
	byCall    map[string]*function // by the line that calls it
	calls     map[*function]int
	written   map[*function]int
}

// share marks the functions that live in the shared frame.
func (p *program) share() *sharing {
	s := &sharing{program: p, byCall: map[string]*function{}, calls: map[*function]int{}, written: map[*function]int{}}
	callersFirst := slices.SortedStableFunc(slices.Values(p.queue), func(a, b *function) int { return cmp.Compare(b.rank, a.rank) })
	framed := map[*function]bool{}
	for _, f := range callersFirst {
		if f.shared = f.fn != nil && f.body == nil && !f.recursive && !f.escapes && !framed[f]; f.shared {
			s.functions, s.byCall[f.name+"()"] = append(s.functions, f), f
			continue
		}
		for _, callee := range f.callees {
			framed[callee] = true
		}
	}
	for _, f := range p.entries {
		s.calls[f]++
	}
	for _, f := range s.functions {
		for _, line := range f.lines {
			if s.calls[f] > 0 { // else its caller has been declined
				s.calls[s.byCall[line]]++
			}
		}
	}
	return s
}

func (s *sharing) render(text *writer, code map[string]*machine.Code) {
	entry := s.m.Variable("Entry", reprOf(intType)).Name
	entries := slices.DeleteFunc(slices.Clone(s.entries), func(f *function) bool { return !f.shared })
	for i, f := range entries {
		code[f.name] = f.closure.Code
		text.line("func " + f.name + "() {\n" + entry + " = " + strconv.Itoa(i) + "\nShared()\n}")
	}
	text.line("func Shared() {")
	for i, f := range entries {
		text.line("if " + entry + " == " + strconv.Itoa(i) + " {\n" + s.jump(f) + "\n}")
	}
	for _, f := range entries {
		text.line(s.back(f, 1) + ":")
	}
	text.line("return")
	for _, f := range s.functions {
		if s.calls[f] > 0 {
			s.renderFunction(text, f)
		}
	}
	text.line("}")
}

func (s *sharing) renderFunction(text *writer, f *function) {
	text.line(f.name + "start:")
	exit := s.back(f, 1)
	if s.calls[f] > 1 {
		exit = f.name + "end"
	}
	for _, line := range f.statements() {
		switch callee := s.byCall[line]; {
		case callee != nil:
			text.line(s.jump(callee))
			text.line(s.back(callee, s.written[callee]) + ":")
		case line == "return":
			text.line("goto " + exit)
		default:
			text.line(line)
		}
	}
	if s.calls[f] == 1 {
		return
	}
	caller := s.m.Variable("R"+f.name, reprOf(intType)).Name
	text.line(exit + ":")
	for n := 1; n < s.calls[f]; n++ {
		text.line("if " + caller + " == " + strconv.Itoa(n) + " {\ngoto " + s.back(f, n) + "\n}")
	}
	text.line("goto " + s.back(f, s.calls[f]))
}

// jump returns the next call to f.
func (s *sharing) jump(f *function) string {
	s.written[f]++
	jump := "goto " + f.name + "start"
	if s.calls[f] == 1 {
		return jump
	}
	return "R" + f.name + " = " + strconv.Itoa(s.written[f]) + "\n" + jump
}

// back returns the label that follows a call to f.
func (s *sharing) back(f *function, call int) string { return f.name + "back" + strconv.Itoa(call) }
