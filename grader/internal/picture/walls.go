package picture

import (
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/internal/plan"
	"github.com/bareme/bareme/grader/internal/suite"
	"github.com/bareme/bareme/grader/internal/value"
	"github.com/bareme/bareme/grader/result"
)

// sides go clockwise from the north. The wall on side k is 1<<k in a picture's grid.
var sides = [4]struct {
	initials    string
	down, right int
}{{"N", -1, 0}, {"E", 0, 1}, {"S", 1, 0}, {"OW", 0, -1}}

// wallsPicture draws the first result that is a grid of walls. It marks the wall that
// the checker names; else those open on one side only; else those that are not the oracle's.
func wallsPicture(got, want value.Tuple, checked bool, named plan.Wall) *drawing {
	for i := range got {
		p := &drawing{Kind: string(suite.Walls), Grid: rectangleOf(got[i], wallsOf)}
		if p.Grid == nil {
			continue
		}
		p.markWalls(result.Faulty, func(c, beyond cell, side int) bool {
			return isWall(named, c, side) || p.holds(beyond) && isWall(named, beyond, opposite(side))
		})
		p.markWalls(result.Faulty, func(c, beyond cell, side int) bool {
			return p.holds(beyond) && stands(p.Grid, c, side) != stands(p.Grid, beyond, opposite(side))
		})
		if i >= len(want) {
			return p
		}
		role := result.Faulty
		if checked {
			role = result.Different
		}
		if model := rectangleOf(want[i], wallsOf); sameSize(model, p.Grid) {
			p.markWalls(role, func(c, _ cell, side int) bool { return stands(p.Grid, c, side) != stands(model, c, side) })
		}
		return p
	}
	return nil
}

// markWalls tries each wall once, unless some are marked already.
func (p *drawing) markWalls(role result.Role, wanted func(c, beyond cell, side int) bool) {
	if len(p.Marks) > 0 {
		return
	}
	for i, row := range p.Grid {
		for j := range row {
			for k, side := range sides {
				beyond := cell{i + side.down, j + side.right}
				if tried := side.down+side.right < 0 && p.holds(beyond); !tried && wanted(cell{i, j}, beyond, k) {
					p.Marks = append(p.Marks, result.Mark{Row: i, Column: j, Wall: 1 << k, Role: role})
				}
			}
		}
	}
}

func opposite(side int) int { return (side + 2) % len(sides) }

func stands(grid [][]int, c cell, side int) bool { return grid[c[0]][c[1]]&(1<<side) != 0 }

func isWall(w plan.Wall, c cell, side int) bool {
	return c == cell{w.Row, w.Column} && len(w.Side) == 1 && strings.Contains(sides[side].initials, w.Side)
}

// wallsOf reads the initials of the walls that stand, such as "NSO", or four booleans from the north.
func wallsOf(v value.Value) (walls int, ok bool) {
	booleans := v.Kind != value.Map && len(v.Items) == len(sides) &&
		!slices.ContainsFunc(v.Items, func(item value.Value) bool { return item.Kind != value.Bool })
	for k, side := range sides {
		if booleans && v.Items[k].Int == 1 || strings.ContainsAny(v.Text, side.initials) {
			walls |= 1 << k
		}
	}
	return walls, booleans || v.Kind == value.String && strings.Trim(v.Text, "NESOW") == ""
}
