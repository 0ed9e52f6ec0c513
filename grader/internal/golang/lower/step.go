package lower

// A loop counts its step at its top, which takes a call to the host. Most loops test a counter
// next, and then call the host again to fetch something. There the step waits for that second call:
//
//	step; V1 += 1; if V1 >= V2 { goto B3 }; copy    becomes
//	V1 += 1; if V1 >= V2 { step; goto B3 }; step, copy
//
// The machine cannot tell. Nothing that the step passes has an effect, and two states at the
// top of the loop are the same after the addition exactly when they were before it.

import (
	"go/token"
	"slices"
)

// putOffSteps does that wherever it can. The calls to the host must already be joined.
func (p *program) putOffSteps(body []stmt) {
	for i, s := range body {
		if top, ok := s.(label); ok && p.loopTops[top] {
			putOffStep(body[i+1:])
		}
	}
}

func putOffStep(loop []stmt) {
	step, at := loop[0].(hostStmt), 1
	if isIncrement(loop[at]) {
		at++
	}
	test, isIf := loop[at].(ifStmt)
	if _, jumps := target(loop[at]); len(step) > 1 || !isIf || !jumps || !comparesRegisters(test.condition) {
		return
	}
	if next, ok := loop[at+1].(hostStmt); ok {
		test.body = slices.Insert(test.body, 0, stmt(step))
		loop[0], loop[at], loop[at+1] = hostStmt{}, test, slices.Concat(step, next)
	}
}

func isIncrement(s stmt) bool {
	a, ok := s.(assignStmt)
	return ok && isPrivate(a.to) && a.from == binaryExpr{a.to, token.ADD, number(1)}
}

func comparesRegisters(e expr) bool {
	test, ok := e.(binaryExpr)
	return ok && isPrivate(test.x) && isPrivate(test.y)
}

// isPrivate reports whether e is a number, or a variable that no other goroutine can change.
func isPrivate(e expr) bool {
	v, ok := e.(variable)
	return isSimple(e) && (!ok || !v.IsGlobal)
}
