package soupe_de_nombres

// plateau_init_plusieurs_fois draws fois boards. Each draw gets its own copy of
// the cards, which it may shuffle or use up.
func plateau_init_plusieurs_fois(n, m int, cartes []int, fois int) [][][]int {
	plateaux := make([][][]int, fois)
	for k := range plateaux {
		paquet := append(make([]int, 0, len(cartes)), cartes...)
		plateaux[k] = plateau_init(n, m, paquet)
	}
	return plateaux
}
