package lower

// Within a frame, a call is a goto, and a return is a goto back. Each place that calls has a
// number, which it leaves in From. A function that is called from several tests that number:
//
//	From = 2
//	goto F7start
//	Back2:
//
// A call from outside the frame has the number 0, and Door says which function it is for.

import (
	"go/token"
	"slices"
	"strconv"

	"github.com/bareme/bareme/grader/internal/golang/machine"
)

type jumps struct {
	from, door variable
	labels     int // made so far
}

// A route is where to go if a variable holds a number.
type route struct {
	number number
	to     label
}

const (
	outside number = 0
	exit    label  = "Exit"
)

func (j *jumps) newLabel(prefix string) (number, label) {
	j.labels++
	return number(j.labels), label(prefix + strconv.Itoa(j.labels))
}

func (f *function) start() label { return label(f.name + "start") }

// fewRoutes is how many routes are tested one by one. More are halved first.
const fewRoutes = 4

// follow returns the statements that take one of the routes, which are in order. The first is tested last.
func (j *jumps) follow(v variable, routes []route) (out []stmt) {
	if len(routes) > fewRoutes {
		lower, upper := routes[:len(routes)/2], routes[len(routes)/2:]
		_, above := j.newLabel("Above")
		test := ifStmt{binaryExpr{v, token.GEQ, upper[0].number}, []stmt{gotoStmt{above}}}
		return slices.Concat([]stmt{test}, j.follow(v, lower), []stmt{above}, j.follow(v, upper))
	}
	for _, r := range routes[1:] {
		out = append(out, ifStmt{equals(v, r.number), []stmt{gotoStmt{r.to}}})
	}
	return append(out, gotoStmt{routes[0].to})
}

// linkCalls rewrites the function's calls, now that each callee has its frame.
func (f *function) linkCalls() {
	linked := make([]stmt, 0, len(f.stmts))
	for _, s := range f.stmts {
		switch s := s.(type) {
		case callStmt:
			linked = append(linked, f.linkStatic(s.callee)...)
		case dynamicStmt:
			linked = append(linked, f.linkDynamic(s)...)
		default:
			linked = append(linked, s)
		}
	}
	f.stmts = linked
}

// isNear reports whether f can jump to a callee. The host must call one that may recover.
func (f *function) isNear(callee *function) bool {
	return callee.frame == f.frame && callee.body == nil
}

func (f *function) linkStatic(callee *function) []stmt {
	switch code := callee.closure.Code; {
	case f.isNear(callee):
		from, back := f.callFrom(callee)
		return []stmt{from, gotoStmt{callee.start()}, back}
	case callee.body != nil:
		return []stmt{ask(code.Run)}
	case len(callee.frame.doors) > 1:
		return []stmt{assignStmt{f.door, number(slices.Index(callee.frame.doors, callee))}, callStmt{callee}}
	}
	return []stmt{callStmt{callee}}
}

func (f *function) linkDynamic(call dynamicStmt) []stmt {
	near := slices.DeleteFunc(slices.Clone(f.likelyCallees(call)), func(callee *function) bool { return !f.isNear(callee) })
	if len(near) == 0 {
		return []stmt{ask(f.m.Call(call.method, call.pos))}
	}
	from, back := f.callFrom(near...)
	codes, routes := []*machine.Code{}, []route{{0, back}}
	for _, callee := range near {
		codes, routes = append(codes, callee.closure.Code), append(routes, route{number(len(routes)), callee.start()})
	}
	choose := ask(f.m.CallOrChoose(call.method, codes, f.door.Var, call.pos))
	return slices.Concat([]stmt{choose, from}, f.follow(f.door, routes), []stmt{back})
}

// callFrom numbers a new place that calls. It returns the statement that sets From, and the label to come back to.
func (j *jumps) callFrom(callees ...*function) (stmt, label) {
	n, back := j.newLabel("Back")
	for _, callee := range callees {
		callee.returns = append(callee.returns, route{n, back})
	}
	return assignStmt{j.from, n}, back
}

// openDoors lets the host, and other frames, call the functions in a frame. It returns the frame's first statements.
func (p *program) openDoors(in *frame) []stmt {
	var routes []route
	for i, f := range in.doors {
		routes, f.returns = append(routes, route{number(i), f.start()}), []route{{outside, exit}}
		code := f.closure.Code
		if f.body != nil {
			code.Run, code = p.m.CallWithDefers(f.body, f.fn.Signature.Results().Len()), f.body
		}
		code.Run = machine.Through(p.door.Var, i, &in.code)
	}
	return append([]stmt{assignStmt{p.from, outside}}, p.follow(p.door, routes)...)
}
