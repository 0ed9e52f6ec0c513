package soupe_de_nombres

import (
	"math/rand/v2"
	"slices"
)

// highestCard is the largest number on a generated board.
const highestCard = 15

// position_au_hasard returns the size of a board and a position on it.
func position_au_hasard(r *rand.Rand, size int) (n, m, i, j int) {
	n, m = 2+r.IntN(size+3), 2+r.IntN(size+3)
	return n, m, r.IntN(n), r.IntN(m)
}

// chaine_au_hasard returns a board and a chain on it, which grow with size.
func chaine_au_hasard(r *rand.Rand, size int) (plateau [][]int, chaine [][2]int) {
	plateau = randomBoard(r, 2+r.IntN(size+1), 2+r.IntN(size+1))
	return plateau, randomChain(r, plateau, 2*size+1)
}

// partie_au_hasard returns a board and a target that can be reached. The board
// is a row or a column, where few chains exist even for a search that tries them all.
func partie_au_hasard(r *rand.Rand, size int) (plateau [][]int, cible int) {
	n, m := 1, size+2
	if r.IntN(2) == 0 {
		n, m = m, n
	}
	plateau = randomBoard(r, n, m)
	return plateau, chaine_evalue(plateau, randomChain(r, plateau, size+1))
}

func randomBoard(r *rand.Rand, n, m int) [][]int {
	board := make([][]int, n)
	for i := range board {
		for range m {
			board[i] = append(board[i], 1+r.IntN(highestCard))
		}
	}
	return board
}

// randomChain wanders over the board until it has length cards or is stuck.
func randomChain(r *rand.Rand, board [][]int, length int) [][2]int {
	n, m := len(board), len(board[0])
	chain := [][2]int{{r.IntN(n), r.IntN(m)}}
	for len(chain) < length {
		last := chain[len(chain)-1]
		free := slices.DeleteFunc(cartes_voisines(n, m, last[0], last[1]), func(c [2]int) bool {
			return slices.Contains(chain, c)
		})
		if len(free) == 0 {
			break
		}
		chain = append(chain, free[r.IntN(len(free))])
	}
	return chain
}
