package soupe_de_nombres

// reponse_v is the card in row 1 and column 2 of the statement's board.
func reponse_v() int {
	return 6
}

// reponse_chaines gives the values of the statement's three lists, or -1 for
// one that is not a chain: e2 jumps from (1, 2) to (2, 0), and e3 leaves the board.
func reponse_chaines() (e1, e2, e3 int) {
	return 9 + 8 + 6 + 7, -1, -1
}
