package labyrinthe

import (
	"fmt"
	"slices"
)

// givenTrace is the beginning of the search on lab3, which the statement gives.
const givenTrace = "empiler (1, 0) (1, 1) (2, 1), dépiler, empiler (1, 2) (1, 3) (2, 3)"

// est_la_trace accepts the rest of the search on lab3, with or without the
// given beginning. Its feedback never tells the right operation.
//
// Words that it does not know do no harm to a right trace. But where the trace
// seems to go wrong, they may be what makes it right, as in "dépiler jusqu'au
// carrefour": the teacher then decides.
func est_la_trace(trace string) error {
	given, got := readTrace(givenTrace), readTrace(trace)
	s := search{todo: slices.Concat(given, readTrace(trace_lab3()))}
	for range skipped(given, got) {
		s.advance()
	}
	unclear := "" // the last line that was not understood, since the last push
	for k, op := range got {
		switch {
		case op.kind == remark:
			unclear = op.line
		case op.kind == unreadable:
			return cannotRead(op.line)
		case s.expects(op):
			s.advance()
			if op.kind == push {
				unclear = ""
			}
		case unclear != "" && !s.neverPushes(op):
			return cannotRead(unclear)
		case op.kind == pop && k+1 < len(got) && got[k+1].kind == remark:
			return cannotRead(got[k+1].line)
		case startsAMove(slices.Concat(given, got[:k]), got[k:]):
			return cannotRead(op.line)
		default:
			return s.wrongTurn(len(given))
		}
	}
	switch {
	case len(s.todo) == 0:
		return nil
	case unclear != "":
		return cannotRead(unclear)
	default:
		return faultf("la trace s'arrête avant l'arrivée", "the trace stops short of the exit")
	}
}

// skipped counts the given operations that a trace does not repeat.
func skipped(given, trace []operation) int {
	first := slices.IndexFunc(trace, func(op operation) bool { return op.kind != remark })
	for k, op := range given {
		if first >= 0 && op.kind == push && trace[first].kind == push && op.cell == trace[first].cell {
			return k
		}
	}
	return len(given)
}

// startsAMove reports whether rest may begin with a move from one cell to another, as in
// "dépiler (3, 3) -> (2, 3)": its first cell is the last that was named, and a second follows.
func startsAMove(before, rest []operation) bool {
	before = slices.DeleteFunc(before, func(op operation) bool { return op.kind != push && !op.named })
	return len(rest) > 1 && rest[1].named && rest[1].line == rest[0].line && rest[0].cell == before[len(before)-1].cell
}

func cannotRead(line string) error {
	return doubt{fault{
		fmt.Sprintf("le sens de « %s » n'est pas sûr", line),
		fmt.Sprintf("the meaning of “%s” is not certain", line),
	}}
}

// A search goes through the right trace, one operation at a time.
type search struct {
	todo  []operation
	done  int
	stack [][2]int
}

// expects reports whether op comes next. A pop may name the cell that goes, or
// the one that the search comes back to.
func (s *search) expects(op operation) bool {
	switch {
	case len(s.todo) == 0 || op.kind != s.todo[0].kind:
		return false
	case op.kind == push:
		return op.cell == s.todo[0].cell
	default:
		return !op.named || slices.Contains(s.stack[len(s.stack)-2:], op.cell)
	}
}

// neverPushes reports a push that no words before it could make right.
func (s *search) neverPushes(op operation) bool {
	return op.kind == push && !op.named && len(s.todo) > 0 && !slices.Contains(s.stack, op.cell) &&
		!slices.ContainsFunc(s.todo, func(next operation) bool { return next.kind == push && next.cell == op.cell })
}

func (s *search) advance() {
	if op := s.todo[0]; op.kind == push {
		s.stack = append(s.stack, op.cell)
	} else {
		s.stack = s.stack[:len(s.stack)-1]
	}
	s.todo, s.done = s.todo[1:], s.done+1
}

// wrongTurn says where a trace leaves the search, of which the statement gives some operations.
func (s *search) wrongTurn(given int) error {
	switch {
	case len(s.todo) == 0:
		return faultf("la trace continue après l'arrivée", "the trace goes on past the exit")
	case s.done < given:
		return faultf("le début de la trace n'est pas celui de l'énoncé", "the trace does not begin as in the statement")
	default:
		return faultf("l'opération %d de la suite n'est pas la bonne", "operation %d of the rest is not the right one", s.done-given+1)
	}
}
