// Votre solution. Ce qu'elle affiche est ce que doivent afficher les programmes
// des élèves. « bareme pack » ne distribue pas ce fichier.
package main

import (
	"fmt"
	"math/rand/v2"
	"os"
)

func main() {
	var n int
	fmt.Scan(&n)
	if n == 0 {
		fmt.Println("aucune note")
		os.Exit(1)
	}
	total := 0.0
	for range n {
		var note float64
		fmt.Scan(&note)
		total += note
	}
	fmt.Println(total / float64(n))
}

// Un générateur renvoie l'entrée d'un cas. Il peut aussi renvoyer ses arguments,
// dans un []string, et ses fichiers, dans une map[string]string.
func notes_au_hasard(r *rand.Rand, n int) string {
	text := fmt.Sprintln(n)
	for range n {
		text += fmt.Sprintln(float64(r.IntN(41)) / 2)
	}
	return text
}
