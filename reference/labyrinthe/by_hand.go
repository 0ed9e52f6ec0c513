package labyrinthe

// reponse_voisines is voisines(1, 2, lab), where the rows of lab are 114, 000 and 110.
func reponse_voisines() [][2]int {
	return [][2]int{{1, 1}, {2, 2}}
}

// trace_lab3 is what the search does on lab3 once it has reached (2, 3).
func trace_lab3() string {
	return `
		empiler (3, 3)
		empiler (3, 4)
		dépiler
		dépiler
		dépiler
		empiler (1, 4)
		empiler (1, 5)
	`
}
