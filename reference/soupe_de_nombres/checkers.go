package soupe_de_nombres

import "slices"

// manyDraws is the number of boards from which chance itself is judged.
//
// A case with that many must lay out at least three quarters of the deck, whose
// cards must differ. A fair shuffle of 8 to 16 cards then fails with a probability
// under 16·(1/4)^40 + 16·(1/8)^39, about 1e-23; and a biased one, in which a card
// comes up or a cell changes only every other time, under 32·(1/2)^39, about
// 6e-11. Bias is no fault: the statement does not ask for equal chances.
const manyDraws = 40

// sont_tires_au_hasard accepts boards of n rows of m cards, drawn without
// replacement. Given many, it wants every card to come up and every cell to vary.
func sont_tires_au_hasard(n, m int, cartes []int, fois int, plateaux [][][]int) error {
	if len(plateaux) != fois {
		return faultf("il faut %d plateaux, et non %d", "there must be %d boards, not %d", fois, len(plateaux))
	}
	for _, board := range plateaux {
		if err := checkSize(n, m, board); err != nil {
			return err
		}
		if err := checkCards(cartes, board); err != nil {
			return err
		}
	}
	if fois < manyDraws {
		return nil
	}
	return checkVariety(cartes, plateaux)
}

func checkSize(n, m int, board [][]int) error {
	if len(board) != n {
		return faultf("le nombre de lignes du plateau est %d au lieu de %d",
			"the board's number of rows is %d instead of %d", len(board), n)
	}
	for i, row := range board {
		if len(row) != m {
			return faultf("la longueur de la ligne %d est %d au lieu de %d",
				"the length of row %d is %d instead of %d", i, len(row), m)
		}
	}
	return nil
}

func checkCards(deck []int, board [][]int) error {
	left := map[int]int{}
	for _, card := range deck {
		left[card]++
	}
	for _, card := range slices.Concat(board...) {
		switch copies, known := left[card]; {
		case !known:
			return faultf("le plateau %v contient un %d, qui n'est pas dans le paquet",
				"the board %v holds a %d, which is not in the deck", board, card)
		case copies == 0:
			return faultf("le plateau %v contient plus de %d que le paquet : une carte a servi deux fois",
				"the board %v holds more %ds than the deck: a card was used twice", board, card)
		}
		left[card]--
	}
	return nil
}

func checkVariety(deck []int, boards [][][]int) error {
	drawn, varies := map[int]bool{}, map[[2]int]bool{}
	first := boards[0]
	for _, board := range boards {
		for i, row := range board {
			for j, card := range row {
				drawn[card] = true
				if card != first[i][j] {
					varies[[2]int{i, j}] = true
				}
			}
		}
	}
	if len(varies) == 0 {
		return faultf("les %d tirages donnent tous le même plateau", "all %d draws give the same board", len(boards))
	}
	for i, row := range first {
		for j, card := range row {
			if c := [2]int{i, j}; !varies[c] {
				return faultf("en %d tirages, la position %s reçoit toujours la carte %d",
					"in %d draws, position %s always gets card %d", len(boards), at(c), card)
			}
		}
	}
	for _, card := range deck {
		if !drawn[card] {
			return faultf("en %d tirages, la carte %d ne sort jamais", "in %d draws, card %d never comes up", len(boards), card)
		}
	}
	return nil
}

// est_une_plus_courte_chaine accepts any shortest chain of value cible, and no
// chain at all when there is none.
func est_une_plus_courte_chaine(plateau [][]int, cible int, chaine [][2]int) error {
	if len(chaine) > 0 {
		if err := checkChain(plateau, cible, chaine); err != nil {
			return err
		}
	}
	switch shortest := len(explore(plateau, cible)); {
	case len(chaine) == shortest:
		return nil
	case len(chaine) == 0:
		return faultf("aucune chaîne n'est renvoyée, alors qu'il en existe une de valeur %d",
			"no chain is returned, though one of value %d exists", cible)
	case shortest == 1:
		return faultf("la chaîne est valide, mais une seule carte suffit", "the chain is valid, but a single card is enough")
	default:
		return faultf("la chaîne est valide, mais il en existe une de %d cartes",
			"the chain is valid, but one of %d cards exists", shortest)
	}
}

func checkChain(board [][]int, target int, chain [][2]int) error {
	cards := map[[2]int]int{}
	for i, row := range board {
		for j, card := range row {
			cards[[2]int{i, j}] = card
		}
	}
	value := 0
	for k, c := range chain {
		card, onBoard := cards[c]
		switch {
		case !onBoard:
			return faultf("la position %s est hors du plateau", "position %s is off the board", at(c))
		case slices.Contains(chain[:k], c):
			return faultf("la chaîne passe deux fois par %s", "the chain goes through %s twice", at(c))
		case k > 0 && !touch(chain[k-1], c):
			return faultf("la chaîne saute de %s à %s, qui ne sont pas voisines",
				"the chain jumps from %s to %s, which are not neighbours", at(chain[k-1]), at(c))
		}
		value += card
	}
	if value != target {
		return faultf("la chaîne vaut %d, et non %d", "the chain is worth %d, not %d", value, target)
	}
	return nil
}

// touch reports whether two cards share a side or a corner.
func touch(a, b [2]int) bool {
	down, right := b[0]-a[0], b[1]-a[1]
	return down*down+right*right <= 2
}
