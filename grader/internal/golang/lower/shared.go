package lower

// A function needs no frame of its own if it is only ever reached from an entry,
// by plain calls and without recursion. All such functions are written into one
// function, Shared. There a call is a goto, and a return is a goto back. If
// several places call a function, each leaves its number for the function to test:
//
//	RF7 = 2
//	goto F7start
//	F7back2:

import (
	"cmp"
	"go/token"
	"slices"
	"strconv"
)

// sharing is what a function needs in order to live in the shared frame.
type sharing struct {
	shared  bool
	calls   int      // how many places call it
	written int      // how many of those are written so far
	caller  variable // holds the number of the place, if there are several
}

// share marks the functions that live in the shared frame, and returns those
// that are called, with callers before their callees.
func (p *program) share() []*function {
	for _, f := range p.entries {
		f.calls++
	}
	var shared []*function
	needsFrame := map[*function]bool{}
	for _, f := range slices.SortedStableFunc(slices.Values(p.queue), func(a, b *function) int { return cmp.Compare(b.rank, a.rank) }) {
		f.shared = f.fn != nil && f.body == nil && !f.reentrant() && !f.escapes && !needsFrame[f]
		switch {
		case !f.shared:
			for _, callee := range f.callees {
				needsFrame[callee] = true
			}
		case f.calls > 0: // or else its only callers were declined
			shared = append(shared, f)
			if f.calls > 1 {
				f.caller = variable{p.m.Variable("R"+f.name, reprOf(intType))}
			}
			for _, s := range f.stmts {
				if call, ok := s.(callStmt); ok && call.callee != nil {
					call.callee.calls++
				}
			}
		}
	}
	return shared
}

// declareShared declares Shared, and for each entry in it a function that calls it.
func (p *program) declareShared(shared []*function) {
	const name = "Shared"
	var body, exits []stmt
	entry := variable{p.m.Variable("Entry", reprOf(intType))}
	for _, f := range p.entries {
		if f.shared {
			n := number(len(exits))
			p.declareFunc(f.name, f.closure.Code, assignStmt{entry, n}, callStmt{name: name})
			body, exits = append(body, ifStmt{equals(entry, n), f.appendCall(nil)}), append(exits, f.back(1))
		}
	}
	body = append(append(body, exits...), returnStmt{})
	for _, f := range shared {
		body = f.appendBody(body)
	}
	p.funcs = append(p.funcs, funcDecl{name, body})
}

// appendBody appends f's statements, with a goto for each call and each return.
func (f *function) appendBody(out []stmt) []stmt {
	exit := f.back(1)
	if f.calls > 1 {
		exit = label(f.name + "end")
	}
	out = append(out, f.start())
	for _, s := range f.finished() {
		switch call, _ := s.(callStmt); {
		case call.callee != nil && call.callee.shared:
			out = call.callee.appendCall(out)
			out = append(out, call.callee.back(call.callee.written))
		case s == returnStmt{}:
			out = append(out, gotoStmt{exit})
		default:
			out = append(out, s)
		}
	}
	if f.calls == 1 {
		return out
	}
	return f.appendReturn(append(out, exit), 1, f.calls)
}

// fewCalls is how many places are tested one by one on returning. More are halved first.
const fewCalls = 4

// appendReturn appends the jump back to the caller, whose number is from first to last.
func (f *function) appendReturn(out []stmt, first, last int) []stmt {
	if last-first >= fewCalls {
		middle := (first + last) / 2
		upper := label(f.name + "above" + strconv.Itoa(middle))
		out = append(out, ifStmt{binaryExpr{f.caller, token.GTR, number(middle)}, []stmt{gotoStmt{upper}}})
		return f.appendReturn(append(f.appendReturn(out, first, middle), upper), middle+1, last)
	}
	for n := first; n < last; n++ {
		out = append(out, ifStmt{equals(f.caller, number(n)), []stmt{gotoStmt{f.back(n)}}})
	}
	return append(out, gotoStmt{f.back(last)})
}

// appendCall appends the next call of f.
func (f *function) appendCall(out []stmt) []stmt {
	if f.written++; f.calls > 1 {
		out = append(out, assignStmt{f.caller, number(f.written)})
	}
	return append(out, gotoStmt{f.start()})
}

func (f *function) start() label { return label(f.name + "start") }

// back returns the label that follows call number n of f, counted from 1.
func (f *function) back(n int) label { return label(f.name + "back" + strconv.Itoa(n)) }
