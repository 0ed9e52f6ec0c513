package creer_labyrinthe

import (
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// walls reads a grid such as "NSO NES / NSO NES".
func walls(text string) [][]string {
	var murs [][]string
	for row := range strings.SplitSeq(text, "/") {
		murs = append(murs, strings.Fields(row))
	}
	return murs
}

func TestRightValues(t *testing.T) {
	for want, got := range map[string][][]string{
		"NESO":                          murs_apres_creer_labyrinthe(1, 1, 0, 0, 1, 1),
		"NESO NESO NESO / NESO NSO NES": murs_apres_creer_labyrinthe(2, 3, 1, 1, 1, 2),
		"NESO / NEO / EO / ESO":         murs_apres_creer_labyrinthe(4, 1, 1, 0, 3, 1),
		"NO NES / SO NES":               murs_apres_creer_labyrinthe(2, 2, 0, 0, 2, 2),
	} {
		if !reflect.DeepEqual(got, walls(want)) {
			t.Errorf("got %v, want %s", got, want)
		}
	}
}

func TestDrawingIsWhatTheMethodCarves(t *testing.T) {
	drawing := strings.Repeat("+--", 8) + "+"
	for _, row := range murs_apres_creer_labyrinthe(4, 8, 0, 0, 4, 8) {
		middle, bottom := "\n|", "\n+"
		for _, cell := range row {
			middle += map[bool]string{true: "  |", false: "   "}[strings.Contains(cell, "E")]
			bottom += map[bool]string{true: "--+", false: "  +"}[strings.Contains(cell, "S")]
		}
		drawing += middle + bottom
	}
	wantFault(t, est_le_dessin(drawing), "")
}

func TestCreerPassageIsSymmetric(t *testing.T) {
	for _, c := range [][2]int{{0, 1}, {1, 0}, {1, 2}, {2, 1}} {
		there, back := nouveau_labyrinthe(3, 3), nouveau_labyrinthe(3, 3)
		there.creer_passage(1, 1, c[0], c[1])
		back.creer_passage(c[0], c[1], 1, 1)
		if !reflect.DeepEqual(there, back) || reflect.DeepEqual(there, nouveau_labyrinthe(3, 3)) {
			t.Errorf("to %v: %v; from it: %v", c, there, back)
		}
	}
}

func TestCreerPassageRefusesADiagonal(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("no panic")
		}
	}()
	nouveau_labyrinthe(2, 2).creer_passage(0, 0, 1, 1)
}

// A perfect maze is a tree: it is all of a piece, with one passage fewer than it has cells.
func TestMazesArePerfect(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n, m, ligne, colonne, haut, long := rectangle_au_hasard(generator(t))
		murs := murs_apres_creer_labyrinthe(n, m, ligne, colonne, haut, long)
		if err := suit_la_methode(n, m, ligne, colonne, haut, long, murs); err != nil {
			t.Fatal(err)
		}
		seen, openings := map[[2]int]bool{}, 0
		var visit func(c [2]int)
		visit = func(c [2]int) {
			seen[c] = true
			for side, d := range map[string][2]int{"N": {-1, 0}, "E": {0, 1}, "S": {1, 0}, "O": {0, -1}} {
				if grid(murs).stands(c, side) {
					continue
				}
				openings++
				if next := [2]int{c[0] + d[0], c[1] + d[1]}; !seen[next] {
					visit(next)
				}
			}
		}
		visit([2]int{ligne, colonne})
		if len(seen) != haut*long || openings/2 != haut*long-1 {
			t.Fatalf("%d cells reached by %d passages in %v", len(seen), openings/2, murs)
		}
	})
}
