package lower

// A loop counts its step at its top, which takes a call to the host. Many loops test a counter
// next, and then call the host again to fetch something. There the step waits for that second call:
//
//	step; if V1 >= V2 { goto B3 }; copy    becomes
//	if V1 >= V2 { step; goto B3 }; step, copy
//
// The machine cannot tell, since the test has no effect.

import "slices"

// putOffSteps does that wherever it can. The calls to the host must already be joined.
func (p *program) putOffSteps(body []stmt) {
	for i, s := range body {
		if top, ok := s.(label); ok && p.loopTops[top] {
			putOffStep(body[i+1:])
		}
	}
}

func putOffStep(loop []stmt) {
	step := loop[0].(hostStmt)
	test, isIf := loop[1].(ifStmt)
	if _, jumps := target(loop[1]); len(step) > 1 || !isIf || !jumps || !comparesRegisters(test.condition) {
		return
	}
	if next, ok := loop[2].(hostStmt); ok {
		test.body = slices.Insert(test.body, 0, stmt(step))
		loop[0], loop[1], loop[2] = hostStmt{}, test, slices.Concat(step, next)
	}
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
