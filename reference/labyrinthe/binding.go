// Package labyrinthe is the reference of the exercise on finding the way
// through a maze: its solution, checkers, generators and driver.
package labyrinthe

import "embed"

// Source holds the files that make up the exercise's reference.go, and driver.go.
//
//go:embed solution.go by_hand.go checkers.go trace.go trace_lines.go trace_words.go fault.go generators.go driver.go
var Source embed.FS

// Funcs returns the oracles, checkers, generators and driver functions by name.
func Funcs() map[string]any {
	return map[string]any{
		"place_depart":     place_depart,
		"est_valide":       est_valide,
		"depart":           depart,
		"nb_cases_vides":   nb_cases_vides,
		"voisines":         voisines,
		"reponse_voisines": reponse_voisines,
		"trace_lab3":       trace_lab3,
		"solution":         solution,

		"est_la_trace":  est_la_trace,
		"est_le_chemin": est_le_chemin,

		"labyrinthe_au_hasard": labyrinthe_au_hasard,
		"case_au_hasard":       case_au_hasard,
		"long_couloir":         long_couloir,
		"bout_de_couloir":      bout_de_couloir,

		"lab_apres_place_depart": lab_apres_place_depart,
	}
}
