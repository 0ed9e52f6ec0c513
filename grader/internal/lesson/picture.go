package lesson

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/result"
)

const maxListed = 8 // cells named in one line of a legend

// The kinds of a picture that are not a plain board.
const (
	Maze  = "maze"
	Walls = "walls"
)

// The walls of a cell.
const (
	North = 1 << iota
	East
	South
	West
)

// A Cell is a row and a column.
type Cell = [2]int

// A Scene is a picture that can be drawn.
type Scene struct {
	*result.Picture
	// First and Last are the corners to draw: those of the grid, or one further to show a mark just outside.
	First, Last Cell
}

// SceneOf reports false if there is no picture, or if its grid is not a rectangle.
func SceneOf(p *result.Picture) (Scene, bool) {
	if p == nil || len(p.Grid) == 0 || slices.ContainsFunc(p.Grid, func(row []int) bool { return len(row) != len(p.Grid[0]) || len(row) == 0 }) {
		return Scene{}, false
	}
	size := Cell{len(p.Grid), len(p.Grid[0])}
	s := Scene{Picture: p, Last: Cell{size[0] - 1, size[1] - 1}}
	for _, m := range p.Marks {
		if m.Row >= -1 && m.Row <= size[0] && m.Column >= -1 && m.Column <= size[1] && p.Kind != Walls {
			s.First = Cell{min(s.First[0], m.Row), min(s.First[1], m.Column)}
			s.Last = Cell{max(s.Last[0], m.Row), max(s.Last[1], m.Column)}
		}
	}
	return s, true
}

// At returns what a cell holds, and whether it is on the grid.
func (s Scene) At(c Cell) (int, bool) {
	if c[0] < 0 || c[0] >= len(s.Grid) || c[1] < 0 || c[1] >= len(s.Grid[0]) {
		return 0, false
	}
	return s.Grid[c[0]][c[1]], true
}

// Shows reports whether a cell is within the drawing.
func (s Scene) Shows(c Cell) bool {
	return c[0] >= s.First[0] && c[0] <= s.Last[0] && c[1] >= s.First[1] && c[1] <= s.Last[1]
}

// Letter is what is written in a maze's cell.
func Letter(content int) lang.Text {
	switch content {
	case result.MazeStart:
		return lang.T("S", "D")
	case result.MazeExit:
		return lang.T("E", "A")
	case result.MazeVisited:
		return lang.Same("~")
	}
	return lang.Text{}
}

// An Entry is one line of a legend. Together they say in words all that is marked.
type Entry struct {
	Role result.Role // empty for the letters of a maze
	Path bool
	Text lang.Text
}

// Legend explains what is on the picture.
func (s Scene) Legend() []Entry {
	var legend []Entry
	if letters := s.letters(); letters != (lang.Text{}) {
		legend = append(legend, Entry{Text: letters})
	}
	if len(s.Path) > 0 {
		legend = append(legend, Entry{s.PathRole, true, labelled(s.pathName(), list(namesOf(s.Path), " → "))})
	}
	for _, role := range []result.Role{result.Argument, result.Returned, result.Faulty, result.Omitted, result.Different} {
		var names []string
		for _, m := range s.Marks {
			if m.Role == role {
				names = append(names, nameOf(m))
			}
		}
		if len(names) > 0 {
			legend = append(legend, Entry{role, false, labelled(s.markName(role), list(slices.Compact(names), ", "))})
		}
	}
	return legend
}

func (s Scene) letters() (text lang.Text) {
	names := []lang.Text{result.MazeStart: lang.T("start", "départ"), result.MazeExit: lang.T("exit", "arrivée"), result.MazeVisited: lang.T("visited", "visitée")}
	for content := result.MazeStart; content <= result.MazeVisited && s.Kind == Maze; content++ {
		if !slices.Contains(slices.Concat(s.Grid...), content) {
			continue
		}
		if entry := labelled(Letter(content), names[content]); text == (lang.Text{}) {
			text = entry
		} else {
			text = lang.T("%s, %s", "%s, %s", text, entry)
		}
	}
	return text
}

func (s Scene) pathName() lang.Text {
	maze := s.Kind == Maze
	switch {
	case s.PathRole == result.Argument && maze:
		return lang.T("the path given", "le chemin donné")
	case s.PathRole == result.Argument:
		return lang.T("the chain given", "la chaîne donnée")
	case s.PathRole == result.Omitted:
		return lang.T("missing from your answer", "manque à votre réponse")
	case s.PathRole == result.Faulty:
		return lang.T("should not be in your answer", "en trop dans votre réponse")
	case maze:
		return lang.T("your path", "votre chemin")
	}
	return lang.T("your chain", "votre chaîne")
}

func (s Scene) markName(role result.Role) lang.Text {
	switch {
	case role == result.Argument:
		return lang.T("the cell given", "la case donnée")
	case role == result.Returned:
		return lang.T("in your answer", "dans votre réponse")
	case role == result.Omitted:
		return lang.T("missing from your answer", "manque à votre réponse")
	case role == result.Different:
		return lang.T("not as in the model answer (which may not be the only right one)", "autrement dans le corrigé (qui n'est pas toujours la seule bonne réponse)")
	case len(s.Path) > 0 && s.PathRole == result.Returned:
		return lang.T("it goes wrong here", "l'erreur est ici")
	}
	return lang.T("wrong", "incorrect")
}

func labelled(label, text lang.Text) lang.Text { return lang.T("%s: %s", "%s : %s", label, text) }

func namesOf(cells []Cell) []string {
	names := make([]string, len(cells))
	for i, c := range cells {
		names[i] = nameOf(result.Mark{Row: c[0], Column: c[1]})
	}
	return names
}

// nameOf writes a cell as the statements do, and a wall as the two cells that it parts.
func nameOf(m result.Mark) string {
	here := fmt.Sprintf("(%d, %d)", m.Row, m.Column)
	step, isWall := map[int]Cell{North: {-1, 0}, East: {0, 1}, South: {1, 0}, West: {0, -1}}[m.Wall]
	if !isWall {
		return here
	}
	return fmt.Sprintf("%s|(%d, %d)", here, m.Row+step[0], m.Column+step[1])
}

// list keeps the start and the end of a long list.
func list(names []string, separator string) lang.Text {
	if len(names) > maxListed {
		names = slices.Concat(names[:maxListed/2], []string{"…"}, names[len(names)-maxListed/2+1:])
	}
	return lang.Same(strings.Join(names, separator))
}
