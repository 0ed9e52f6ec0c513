package report

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/bareme/bareme/grader"
	"github.com/bareme/bareme/grader/internal/lesson"
	"github.com/bareme/bareme/grader/result"
)

// A frame stands around a cell, so that no role rests on its colour alone.
type frame struct {
	left, right string
	colour      colour
}

func frameOf(role grader.Role) frame {
	switch role {
	case grader.Argument:
		return frame{"(", ")", cyan}
	case grader.Returned:
		return frame{"[", "]", cyan}
	case grader.Faulty:
		return frame{">", "<", red}
	case grader.Omitted, grader.Different:
		return frame{"?", "?", yellow}
	}
	return frame{" ", " ", plain}
}

// picture draws a failing case in characters that every console font has.
func (f *feedback) picture(p *grader.Picture) {
	scene, ok := lesson.SceneOf(p)
	if !ok {
		return
	}
	draw := f.cells
	if scene.Kind == lesson.Walls {
		draw = f.walls
	}
	lines := draw(scene)
	if f.Width > 0 && len(detail)+columns(lines[0]) > f.Width {
		return // folded by the terminal, it would only confuse
	}
	f.out.WriteByte('\n')
	lines[0] = f.paint(faint, lines[0])
	for _, line := range lines {
		fmt.Fprintln(&f.out, strings.TrimRight(detail+line, " "))
	}
	for _, entry := range scene.Legend() {
		around := frameOf(entry.Role)
		key := around.left + " " + around.right + " "
		switch {
		case entry.Role == "":
			key, around.colour = "", faint
		case entry.Path && scene.Kind == lesson.Maze:
			key = " →  "
		case scene.Kind == lesson.Walls:
			key = " " + wallSign(entry.Role) + "  "
		}
		f.hanging(detail, around.colour, key, f.say(entry.Text))
	}
	f.out.WriteByte('\n')
}

// cells draws a maze or a board. The first line numbers the columns, and has no colour.
func (f *feedback) cells(s lesson.Scene) []string {
	roles, arrows, width := map[lesson.Cell]grader.Role{}, map[lesson.Cell]string{}, 1
	for i, c := range s.Path {
		if s.Kind != lesson.Maze {
			roles[c] = s.PathRole
		} else if arrows[c] = "*"; i+1 < len(s.Path) {
			arrows[c] = arrow(c, s.Path[i+1])
		}
	}
	for _, m := range s.Marks {
		if c := (lesson.Cell{m.Row, m.Column}); roles[c] != grader.Faulty || len(s.Path) > 0 {
			roles[c] = m.Role
		}
	}
	for _, row := range s.Grid {
		for _, n := range row {
			width = max(width, len(strconv.Itoa(n)))
		}
	}
	lines := []string{"   "}
	for j := s.First[1]; j <= s.Last[1]; j++ {
		lines[0] += fmt.Sprintf("%*d ", width+1, j)
	}
	for i := s.First[0]; i <= s.Last[0]; i++ {
		line := f.paint(faint, fmt.Sprintf("%2d ", i))
		for j := s.First[1]; j <= s.Last[1]; j++ {
			c := lesson.Cell{i, j}
			line += f.cell(s, c, frameOf(roles[c]), arrows[c], width)
		}
		lines = append(lines, line)
	}
	return lines
}

func (f *feedback) cell(s lesson.Scene, c lesson.Cell, around frame, arrow string, width int) string {
	content, inside := s.At(c)
	sign := f.say(lesson.Letter(content))
	if arrow != "" && around.colour == plain {
		around.colour = frameOf(s.PathRole).colour
	}
	switch {
	case !inside:
		sign = " "
	case s.Kind != lesson.Maze:
		sign = strconv.Itoa(content)
	case content == result.MazeWall && around.left == " ":
		return f.paint(around.colour, "███")
	case content == result.MazeWall:
		sign = "█"
	case sign == "" && arrow != "":
		sign = arrow
	case sign == "":
		sign = "·"
	}
	return f.paint(around.colour, around.left+padding(sign, width)+sign+around.right)
}

func arrow(from, to lesson.Cell) string {
	arrows := map[lesson.Cell]string{{-1, 0}: "↑", {0, 1}: "→", {1, 0}: "↓", {0, -1}: "←"}
	if sign, ok := arrows[lesson.Cell{to[0] - from[0], to[1] - from[1]}]; ok {
		return sign
	}
	return "*"
}

// walls draws a grid as the statement does. A marked wall has a sign in its middle, or
// beside it if it is upright, so that one still sees whether it stands.
func (f *feedback) walls(s lesson.Scene) []string {
	roles := map[grader.Mark]grader.Role{}
	for _, m := range s.Marks {
		roles[fromNorthWest(m)] = m.Role
	}
	stands := func(c lesson.Cell, wall int) bool { walls, _ := s.At(c); return walls&wall != 0 }
	lines := []string{"   "}
	for j := range s.Grid[0] {
		lines[0] += fmt.Sprintf("%3d ", j)
	}
	lines[0] += " "
	for i := 0; i <= len(s.Grid); i++ {
		top, middle := "   ", f.paint(faint, fmt.Sprintf("%2d ", i))
		for j := 0; j <= len(s.Grid[0]); j++ {
			c, across, upright := lesson.Cell{i, j}, " ", " "
			if stands(c, lesson.North) || stands(lesson.Cell{i - 1, j}, lesson.South) {
				across = "-"
			}
			if stands(c, lesson.West) || stands(lesson.Cell{i, j - 1}, lesson.East) {
				upright = "|"
			}
			north, west := roles[grader.Mark{Row: i, Column: j, Wall: lesson.North}], roles[grader.Mark{Row: i, Column: j, Wall: lesson.West}]
			top += "+" + f.paint(frameOf(north).colour, across+cmp.Or(wallSign(north), across)+across)
			middle += f.paint(frameOf(west).colour, upright+cmp.Or(wallSign(west), " ")) + "  "
		}
		lines = append(lines, top, middle)
	}
	return lines[:len(lines)-1]
}

// fromNorthWest names a wall, without its role, after the cell below it or to its right.
func fromNorthWest(m grader.Mark) grader.Mark {
	switch m.Wall {
	case lesson.South:
		return grader.Mark{Row: m.Row + 1, Column: m.Column, Wall: lesson.North}
	case lesson.East:
		return grader.Mark{Row: m.Row, Column: m.Column + 1, Wall: lesson.West}
	}
	return grader.Mark{Row: m.Row, Column: m.Column, Wall: m.Wall}
}

func wallSign(role grader.Role) string {
	return map[grader.Role]string{grader.Faulty: "X", grader.Different: "?"}[role]
}
