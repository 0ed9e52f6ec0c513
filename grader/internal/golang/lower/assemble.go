package lower

// This file puts the lowered functions together into one program.
//
// On each call, yaegi allocates a frame and then, one by one, a variable for
// every register and every expression. To avoid that, only recursive functions, and
// those that goroutines run, have local registers. The registers of the others are package variables, which
// the machine clears so that one case's memory does not count against the next.
// Most functions have no frame at all: see shared.go.

import (
	"go/token"
	"reflect"
	"slices"

	"github.com/bareme/bareme/grader/internal/golang/machine"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/lang"
)

// assemble returns the declarations of the program.
func (p *program) assemble() []stmt {
	shared := p.share()
	for _, f := range p.queue {
		if !f.shared {
			f.declareAlone()
		}
		if !f.reentrant() {
			p.m.Declare(f.registers...)
		}
	}
	p.declareShared(shared)
	return append(p.declareVars(p.m.Vars()), p.funcs...)
}

// declareFunc adds a function that the host can run through code.
func (p *program) declareFunc(name string, code *machine.Code, body ...stmt) {
	p.exported[name] = code
	p.funcs = append(p.funcs, funcDecl{name, body})
}

// declareVars returns one declaration for the variables of each type.
func (p *program) declareVars(variables []*machine.Var) []stmt {
	var decls []stmt
	byRepr := map[reflect.Type]*varDecl{}
	for _, v := range variables {
		if byRepr[v.Repr] == nil {
			byRepr[v.Repr] = &varDecl{typ: p.typeExpr(v.Repr)}
			decls = append(decls, byRepr[v.Repr])
		}
		byRepr[v.Repr].names = append(byRepr[v.Repr].names, v.Name)
	}
	return decls
}

// declareAlone declares a function that is not in the shared frame.
func (f *function) declareAlone() {
	name, code := f.name, f.closure.Code
	if f.body != nil {
		f.declareFunc(name, code, f.op(f.m.CallWithDefers(f.body, f.fn.Signature.Results().Len())))
		name, code = name+"body", f.body
	}
	var body []stmt
	if f.reentrant() && len(f.registers) > 0 {
		// The declarations are jumped over: running them would allocate the registers again.
		const start label = "Start"
		body = slices.Concat([]stmt{gotoStmt{start}}, f.declareVars(f.registers), []stmt{start})
	}
	f.declareFunc(name, code, append(body, f.finished()...)...)
}

// finished returns the function's statements, with its counters and without unused labels.
func (f *function) finished() []stmt {
	enter, leave := f.counters()
	loop, count, copies := f.exposeLoops()
	all := slices.Grow(slices.Concat(f.stmts[:f.prologue], enter, count), len(f.stmts)) // a goroutine may be interrupted once it has its arguments
	for _, s := range f.stmts[f.prologue:] {
		if l, ok := s.(label); ok && !f.targets[l] {
			continue
		}
		if turn, ok := s.(turnStmt); ok {
			turn.site.Loop = loop
			s = ifStmt{turn.condition, slices.Concat(copies, turn.body)}
		}
		if s == (returnStmt{}) {
			all = append(all, leave...)
		}
		all = append(all, s)
	}
	return all
}

// counters returns the statements that count a call, on the way in and out.
//
// Only a loop or a recursion can use up a budget. So a function that is not
// recursive counts its step without testing the budget, and leaves Depth alone.
// The exception is a program that calls recover, which uses Depth to tell who
// called it. There every call counts, except those of go/ssa's wrappers, which
// Go's recover does not see either.
func (f *function) counters() (enter, leave []stmt) {
	if f.fn == nil || f.fn.Blocks == nil {
		return nil, nil
	}
	pos, wrapper := f.fn.Pos(), f.fn.Syntax() == nil
	if wrapper || !f.Own(pos) {
		pos = token.NoPos
	}
	enter = []stmt{decStmt{variable{f.m.Steps}}}
	if f.recursive {
		enter = append(enter, f.checkSteps(pos).ifStmt)
	}
	if f.recovers && !wrapper || !f.recovers && f.recursive {
		depth, tooDeep := variable{f.m.Depth}, f.op(f.m.Trap(protocol.TooDeep, pos, lang.Text{}))
		enter = append(enter, decStmt{depth}, ifStmt{negative(depth), []stmt{tooDeep}})
		leave = []stmt{incStmt{depth}}
		if machine.InBrowser {
			enter = append(enter, ifStmt{equals(binaryExpr{depth, token.REM, number(machine.BrowserDepth)}, number(machine.BrowserDepth/2+1)), []stmt{f.op(machine.EmptyBrowserStack)}})
		}
	}
	return enter, leave
}
