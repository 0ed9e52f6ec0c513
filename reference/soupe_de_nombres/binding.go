// Package soupe_de_nombres is the reference of the exercise on searching a board
// of cards breadth first: its solution, checkers, generators and driver.
package soupe_de_nombres

import "embed"

// Source holds the files that make up the exercise's reference.go, and driver.go.
//
//go:embed given.go solution.go by_hand.go checkers.go fault.go generators.go driver.go
var Source embed.FS

// Funcs returns the oracles, checkers, generators and driver functions by name.
func Funcs() map[string]any {
	return map[string]any{
		"reponse_v":       reponse_v,
		"plateau_init":    plateau_init,
		"cartes_voisines": cartes_voisines,
		"reponse_chaines": reponse_chaines,
		"chaine_evalue":   chaine_evalue,
		"explore":         explore,
		"explore_tous":    explore_tous,

		"sont_tires_au_hasard":       sont_tires_au_hasard,
		"est_une_plus_courte_chaine": est_une_plus_courte_chaine,

		"position_au_hasard": position_au_hasard,
		"chaine_au_hasard":   chaine_au_hasard,
		"partie_au_hasard":   partie_au_hasard,

		"plateau_init_plusieurs_fois": plateau_init_plusieurs_fois,
	}
}
