package picture

import (
	"slices"

	"github.com/bareme/bareme/grader/internal/suite"
	"github.com/bareme/bareme/grader/result"
)

// Each function here lays one form of answer on a picture. The answer is exact
// if it must be the oracle's: otherwise, to differ from that is no fault.

func (p *drawing) drawGrid(got, want [][]int, exact bool) {
	if !sameSize(got, want) {
		return
	}
	p.Grid = got
	for i, row := range got {
		for j := range row {
			if exact && got[i][j] != want[i][j] {
				p.mark(result.Faulty, cell{i, j})
			}
		}
	}
}

func (p *drawing) drawSet(got, want []cell, exact bool) {
	wanted := map[cell]int{}
	for _, c := range want {
		wanted[c]++
	}
	for _, c := range got {
		role := result.Returned
		if wanted[c]--; exact && wanted[c] < 0 {
			role = result.Faulty
		}
		if len(p.Marks) < maxCells {
			p.mark(role, c)
		}
	}
	if exact {
		p.mark(result.Omitted, slices.DeleteFunc(want, func(c cell) bool { return wanted[c] <= 0 })...)
	}
}

// drawPath goes by the usual rules of a path only if the oracle's keeps them.
func (p *drawing) drawPath(got, want []cell, exact bool) {
	if len(got) == 0 {
		if exact && len(want) > 0 {
			p.follow(want, result.Omitted, -1)
		}
		return
	}
	faulty := -1
	if p.misstep(want) < 0 {
		if faulty = p.misstep(got); faulty < 0 || p.startsAstray(got, want) {
			faulty = p.wrongEnd(got, want)
		}
	}
	for i := 0; exact && faulty < 0 && i < len(got); i++ {
		if i >= len(want) || got[i] != want[i] {
			faulty = i
		}
	}
	p.follow(got, result.Returned, faulty)
}

// drawChains shows a chain that is too many or, failing that, one that is missing.
func (p *drawing) drawChains(got, want [][]cell, exact bool) {
	for _, chain := range got {
		if !exact {
			if step := p.misstep(chain); step >= 0 && !slices.ContainsFunc(want, func(c []cell) bool { return p.misstep(c) >= 0 }) {
				p.follow(chain, result.Returned, step)
				return
			}
			continue
		}
		i := slices.IndexFunc(want, func(c []cell) bool { return slices.Equal(c, chain) })
		if i < 0 {
			p.follow(chain, result.Faulty, -1)
			return
		}
		want = slices.Delete(want, i, i+1)
	}
	if exact && len(want) > 0 {
		p.follow(want[0], result.Omitted, -1)
	}
}

// follow shows a path, up to its faulty step unless that is negative.
func (p *drawing) follow(path []cell, role result.Role, faulty int) {
	if len(path) == 0 {
		return
	}
	if faulty >= 0 {
		path = path[:faulty+1]
		p.mark(result.Faulty, path[faulty])
	}
	p.Path, p.PathRole = slices.Clone(path[:min(len(path), maxCells)]), role
}

// misstep returns the first step that leaves the grid, meets a wall, comes back or jumps, or else -1.
func (p *drawing) misstep(path []cell) int {
	maze := p.Kind == string(suite.Maze)
	for i, c := range path {
		if !p.holds(c) || maze && p.Grid[c[0]][c[1]] == result.MazeWall || slices.Contains(path[:i], c) {
			return i
		}
		if i == 0 {
			continue
		}
		down, right := c[0]-path[i-1][0], c[1]-path[i-1][1]
		if square := down*down + right*right; square > 2 || maze && square > 1 {
			return i
		}
	}
	return -1
}

// wrongEnd returns the end of a path that is not the maze's start or exit, where the oracle's is, or else -1.
func (p *drawing) wrongEnd(got, want []cell) int {
	switch last := len(got) - 1; {
	case p.startsAstray(got, want):
		return 0
	case len(want) > 0 && p.is(want[len(want)-1], result.MazeExit) && !p.is(got[last], result.MazeExit):
		return last
	}
	return -1
}

func (p *drawing) startsAstray(got, want []cell) bool {
	return len(want) > 0 && p.is(want[0], result.MazeStart) && !p.is(got[0], result.MazeStart)
}

func (p *drawing) is(c cell, content int) bool {
	return p.Kind == string(suite.Maze) && p.holds(c) && p.Grid[c[0]][c[1]] == content
}
