package lower

// This file puts the lowered functions together into one program.
//
// Registers are package variables, which cost a call nothing. The machine clears them so that one
// case's memory does not count against the next, and saves those of a function that is entered twice.

import (
	"go/token"
	"slices"

	"github.com/bareme/bareme/grader/internal/golang/machine"
)

// assemble returns the frames of the program, each with its body.
func (p *program) assemble() []*frame {
	p.from, p.door = variable{p.m.Variable("From", reprOf(intType))}, variable{p.m.Variable("Door", reprOf(intType))}
	frames := slices.DeleteFunc(p.shareFrames(), func(in *frame) bool { return len(in.doors) == 0 })
	for _, in := range frames {
		in.body = p.openDoors(in)
	}
	for _, in := range frames {
		for _, f := range in.tenants {
			f.linkCalls()
		}
		for _, f := range in.tenants {
			in.body = f.appendBody(in.body)
		}
		in.body = p.tidy(p.delegate(append(in.body, exit, returnStmt{})))
	}
	return frames
}

// appendBody appends the function's statements, with all that a call does on its way in and out.
func (f *function) appendBody(out []stmt) []stmt {
	enter, leave := f.manageRegisters()
	countIn, countOut := f.counters()
	end := label(f.name + "end")
	out = append(append(out, f.start()), enter...)
	out = append(append(out, f.stmts[:f.prologue]...), countIn) // a goroutine may be interrupted once it has its arguments
	for _, s := range f.stmts[f.prologue:] {
		if s == (returnStmt{}) {
			s = gotoStmt{end}
		}
		out = append(out, s)
	}
	return append(out, slices.Concat([]stmt{end}, leave, []stmt{countOut}, f.follow(f.from, f.returns))...)
}

// manageRegisters declares the registers. It returns the statements that keep them, and
// the number of the place that called, on the way in and out.
func (f *function) manageRegisters() (enter, leave []stmt) {
	kept := f.registers
	if f.reentrant() {
		kept = f.keptRegisters()
	}
	if f.loop.Registers = kept; len(f.returns) > 1 {
		caller := f.register(intType)
		enter, leave, kept = []stmt{assignStmt{caller, f.from}}, []stmt{assignStmt{f.from, caller}}, append(slices.Clip(kept), caller.Var)
	}
	if f.m.Declare(f.registers...); !f.reentrant() || len(f.registers) == 0 {
		return enter, leave
	}
	save := ask(f.m.Enter(&machine.Registers{All: f.registers, Kept: kept, Watched: len(f.loops) > 0}))
	return append([]stmt{save}, enter...), append(leave, ask(f.m.Leave()))
}

// counters returns the operations that count a call, on the way in and out.
//
// Only a loop or a recursion can use up a budget. So a function that is not
// recursive counts its step without testing the budget, and leaves Depth alone.
// The exception is a program that calls recover, which uses Depth to tell who
// called it. There every call counts, except those of go/ssa's wrappers, which
// Go's recover does not see either.
func (f *function) counters() (in, out hostStmt) {
	if f.fn == nil || f.fn.Blocks == nil {
		return nil, nil
	}
	pos, wrapper := f.fn.Pos(), f.fn.Syntax() == nil
	if wrapper || !f.Own(pos) {
		pos = token.NoPos
	}
	var site *machine.Site
	if f.recursive {
		site = f.site(pos, nil)
	}
	if f.recovers && !wrapper || !f.recovers && f.recursive {
		in, out = ask(f.m.Descend(site, pos)), hostStmt{f.m.Ascend()}
	} else {
		in = hostStmt{f.m.Step(site)}
	}
	if len(f.loops) > 0 {
		in = append(in, ask(f.loop.CountCall)...)
	}
	return in, out
}

// keptRegisters returns the registers that may hold a value while other code runs. The others are
// only ever named within one stretch of statements, which has no label and leaves nothing to the host.
func (f *function) keptRegisters() []*machine.Var {
	stretch, first, kept := 1, map[variable]int{}, map[variable]bool{}
	note := func(v variable) {
		if first[v] == 0 {
			first[v] = stretch
		}
		kept[v] = kept[v] || first[v] != stretch
	}
	var scan func([]stmt)
	scan = func(stmts []stmt) {
		for _, s := range stmts {
			switch s := s.(type) {
			case assignStmt:
				s.to.variables(note)
				s.from.variables(note)
				if address, ok := s.from.(callExpr); ok && address.fun == untypedPointer { // its value is used where it is not named
					address.variables(func(v variable) { kept[v] = true })
				}
			case ifStmt:
				s.condition.variables(note)
				scan(s.body)
			case gotoStmt:
			default:
				stretch++
			}
		}
	}
	scan(f.stmts)
	return slices.DeleteFunc(slices.Clone(f.registers), func(v *machine.Var) bool { return !kept[variable{v}] })
}
