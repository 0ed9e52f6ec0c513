package soupe_de_nombres

import (
	"math/rand/v2"
	"slices"
	"testing"
)

var deck = []int{11, 12, 13, 14, 15, 16, 17, 18}

func TestPlateauInitDrawsAtRandom(t *testing.T) {
	boards := plateau_init_plusieurs_fois(2, 3, deck, manyDraws)
	wantFault(t, sont_tires_au_hasard(2, 3, deck, manyDraws, boards), "")

	twins := []int{5, 5, 7, 7, 7, 9}
	wantFault(t, sont_tires_au_hasard(3, 2, twins, 5, plateau_init_plusieurs_fois(3, 2, twins, 5)), "")
}

func TestSontTiresAuHasardJudgesEachBoard(t *testing.T) {
	for want, boards := range map[string][][][]int{
		"":                      {{{4, 9}, {4, 7}}},
		"1 boards, not 0":       nil,
		"rows is 0":             {nil},
		"row 1 is 1":            {{{4, 9}, {4}}},
		"not in the deck":       {{{4, 9}, {4, 0}}},
		"more 9s than the deck": {{{4, 9}, {4, 9}}},
	} {
		wantFault(t, sont_tires_au_hasard(2, 2, []int{4, 4, 7, 9}, 1, boards), want)
	}
}

func TestSontTiresAuHasardJudgesShuffles(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	// swaps exchanges each card from the second on with the one that pick chooses.
	swaps := func(cards []int, pick func(i int) int) {
		for i := 1; i < len(cards); i++ {
			j := pick(i)
			cards[i], cards[j] = cards[j], cards[i]
		}
	}
	fair := func(i int) int { return r.IntN(i + 1) }
	for _, c := range []struct {
		name, want string
		shuffle    func(cards []int)
	}{
		{"fair", "", func(cards []int) { swaps(cards, fair) }},
		{"biased", "", func(cards []int) { swaps(cards, func(int) int { return r.IntN(len(cards)) }) }},
		{"no card stays put", "", func(cards []int) { swaps(cards, r.IntN) }},
		{"none", "the same board", func([]int) {}},
		{"all but the first", "(0, 0) always gets card 11", func(cards []int) { swaps(cards[1:], fair) }},
		{"all but the last", "card 18 never comes up", func(cards []int) { swaps(cards[:7], fair) }},
		{"only those dealt", "card 17 never comes up", func(cards []int) { swaps(cards[:6], fair) }},
	} {
		t.Run(c.name, func(t *testing.T) {
			for range 100 {
				var boards [][][]int
				for range manyDraws {
					cards := slices.Clone(deck)
					c.shuffle(cards)
					boards = append(boards, [][]int{cards[:3], cards[3:6]})
				}
				wantFault(t, sont_tires_au_hasard(2, 3, deck, manyDraws, boards), c.want)
			}
		})
	}
}

func TestEstUnePlusCourteChaine(t *testing.T) {
	for _, c := range []struct {
		target int
		chain  [][2]int
		want   string
	}{
		{27, [][2]int{{2, 0}, {1, 0}, {0, 1}}, ""},
		{5, nil, ""},
		{5, [][2]int{}, ""},
		{5, [][2]int{{0, 0}}, "worth 6, not 5"},
		{27, nil, "one of value 27 exists"},
		{27, [][2]int{{0, 0}, {0, 1}, {1, 2}, {2, 2}}, "one of 3 cards exists"},
		{14, [][2]int{{0, 0}, {1, 0}}, "a single card"},
		{27, [][2]int{{2, 0}, {2, 3}}, "jumps from (2, 0) to (2, 3)"},
		{19, [][2]int{{0, 0}, {0, 1}, {0, 0}}, "through (0, 0) twice"},
		{27, [][2]int{{-1, 1 << 30}}, "off the board"},
	} {
		wantFault(t, est_une_plus_courte_chaine(example, c.target, c.chain), c.want)
	}
}
