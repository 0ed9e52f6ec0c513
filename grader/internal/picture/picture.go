// Package picture draws a failing case on its grid.
package picture

import (
	"slices"

	"github.com/bareme/bareme/grader/internal/mark"
	"github.com/bareme/bareme/grader/internal/plan"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/suite"
	"github.com/bareme/bareme/grader/internal/value"
	"github.com/bareme/bareme/grader/result"
)

// A picture is found by shape, so that any exercise can have one. The first grid
// among the arguments is the ground. Whatever looks like a cell, a list of cells
// or a list of chains, in the arguments or in the answer, is laid on it.

// Limits on a picture. A larger grid is not drawn, and a longer list is cut.
const (
	maxSide  = 20
	maxCells = maxSide * maxSide
	maxCard  = 99_999
)

// A drawing is a picture in the making.
type drawing result.Picture

type cell = [2]int

func (p *drawing) mark(role result.Role, cells ...cell) {
	for _, c := range cells[:min(len(cells), maxCells)] {
		p.Marks = append(p.Marks, result.Mark{Row: c[0], Column: c[1], Role: role})
	}
}

func (p *drawing) holds(c cell) bool {
	return c[0] >= 0 && c[0] < len(p.Grid) && c[1] >= 0 && c[1] < len(p.Grid[0])
}

// Draw draws the case at which the test stopped, or returns nil if it does not fit the kind.
func Draw(t *plan.Test, v mark.Verdict) *result.Picture { return (*result.Picture)(draw(t, v)) }

func draw(t *plan.Test, v mark.Verdict) *drawing {
	if t.Picture == "" || !v.Ran {
		return nil
	}
	var got value.Tuple
	if v.Outcome.Ending == protocol.Returned && v.Ruling == mark.Lost && v.Got != "" {
		got, _ = value.FitAll(t.Signature.Results, v.Outcome.Results) // a misfit leaves the grid bare
	}
	if t.Picture == suite.Walls {
		return wallsPicture(got, v.Case.Want, t.Checker != nil, v.Wall)
	}
	p := groundOf(t.Picture, t.Signature.Params, v.Case.Args)
	if p != nil && len(got) > 0 {
		drawAnswer(t, p, got, v.Case.Want)
	}
	return p
}

// groundOf draws the arguments. Two numbers side by side, and no other, are a cell.
func groundOf(kind suite.Picture, shapes []*value.Shape, args value.Tuple) *drawing {
	p := &drawing{Kind: string(kind)}
	var numbers []int
	for i, arg := range args {
		switch depth := depthOf(shapes[i]); {
		case arg.Kind == value.Int:
			numbers = append(numbers, i)
		case p.Grid == nil && depth == 2 && !isPair(shapes[i].Pointee().Elem):
			if p.Grid = gridOf(kind, arg); p.Grid == nil {
				return nil
			}
		case isPair(shapes[i]):
			p.mark(result.Argument, cellsOf(arg)...)
		case depth == 2 && p.Path == nil:
			if path := cellsOf(arg.Items...); len(path) > 0 {
				p.Path, p.PathRole = path[:min(len(path), maxCells)], result.Argument
			}
		}
	}
	if p.Grid == nil {
		return nil
	}
	if len(numbers) == 2 && numbers[1] == numbers[0]+1 {
		p.mark(result.Argument, cell{int(args[numbers[0]].Int), int(args[numbers[1]].Int)})
	}
	return p
}

// drawAnswer lays the first result that it can on the grid. A pack may have no want.
func drawAnswer(t *plan.Test, p *drawing, got, want value.Tuple) {
	if len(want) != len(got) {
		want = make(value.Tuple, len(got))
	}
	exact := t.Checker == nil
	if c := cellsOf(value.Value{Items: got}); c != nil { // row and column, as two results
		p.drawSet(c, cellsOf(value.Value{Items: want}), exact)
		return
	}
	for i, shape := range t.Signature.Results {
		switch depth := depthOf(shape); {
		case isPair(shape):
			p.drawSet(cellsOf(got[i]), cellsOf(want[i]), exact)
		case depth == 2 && !isPair(shape.Pointee().Elem) && sameSize(gridOf(suite.Board, want[i]), p.Grid):
			p.drawGrid(gridOf(suite.Picture(p.Kind), got[i]), gridOf(suite.Board, want[i]), exact)
		case depth == 2 && t.AnyOrder:
			p.drawSet(cellsOf(got[i].Items...), cellsOf(want[i].Items...), exact)
		case depth == 2:
			p.drawPath(cellsOf(got[i].Items...), cellsOf(want[i].Items...), exact)
		case depth == 3:
			p.drawChains(chainsOf(got[i]), chainsOf(want[i]), exact)
		default:
			continue
		}
		return
	}
}

// depthOf counts the levels of lists around whole numbers, a pair being one. It is 0 for anything else.
func depthOf(shape *value.Shape) int {
	const deepest = 3
	for depth := 1; depth <= deepest; depth++ {
		if isPair(shape) {
			return depth
		}
		if shape = shape.Pointee(); shape.Kind != value.List {
			break
		}
		if shape = shape.Elem; shape.Kind == value.Int {
			return depth
		}
	}
	return 0
}

func isPair(shape *value.Shape) bool {
	shape = shape.Pointee()
	return shape.Kind == value.List && shape.Len == 2 && shape.Elem.Kind == value.Int || shape.Kind == value.Struct && len(shape.Fields) == 2
}

// cellsOf returns nil unless every value is two whole numbers.
func cellsOf(values ...value.Value) []cell {
	var cells []cell
	for _, v := range values {
		if len(v.Items) != 2 || v.Items[0].Kind != value.Int || v.Items[1].Kind != value.Int {
			return nil
		}
		cells = append(cells, cell{int(v.Items[0].Int), int(v.Items[1].Int)})
	}
	return cells
}

func chainsOf(v value.Value) [][]cell {
	chains := make([][]cell, len(v.Items))
	for i, chain := range v.Items {
		chains[i] = cellsOf(chain.Items...)
	}
	return chains
}

// gridOf reads the numbers of a maze or of a board.
func gridOf(kind suite.Picture, v value.Value) [][]int {
	least, most := int64(-maxCard), int64(maxCard)
	if kind == suite.Maze {
		least, most = 0, result.MazeVisited
	}
	return rectangleOf(v, func(item value.Value) (int, bool) {
		return int(item.Int), item.Kind == value.Int && item.Int >= least && item.Int <= most
	})
}

// rectangleOf returns nil unless v is a rectangle, of a size to draw, whose items can all be read.
func rectangleOf(v value.Value, read func(value.Value) (int, bool)) [][]int {
	if v.Kind != value.List || len(v.Items) > maxSide {
		return nil
	}
	var grid [][]int
	for _, row := range v.Items {
		if n := len(row.Items); n == 0 || n > maxSide || n != len(v.Items[0].Items) {
			return nil
		}
		numbers := make([]int, len(row.Items))
		for j, item := range row.Items {
			var ok bool
			if numbers[j], ok = read(item); !ok {
				return nil
			}
		}
		grid = append(grid, numbers)
	}
	return grid
}

func sameSize(a, b [][]int) bool {
	return slices.EqualFunc(a, b, func(x, y []int) bool { return len(x) == len(y) })
}
