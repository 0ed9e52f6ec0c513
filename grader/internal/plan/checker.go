package plan

import (
	"context"
	"regexp"
	"strconv"
	"sync"

	"github.com/bareme/bareme/grader/internal/engine"
	"github.com/bareme/bareme/grader/internal/exercise"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/value"
	"github.com/bareme/bareme/grader/lang"
)

// A Checker is a function of the reference that judges answers.
type Checker struct {
	Oracle          Oracle
	Target          protocol.Target
	Params, Results []*value.Shape // its parameters for a call's arguments, and for its results
}

// A Refusal is what a checker says of an answer that it does not accept.
type Refusal struct {
	Feedback  lang.Text
	Wall      Wall
	Undecided bool // the checker cannot tell whether the answer is right
}

// A Wall is one side of a cell. The zero Wall is none.
type Wall struct {
	Row, Column int
	Side        string // N, E, S, or O or W
}

// Check judges results that are fitted to c.Results. It returns nil if they are right.
func (c *Checker) Check(ctx context.Context, args, results value.Tuple, seed uint64) (*Refusal, error) {
	// Nil equals empty, so a checker is not given the means to tell them apart.
	all := append(args[:len(args):len(args)], results.EmptyAsNil()...)
	outcome, err := c.Oracle.Call(ctx, c.Target, engine.Input{Args: all, Seed: seed})
	if err != nil {
		return nil, err
	}
	verdict := outcome.Results
	if len(verdict) != 7 || verdict[0].Kind != value.Bool {
		return nil, exercise.Fault{Text: lang.T("the checker %s gave no verdict", "le vérificateur %s n'a rendu aucun verdict", c.Target.Func)}
	}
	if verdict[0].Int != 0 {
		return nil, nil
	}
	r := &Refusal{
		Feedback:  lang.Text{Fr: verdict[1].Text, En: verdict[2].Text},
		Wall:      Wall{int(verdict[3].Int), int(verdict[4].Int), verdict[5].Text},
		Undecided: verdict[6].Int != 0,
	}
	if r.Wall.Side == "" {
		r.Wall = wallInWords(r.Feedback.En)
	}
	return r, nil
}

var wallPhrase = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(?:[^)]*?\s)?([NESOW])\s[^)]*\((-?\d+), (-?\d+)\)`) })

// wallInWords finds "wall S of cell (1, 2)" in the feedback of a checker whose error has no Wall method.
func wallInWords(feedback string) Wall {
	match := wallPhrase().FindStringSubmatch(feedback)
	if match == nil {
		return Wall{}
	}
	row, _ := strconv.Atoi(match[2]) // one that overflows is off any grid
	column, _ := strconv.Atoi(match[3])
	return Wall{row, column, match[1]}
}
