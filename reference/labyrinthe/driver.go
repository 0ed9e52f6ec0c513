package labyrinthe

// lab_apres_place_depart returns lab as place_depart leaves it.
func lab_apres_place_depart(lab [][]int) [][]int {
	place_depart(lab)
	return lab
}
