package page

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/bareme/bareme/grader/internal/lesson"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/result"
)

// Lengths in a figure, in pixels.
const (
	mazeCell  = 28
	boardCell = 44
	gutter    = 20 // for the numbers of the rows and columns
	inset     = 3  // between a cell and its mark
)

// A figure is a picture as SVG. Its legend says in words all that it marks,
// and each role has a shape of its own as well as a colour.
type figure struct {
	Label  lang.Text
	Box    string
	Width  int
	Shapes []shape
	Labels []label
	Legend []key

	scene lesson.Scene
	side  int // of a cell
}

// A shape is an SVG path.
type shape struct{ Class, Outline string }

type label struct {
	Class string
	X, Y  int
	Text  lang.Text
}

type key struct {
	lesson.Entry
	shape
}

// newFigure returns nil if there is nothing to draw.
func newFigure(p *result.Picture) *figure {
	s, ok := lesson.SceneOf(p)
	if !ok {
		return nil
	}
	f := &figure{scene: s, side: boardCell}
	if s.Kind == lesson.Maze {
		f.side = mazeCell
	}
	left, top := f.corner(s.First)
	right, bottom := f.corner(lesson.Cell{s.Last[0] + 1, s.Last[1] + 1})
	f.Width = right - left + gutter*3/2
	f.Box = fmt.Sprintf("%d %d %d %d", left-gutter, top-gutter, f.Width, bottom-top+gutter*3/2)
	f.Label = lang.T("The grid of this case. Rows: %d. Columns: %d.", "La grille de ce cas. Lignes : %d. Colonnes : %d.", len(s.Grid), len(s.Grid[0]))
	for i := s.First[0]; i <= s.Last[0]; i++ {
		f.write("index", left-gutter/2, i*f.side+f.side/2, i)
	}
	for j := s.First[1]; j <= s.Last[1]; j++ {
		f.write("index", j*f.side+f.side/2, top-gutter/2, j)
	}
	f.ground()
	f.path()
	f.marks()
	for _, entry := range s.Legend() {
		outline := sign(entry.Role, 2, 2, 12)
		if entry.Path {
			outline = "M1 8h14"
		}
		f.Legend = append(f.Legend, key{entry, shape{classOf(entry.Role), outline}})
	}
	return f
}

func (f *figure) corner(c lesson.Cell) (x, y int) { return c[1] * f.side, c[0] * f.side }

func (f *figure) write(class string, x, y, number int) {
	f.Labels = append(f.Labels, label{class, x, y, lang.Same(strconv.Itoa(number))})
}

func (f *figure) draw(class, outline string) {
	if outline != "" {
		f.Shapes = append(f.Shapes, shape{class, outline})
	}
}

func (f *figure) ground() {
	var ruled, solid, standing strings.Builder
	width, height := f.corner(lesson.Cell{len(f.scene.Grid), len(f.scene.Grid[0])})
	for y := 0; y <= height; y += f.side {
		fmt.Fprintf(&ruled, "M0 %dh%d", y, width)
	}
	for x := 0; x <= width; x += f.side {
		fmt.Fprintf(&ruled, "M%d 0v%d", x, height)
	}
	for i, row := range f.scene.Grid {
		for j, content := range row {
			switch x, y := f.corner(lesson.Cell{i, j}); {
			case f.scene.Kind == lesson.Walls:
				standing.WriteString(walls(content, x, y, f.side))
			case f.scene.Kind != lesson.Maze:
				f.write("", x+f.side/2, y+f.side/2, content)
			case content == result.MazeWall:
				solid.WriteString(square(x, y, f.side))
			case content != 0:
				f.Labels = append(f.Labels, label{"", x + f.side/2, y + f.side/2, lesson.Letter(content)})
			}
		}
	}
	f.draw("ruled", ruled.String())
	f.draw("solid", solid.String())
	f.draw("standing", standing.String())
}

// path joins the cells in order. On a board, where a chain may cross itself, it numbers them too.
func (f *figure) path() {
	var outline strings.Builder
	pen := 'M'
	for i, c := range f.scene.Path {
		if !f.scene.Shows(c) {
			pen = 'M'
			continue
		}
		x, y := f.corner(c)
		fmt.Fprintf(&outline, "%c%d %dh0", pen, x+f.side/2, y+f.side/2)
		pen = 'L'
		if f.scene.Kind != lesson.Maze && !slices.Contains(f.scene.Path[:i], c) {
			f.draw(classOf(f.scene.PathRole), circle(x+3*inset, y+3*inset, f.side-6*inset))
			f.write("rank", x+2*inset, y+2*inset+1, i+1)
		}
	}
	f.draw(classOf(f.scene.PathRole), outline.String())
}

func (f *figure) marks() {
	for _, m := range f.scene.Marks {
		c := lesson.Cell{m.Row, m.Column}
		if !f.scene.Shows(c) {
			continue
		}
		x, y := f.corner(c)
		if m.Wall == 0 {
			outline := sign(m.Role, x+inset, y+inset, f.side-2*inset)
			f.draw("halo", outline)
			f.draw(classOf(m.Role), outline)
			continue
		}
		half, size := f.side/2, f.side/3
		middle := map[int][2]int{lesson.North: {half, 0}, lesson.East: {f.side, half}, lesson.South: {half, f.side}, lesson.West: {0, half}}[m.Wall]
		f.draw(classOf(m.Role), sign(m.Role, x+middle[0]-size/2, y+middle[1]-size/2, size))
	}
}

func classOf(role result.Role) string { return "as-" + string(role) }

// sign outlines a role's mark within a square.
func sign(role result.Role, x, y, side int) string {
	switch role {
	case result.Faulty:
		return fmt.Sprintf("M%d %dl%[3]d %[3]dm0 -%[3]dl-%[3]d %[3]d", x, y, side)
	case result.Argument, result.Different:
		return circle(x, y, side)
	}
	return square(x, y, side)
}

func square(x, y, side int) string { return fmt.Sprintf("M%d %dh%[3]dv%[3]dh-%[3]dz", x, y, side) }

func circle(x, y, side int) string {
	return fmt.Sprintf("M%d %da%[3]d %[3]d 0 0 0 %[4]d 0a%[3]d %[3]d 0 0 0 -%[4]d 0", x, y+side/2, side/2, side)
}

func walls(standing, x, y, side int) string {
	var outline strings.Builder
	for _, w := range []struct {
		wall, x, y int
		along      rune
	}{{lesson.North, x, y, 'h'}, {lesson.East, x + side, y, 'v'}, {lesson.South, x, y + side, 'h'}, {lesson.West, x, y, 'v'}} {
		if standing&w.wall != 0 {
			fmt.Fprintf(&outline, "M%d %d%c%d", w.x, w.y, w.along, side)
		}
	}
	return outline.String()
}
