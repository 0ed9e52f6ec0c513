// Package creer_labyrinthe is the reference of the exercise on carving a maze
// by divide and conquer: its solution, checkers, generator and driver.
package creer_labyrinthe

import "embed"

// Source holds the files that make up the exercise's reference.go, and driver.go.
//
//go:embed given.go solution.go by_hand.go checkers.go fault.go generators.go driver.go
var Source embed.FS

// Funcs returns the oracles, checkers, generators and driver functions by name.
func Funcs() map[string]any {
	return map[string]any{
		"Labyrinthe.creer_labyrinthe": (*Labyrinthe).creer_labyrinthe,
		"dessin_4x8":                  dessin_4x8,

		"suit_la_methode": suit_la_methode,
		"est_le_dessin":   est_le_dessin,

		"rectangle_au_hasard": rectangle_au_hasard,

		"murs_apres_creer_labyrinthe": murs_apres_creer_labyrinthe,
	}
}
