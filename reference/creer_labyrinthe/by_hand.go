package creer_labyrinthe

// dessin_4x8 is the maze that the method carves in 4 rows of 8 columns.
func dessin_4x8() string {
	return `
		+--+--+--+--+--+--+--+--+
		|                       |
		+  +--+  +--+  +--+  +--+
		|     |     |     |     |
		+  +--+--+--+  +--+--+--+
		|           |           |
		+  +--+  +--+  +--+  +--+
		|     |     |     |     |
		+--+--+--+--+--+--+--+--+
	`
}
