package grader

// A picture is found by shape, so that any exercise can have one. The first grid
// among the arguments is the ground. Whatever looks like a cell, a list of cells
// or a list of chains, in the arguments or in the answer, is laid on it.

import (
	"slices"

	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/suite"
	"github.com/bareme/bareme/grader/internal/value"
)

// Limits on a picture. A larger grid is not drawn, and a longer list is cut.
const (
	maxSide  = 20
	maxCells = maxSide * maxSide
	maxCard  = 99_999
)

// A Picture shows a failing case on its grid.
type Picture struct {
	// Kind says what the numbers of Grid are. In a "maze", 0 is empty, 1 a wall, 2 the
	// start, 3 the exit and 4 visited. On a "board" they stand for themselves. For
	// "walls", each adds up those that stand: 1 north, 2 east, 4 south and 8 west.
	Kind string  `json:"kind"`
	Grid [][]int `json:"grid"`
	// Path is a path or a chain, as row and column, up to its faulty step if it has one.
	Path     [][2]int `json:"path,omitempty"`
	PathRole Role     `json:"path_role,omitempty"`
	Marks    []Mark   `json:"marks,omitempty"`
}

// A Mark points at a cell, which may be off the grid, or at one of its walls.
type Mark struct {
	Row    int  `json:"row"`
	Column int  `json:"column"`
	Wall   int  `json:"wall,omitempty"` // 1, 2, 4 or 8, as in a Picture's Grid
	Role   Role `json:"role"`
}

// A Role says why something is shown on a Picture.
type Role string

// The roles on a picture.
const (
	Argument  Role = "argument"  // the call was given it
	Returned  Role = "returned"  // the call returned it
	Faulty    Role = "faulty"    // it is wrong
	Omitted   Role = "omitted"   // it should have been returned
	Different Role = "different" // it is not as in the oracle's answer, though a checker may allow it
)

type cell = [2]int

func (p *Picture) mark(role Role, cells ...cell) {
	for _, c := range cells[:min(len(cells), maxCells)] {
		p.Marks = append(p.Marks, Mark{Row: c[0], Column: c[1], Role: role})
	}
}

func (p *Picture) holds(c cell) bool {
	return c[0] >= 0 && c[0] < len(p.Grid) && c[1] >= 0 && c[1] < len(p.Grid[0])
}

// picture draws the case at which the test stopped, or returns nil if it does not fit the kind.
func (t *test) picture(v verdict) *Picture {
	if t.Picture == "" || !v.ran {
		return nil
	}
	var got value.Tuple
	if v.outcome.Ending == protocol.Returned && v.ruling == lost && v.got != "" {
		got, _ = value.FitAll(t.signature.Results, v.outcome.Results) // a misfit leaves the grid bare
	}
	if t.Picture == suite.Walls {
		return wallsPicture(got, v.testCase.want, t.checker != nil, v.reason.En)
	}
	p := groundOf(t.Picture, t.signature.Params, v.testCase.args)
	if p != nil && len(got) > 0 {
		t.drawAnswer(p, got, v.testCase.want)
	}
	return p
}

// groundOf draws the arguments. Two numbers side by side, and no other, are a cell.
func groundOf(kind suite.Picture, shapes []*value.Shape, args value.Tuple) *Picture {
	p := &Picture{Kind: string(kind)}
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
			p.mark(Argument, cellsOf(arg)...)
		case depth == 2 && p.Path == nil:
			if path := cellsOf(arg.Items...); len(path) > 0 {
				p.Path, p.PathRole = path[:min(len(path), maxCells)], Argument
			}
		}
	}
	if p.Grid == nil {
		return nil
	}
	if len(numbers) == 2 && numbers[1] == numbers[0]+1 {
		p.mark(Argument, cell{int(args[numbers[0]].Int), int(args[numbers[1]].Int)})
	}
	return p
}

// drawAnswer lays the first result that it can on the grid. A pack may have no want.
func (t *test) drawAnswer(p *Picture, got, want value.Tuple) {
	if len(want) != len(got) {
		want = make(value.Tuple, len(got))
	}
	exact := t.checker == nil
	if c := cellsOf(value.Value{Items: got}); c != nil { // row and column, as two results
		p.drawSet(c, cellsOf(value.Value{Items: want}), exact)
		return
	}
	for i, shape := range t.signature.Results {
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
		least, most = 0, mazeVisited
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
