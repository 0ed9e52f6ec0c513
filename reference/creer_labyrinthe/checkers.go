package creer_labyrinthe

import (
	"slices"
	"strings"
)

// suit_la_methode accepts the walls of any maze that the statement's method can
// carve in the rectangle: on an odd side, either half may be the larger.
func suit_la_methode(n, m, ligne, colonne, haut, long int, murs [][]string) error {
	if len(murs) != n || slices.ContainsFunc(murs, func(row []string) bool { return len(row) != m }) {
		return faultf("la grille n'a plus ses %d lignes de %d cellules", "the grid no longer has %d rows of %d cells", n, m)
	}
	carved := rectangle{corner: [2]int{ligne, colonne}, size: [2]int{haut, long}}
	for i := range n {
		for j := range m {
			if err := grid(murs).checkCell([2]int{i, j}, carved); err != nil {
				return err
			}
		}
	}
	return grid(murs).checkRectangle(carved)
}

// The two axes, as indices of a position or of a size.
const (
	rows    = 0
	columns = 1
)

// A rectangle is a top left cell, and a number of rows and of columns.
type rectangle struct{ corner, size [2]int }

func (r rectangle) holds(c [2]int) bool {
	i, j := c[rows]-r.corner[rows], c[columns]-r.corner[columns]
	return 0 <= i && i < r.size[rows] && 0 <= j && j < r.size[columns]
}

// split parts the first k rows, or columns, from the others.
func (r rectangle) split(axis, k int) (first, second rectangle) {
	first, second = r, r
	first.size[axis] = k
	second.corner[axis] += k
	second.size[axis] -= k
	return first, second
}

// A grid holds the initials of each cell's standing walls.
type grid [][]string

func (g grid) stands(c [2]int, side string) bool {
	return strings.Contains(g[c[rows]][c[columns]], side)
}

// checkCell wants each open wall of c to be inside carved, and open on both sides.
func (g grid) checkCell(c [2]int, carved rectangle) error {
	for _, side := range []struct {
		name, opposite string
		down, right    int
	}{{"N", "S", -1, 0}, {"E", "O", 0, 1}, {"S", "N", 1, 0}, {"O", "E", 0, -1}} {
		if g.stands(c, side.name) {
			continue
		}
		beyond := [2]int{c[rows] + side.down, c[columns] + side.right}
		if !carved.holds(c) || !carved.holds(beyond) {
			return wall{c, side.name}.faultf("le mur %s de la cellule %s est ouvert, alors qu'il n'est pas à l'intérieur du rectangle",
				"wall %s of cell %s is open, though it is not inside the rectangle", side.name, at(c))
		}
		if g.stands(beyond, side.opposite) {
			return wall{c, side.name}.faultf("le mur entre %s et %s n'est ouvert que d'un côté",
				"the wall between %s and %s is open on one side only", at(c), at(beyond))
		}
	}
	return nil
}

// checkRectangle looks for the cut in the middle of r, then checks both halves.
func (g grid) checkRectangle(r rectangle) error {
	if min(r.size[rows], r.size[columns]) == 1 {
		return g.checkCorridor(r)
	}
	axis := rows
	french, english := "une moitié haute et une moitié basse, reliées seulement à l'ouest", "a top and a bottom half, joined only at the west end"
	if r.size[rows] < r.size[columns] {
		axis = columns
		french, english = "une moitié gauche et une moitié droite, reliées seulement au nord", "a left and a right half, joined only at the north end"
	}
	err := faultf("le rectangle de %d lignes et %d colonnes qui part de %s n'est pas coupé en "+french,
		"the rectangle of %d rows and %d columns that starts at %s is not cut into "+english,
		r.size[rows], r.size[columns], at(r.corner))
	for k := r.size[axis] / 2; k <= (r.size[axis]+1)/2; k++ {
		first, second := r.split(axis, k)
		if !g.hasOneDoor(second, axis) {
			continue
		}
		if err = g.checkRectangle(first); err == nil {
			err = g.checkRectangle(second)
		}
		if err == nil {
			break
		}
	}
	return err
}

// hasOneDoor reports whether the edge by which one enters r along axis is open
// at r's corner and nowhere else.
func (g grid) hasOneDoor(r rectangle, axis int) bool {
	side, along := [2]string{"N", "O"}[axis], 1-axis
	for c := r.corner; r.holds(c); c[along]++ {
		if g.stands(c, side) == (c == r.corner) {
			return false
		}
	}
	return true
}

func (g grid) checkCorridor(r rectangle) error {
	axis, side := rows, "S"
	if r.size[rows] == 1 {
		axis, side = columns, "E"
	}
	for c := r.corner; c[axis] < r.corner[axis]+r.size[axis]-1; c[axis]++ {
		if g.stands(c, side) {
			return wall{c, side}.faultf("le mur %s de la cellule %s barre encore le couloir qui part de %s",
				"wall %s of cell %s still blocks the corridor that starts at %s", side, at(c), at(r.corner))
		}
	}
	return nil
}

// est_le_dessin accepts the drawing whatever its indentation, trailing blanks
// and empty lines. Its feedback never shows the right drawing.
func est_le_dessin(dessin string) error {
	got, want := drawnLines(dessin), drawnLines(dessin_4x8())
	if len(got) != len(want) {
		return faultf("le dessin doit tenir en %d lignes de texte, et non %d",
			"the drawing must take %d lines of text, not %d", len(want), len(got))
	}
	for k := range want {
		if got[k] != want[k] {
			return faultf("la ligne %d du dessin n'est pas la bonne", "line %d of the drawing is not right", k+1)
		}
	}
	return nil
}

// drawnLines returns the lines that are not blank, trimmed. The no-break spaces
// of a word processor count as spaces.
func drawnLines(drawing string) []string {
	var lines []string
	for _, line := range strings.Split(strings.ReplaceAll(drawing, "\u00a0", " "), "\n") {
		if line = strings.TrimSpace(line); line != "" {
			lines = append(lines, line)
		}
	}
	return lines
}
