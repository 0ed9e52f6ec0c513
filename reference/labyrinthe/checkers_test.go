package labyrinthe

import (
	"testing"

	"pgregory.net/rapid"
)

func TestEstLeChemin(t *testing.T) {
	for want, chemin := range map[string][][2]int{
		"":                           {{0, 0}, {0, 1}, {1, 1}, {1, 2}},
		"empty":                      nil,
		"begins at (1, 2)":           {{1, 2}, {1, 1}, {0, 1}, {0, 0}},
		"begins at (9, 9)":           {{9, 9}},
		"step 1 leaves the maze":     {{0, 0}, {-1, 0}},
		"step 2 goes through a wall": {{0, 0}, {0, 1}, {0, 2}, {1, 2}},
		"step 2 comes back":          {{0, 0}, {0, 1}, {0, 0}},
		"step 1 jumps":               {{0, 0}, {1, 1}, {1, 2}},
		"ends at (1, 1)":             {{0, 0}, {0, 1}, {1, 1}},
	} {
		wantFault(t, est_le_chemin(maze("201 103"), chemin), want)
	}
}

func TestCheckersRefuseNoise(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		chemin := [][2]int{{5, 0}}
		for range rapid.IntRange(0, 8).Draw(t, "steps") {
			chemin = append(chemin, [2]int{rapid.Int().Draw(t, "i"), rapid.Int().Draw(t, "j")})
		}
		if est_le_chemin(maze(lab1), chemin) == nil || est_la_trace("push"+rapid.String().Draw(t, "trace")) == nil {
			t.Fatal("accepted")
		}
	})
}
