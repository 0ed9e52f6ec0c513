package lower

// This file spares yaegi the statements that putting a frame together has left: it pays for
// each goto, and for each call to the host.

import "slices"

// maxHops bounds how far one jump is followed, since a loop may hold nothing else.
const maxHops = 4

// tidy returns the body of a frame with fewer jumps, and fewer calls to the host.
func (p *program) tidy(body []stmt) []stmt {
	body = compact(body)
	p.putOffSteps(body)
	return compact(p.shortenJumps(joinOperations(body)))
}

// A landing is what follows a label: some operations of the host, or none, and then another label.
type landing struct {
	ops  hostStmt
	next label
}

// shortenJumps sends a jump that lands on a goto straight on. If the host is called just before a jump
// and again where it lands, the first call does the work of both.
func (p *program) shortenJumps(body []stmt) []stmt {
	landings := map[label]landing{}
	var out []stmt
	for i := 0; i < len(body); i++ {
		at, isLabel := body[i].(label)
		if !isLabel {
			out = append(out, body[i])
			continue
		}
		if len(out) > 0 && fallsThrough(out[len(out)-1]) {
			out = append(out, gotoStmt{at})
		}
		out = append(out, at)
		if ops, ok := body[i+1].(hostStmt); ok {
			_, past := p.newLabel("Past")
			landings[at] = landing{ops, past}
			out, at, i = append(out, ops, past), past, i+1
		}
		switch s := body[i+1].(type) {
		case label:
			landings[at] = landing{next: s}
		case gotoStmt:
			landings[at] = landing{next: s.to}
		}
	}
	redirect(out, landings)
	return out
}

func redirect(stmts []stmt, landings map[label]landing) {
	for i, s := range stmts {
		switch s := s.(type) {
		case ifStmt:
			redirect(s.body, landings)
		case gotoStmt:
			before, afterHost := stmts[max(i-1, 0)].(hostStmt)
			for range maxHops {
				on, known := landings[s.to]
				if !known || on.ops != nil && !afterHost {
					break
				}
				if s.to = on.next; on.ops != nil {
					before = slices.Concat(before, on.ops)
					stmts[i-1] = before
				}
			}
			stmts[i] = s
		}
	}
}

func fallsThrough(s stmt) bool {
	_, jumps := s.(gotoStmt)
	return !jumps && s != returnStmt{}
}

// compact drops what cannot be reached, the jumps to the next statement and the labels
// that nothing jumps to. It joins the calls to the host that are then side by side.
func compact(body []stmt) []stmt {
	body = reachable(body)
	used := map[label]bool{}
	for i, s := range body {
		if jump, ok := s.(gotoStmt); ok && comesNext(jump.to, body[i+1:]) {
			body[i] = hostStmt{}
		} else if to, ok := target(s); ok {
			used[to] = true
		}
	}
	return joinOperations(slices.DeleteFunc(body, func(s stmt) bool {
		l, ok := s.(label)
		return ok && !used[l]
	}))
}

// target returns the label that a statement may jump to.
func target(s stmt) (label, bool) {
	if branch, ok := s.(ifStmt); ok {
		s = branch.body[len(branch.body)-1]
	}
	jump, ok := s.(gotoStmt)
	return jump.to, ok
}

func comesNext(l label, rest []stmt) bool {
	for _, s := range rest {
		if other, ok := s.(label); !ok || other == l {
			return ok
		}
	}
	return false
}

func reachable(body []stmt) []stmt {
	places := map[label]int{}
	for i, s := range body {
		if l, ok := s.(label); ok {
			places[l] = i
		}
	}
	reached := make([]bool, len(body))
	for starts := []int{0}; len(starts) > 0; starts = starts[1:] {
		for i, on := starts[0], true; on && !reached[i]; i++ {
			if to, ok := target(body[i]); ok {
				starts = append(starts, places[to])
			}
			reached[i], on = true, fallsThrough(body[i])
		}
	}
	out := body[:0]
	for i, s := range body {
		if reached[i] {
			out = append(out, s)
		}
	}
	return out
}

func joinOperations(stmts []stmt) []stmt {
	out := stmts[:0]
	var ops hostStmt
	flush := func() {
		if len(ops) > 0 {
			out, ops = append(out, ops), nil
		}
	}
	for _, s := range stmts {
		switch s := s.(type) {
		case hostStmt:
			ops = append(ops, s...)
		case ifStmt:
			flush()
			out = append(out, ifStmt{s.condition, joinOperations(s.body)})
		default:
			flush()
			out = append(out, s)
		}
	}
	flush()
	return out
}
