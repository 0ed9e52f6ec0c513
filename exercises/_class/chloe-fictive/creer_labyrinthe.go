package main

import "fmt"

// ----- Code fourni -----

// Cellule : les clés de murs sont "N", "E", "S" et "O" (true si le mur est présent).
type Cellule struct {
	murs map[string]bool
}

type Labyrinthe struct {
	grille [][]Cellule
}

func nouvelle_cellule(murNord, murEst, murSud, murOuest bool) Cellule {
	return Cellule{murs: map[string]bool{"N": murNord, "E": murEst, "S": murSud, "O": murOuest}}
}

// nouveau_labyrinthe renvoie une grille dont chaque cellule a tous ses murs.
func nouveau_labyrinthe(haut, long int) *Labyrinthe {
	grille := make([][]Cellule, haut)
	for i := 0; i < haut; i++ {
		grille[i] = make([]Cellule, long)
		for j := 0; j < long; j++ {
			grille[i][j] = nouvelle_cellule(true, true, true, true)
		}
	}
	return &Labyrinthe{grille: grille}
}

// creer_passage ouvre, des deux côtés, le mur commun aux cellules (l1, c1) et (l2, c2).
func (l *Labyrinthe) creer_passage(l1, c1, l2, c2 int) {
	a := l.grille[l1][c1]
	b := l.grille[l2][c2]
	if l2 == l1-1 && c2 == c1 {
		a.murs["N"] = false
		b.murs["S"] = false
	} else if l2 == l1+1 && c2 == c1 {
		a.murs["S"] = false
		b.murs["N"] = false
	} else if l2 == l1 && c2 == c1+1 {
		a.murs["E"] = false
		b.murs["O"] = false
	} else if l2 == l1 && c2 == c1-1 {
		a.murs["O"] = false
		b.murs["E"] = false
	} else {
		panic("creer_passage : cellules non adjacentes")
	}
}

// dessine renvoie le dessin du labyrinthe, tel que l'énoncé les représente.
func (l *Labyrinthe) dessine() string {
	horizontal := map[bool]string{true: "--+", false: "  +"}
	vertical := map[bool]string{true: "|", false: " "}
	texte := "+"
	for _, cellule := range l.grille[0] {
		texte += horizontal[cellule.murs["N"]]
	}
	for _, cellules := range l.grille {
		milieu, bas := vertical[cellules[0].murs["O"]], "+"
		for _, cellule := range cellules {
			milieu += "  " + vertical[cellule.murs["E"]]
			bas += horizontal[cellule.murs["S"]]
		}
		texte += "\n" + milieu + "\n" + bas
	}
	return texte
}

// ----- Fin du code fourni -----

// creer_labyrinthe crée un labyrinthe de haut x long cellules à partir de (ligne, colonne).
func (l *Labyrinthe) creer_labyrinthe(ligne, colonne, haut, long int) {
	if haut == 1 {
		for k := 0; k < long-1; k++ {
			l.creer_passage(ligne, k, ligne, k+1)
		}
	} else if long == 1 {
		for k := 0; k < haut-1; k++ {
			l.creer_passage(k, colonne, k+1, colonne)
		}
	} else if haut >= long {
		h := haut / 2
		l.creer_labyrinthe(ligne, colonne, h, long)
		l.creer_labyrinthe(ligne+h, colonne, haut-h, long)
		l.creer_passage(ligne+h-1, colonne, ligne+h, colonne)
	} else {
		g := long / 2
		l.creer_labyrinthe(ligne, colonne, haut, g)
		l.creer_labyrinthe(ligne, colonne+g, haut, long-g)
		l.creer_passage(ligne, colonne+g-1, ligne, colonne+g)
	}
}

// dessin_4x8 renvoie le dessin trouvé à la main : remplacez par des espaces les murs qui s'ouvrent.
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

// main n'est pas notée : faites-y vos essais.
func main() {
	l := nouveau_labyrinthe(4, 2)
	// l.creer_labyrinthe(0, 0, 4, 2)
	fmt.Println(l.dessine())
}
