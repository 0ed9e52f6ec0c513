package creer_labyrinthe

import (
	"errors"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestSuitLaMethodeNamesTheFault(t *testing.T) {
	for _, c := range []struct {
		haut, long int // of the rectangle, at the origin of a 2 by 2 grid
		murs, want string
	}{
		{2, 2, "NO NES / SO NES", ""},
		{2, 2, "", "no longer has 2 rows"},
		{2, 2, "NO NES / SO", "no longer has 2 rows"},
		{2, 2, "NO NS / SO NES", "wall E of cell (0, 1) is open"},
		{1, 2, "NO NES / SO NES", "wall S of cell (0, 0) is open"},
		{2, 2, "NO NES / NSO NES", "one side only"},
		{2, 2, "NSO NE / NSO ES", "joined only at the west end"},
		{2, 2, "NO NE / SO ES", "joined only at the west end"},
		{2, 2, "NO NES / ESO NESO", "wall E of cell (1, 0) still blocks"},
		{2, 1, "NESO NESO / NESO NESO", "wall S of cell (0, 0) still blocks"},
	} {
		wantFault(t, suit_la_methode(2, 2, 0, 0, c.haut, c.long, walls(c.murs)), c.want)
	}
}

func TestSuitLaMethodeGivesTheWallAsData(t *testing.T) {
	for murs, want := range map[string]wall{
		"NO NS / SO NES":    {[2]int{0, 1}, "E"},
		"NO NES / NSO NES":  {[2]int{0, 0}, "S"},
		"NO NES / ESO NESO": {[2]int{1, 0}, "E"},
	} {
		var got wall
		if located, ok := errors.AsType[wallFault](suit_la_methode(2, 2, 0, 0, 2, 2, walls(murs))); ok {
			got.cell[rows], got.cell[columns], got.side = located.Wall()
		}
		if got != want {
			t.Errorf("%s: got %v, want %v", murs, got, want)
		}
	}
}

// carve follows the statement, and tosses a coin for the larger half at each cut.
func carve(t *rapid.T, murs [][]string, r rectangle) {
	axis := rows
	if r.size[rows] < r.size[columns] {
		axis = columns
	}
	if r.size[axis] == 1 {
		return
	}
	first, second := r.split(axis, (r.size[axis]+rapid.IntRange(0, 1).Draw(t, "coin"))/2)
	toggle(murs, second.corner, axis)
	carve(t, murs, first)
	carve(t, murs, second)
}

// toggle opens or closes, on both sides, the wall that comes before c along axis.
func toggle(murs [][]string, c [2]int, axis int) {
	for _, side := range strings.Split([2]string{"NS", "OE"}[axis], "") {
		if cell := &murs[c[0]][c[1]]; strings.Contains(*cell, side) {
			*cell = strings.Replace(*cell, side, "", 1)
		} else {
			*cell += side
		}
		c[axis]--
	}
}

func TestSuitLaMethodeAcceptsEitherHalfButNoOtherWall(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n, m, ligne, colonne, haut, long := rectangle_au_hasard(generator(t))
		murs := murs_apres_creer_labyrinthe(n, m, 0, 0, 1, 1)
		carve(t, murs, rectangle{[2]int{ligne, colonne}, [2]int{haut, long}})
		if err := suit_la_methode(n, m, ligne, colonne, haut, long, murs); err != nil {
			t.Fatalf("%v: %v", murs, err)
		}
		c := [2]int{rapid.IntRange(1, n-1).Draw(t, "i"), rapid.IntRange(1, m-1).Draw(t, "j")}
		toggle(murs, c, rapid.IntRange(rows, columns).Draw(t, "axis"))
		if suit_la_methode(n, m, ligne, colonne, haut, long, murs) == nil {
			t.Fatalf("%v is accepted with a wall of %v changed", murs, c)
		}
	})
}

func TestEstLeDessin(t *testing.T) {
	right := dessin_4x8()
	for dessin, want := range map[string]string{
		strings.NewReplacer("\t", "", "\n", "  \r\n\n").Replace(right): "",
		strings.ReplaceAll(right, " ", "\u00a0"):                       "",
		"":                                                             "9 lines of text, not 0",
		strings.Replace(right, "+  +", "+--+", 1):                      "line 3",
	} {
		wantFault(t, est_le_dessin(dessin), want)
	}
}
