package soupe_de_nombres

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

var example = [][]int{{6, 7, 11, 6}, {8, 14, 6, 7}, {12, 9, 8, 15}}

func TestRightValues(t *testing.T) {
	lengths := map[int]int{}
	for _, chain := range explore_tous(example, 27) {
		lengths[len(chain)]++
	}
	for name, c := range map[string]struct{ got, want any }{
		"reponse_v":       {reponse_v(), example[1][2]},
		"a corner":        {cartes_voisines(3, 4, 0, 0), [][2]int{{0, 1}, {1, 0}, {1, 1}}},
		"an edge":         {len(cartes_voisines(3, 4, 2, 1)), 5},
		"inside":          {len(cartes_voisines(3, 4, 1, 2)), 8},
		"reponse_chaines": {fmt.Sprint(reponse_chaines()), "30 -1 -1"},
		"chaine_evalue":   {chaine_evalue(example, [][2]int{{0, 0}, {0, 1}, {1, 2}, {2, 2}}), 27},
		"explore":         {len(explore(example, 27)), 3},
		"explore, none":   {explore(example, 5) == nil, true},
		"explore_tous":    {lengths, map[int]int{3: 20, 4: 20}},
	} {
		if !reflect.DeepEqual(c.got, c.want) {
			t.Errorf("%s: got %v, want %v", name, c.got, c.want)
		}
	}
	wantFault(t, checkChain(example, 30, [][2]int{{2, 1}, {1, 0}, {0, 0}, {0, 1}}), "")
	wantFault(t, checkChain(example, 0, [][2]int{{1, 1}, {1, 2}, {2, 0}}), "jumps")
	wantFault(t, checkChain(example, 0, [][2]int{{0, 2}, {0, 3}, {1, 4}}), "off the board")
}

// On a board of ones, the chains of value k are those of k cards.
func TestNumberOfChains(t *testing.T) {
	for size, want := range map[[2]int]int{{2, 2}: 64, {2, 3}: 476, {2, 4}: 2904, {3, 3}: 10305} {
		ones, got := slices.Repeat([][]int{slices.Repeat([]int{1}, size[1])}, size[0]), 0
		for k := range size[0] * size[1] {
			got += len(explore_tous(ones, k+1))
		}
		if got != want {
			t.Errorf("%v has %d chains, want %d", size, got, want)
		}
	}
}

func TestQueue(t *testing.T) {
	f := file_init()
	file_ajoute(f, [][2]int{{1, 1}})
	file_ajoute(f, [][2]int{{2, 2}})
	if got := fmt.Sprint(file_est_vide(f), file_retire(f), file_retire(f), file_est_vide(f)); got != "false [[1 1]] [[2 2]] true" {
		t.Error(got)
	}
	defer func() {
		if recover() == nil {
			t.Error("an empty queue gave a chain")
		}
	}()
	file_retire(f)
}

func TestCartesVoisinesAreThoseThatTouch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n, m, i, j := position_au_hasard(generator(t))
		var want [][2]int
		for k := range n * m {
			if c := [2]int{k / m, k % m}; c != [2]int{i, j} && touch(c, [2]int{i, j}) {
				want = append(want, c)
			}
		}
		if got := cartes_voisines(n, m, i, j); !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func TestSearchesFindAKnownChain(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r, size := generator(t)
		board, known := chaine_au_hasard(r, min(size, 2))
		target := chaine_evalue(board, known)
		shortest, all := explore(board, target), map[string]bool{}
		for _, chain := range explore_tous(board, target) {
			if err := checkChain(board, target, chain); err != nil || len(chain) < len(shortest) || all[fmt.Sprint(chain)] {
				t.Fatalf("%v is invalid (%v), shorter than %v, or there twice", chain, err, shortest)
			}
			all[fmt.Sprint(chain)] = true
		}
		reverse := slices.Clone(known)
		slices.Reverse(reverse)
		for _, chain := range [][][2]int{known, reverse, shortest} {
			if !all[fmt.Sprint(chain)] {
				t.Fatalf("%v is not among the chains of value %d on %v", chain, target, board)
			}
		}
	})
}

func TestRandomGamesCanBeWon(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		if board, target := partie_au_hasard(generator(t)); explore(board, target) == nil {
			t.Fatalf("no chain of value %d on %v", target, board)
		}
	})
}
