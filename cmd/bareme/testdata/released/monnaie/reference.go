// Votre solution. Chaque fonction donne les réponses attendues de la fonction
// de l'élève qui porte le même nom. « bareme pack » ne distribue pas ce fichier.
package main

import (
	"fmt"
	"math/rand/v2"
)

func somme(nombres []int) int {
	total := 0
	for _, x := range nombres {
		total += x
	}
	return total
}

func diviseur(n int) int {
	for d := 2; d < n; d++ {
		if n%d == 0 {
			return d
		}
	}
	return 0
}

// Un générateur renvoie les arguments d'un cas. taille va de 1 au count de la
// suite, pour que l'échec montré à l'élève soit un petit cas.
func nombres_au_hasard(r *rand.Rand, taille int) []int {
	nombres := make([]int, taille)
	for i := range nombres {
		nombres[i] = r.IntN(41) - 20
	}
	return nombres
}

// Un vérificateur reçoit les arguments, puis la réponse de l'élève. Il renvoie
// nil si elle est juste, et sinon ce que l'élève lira.
func est_un_diviseur(n, reponse int) error {
	switch {
	case reponse == 0 && diviseur(n) == 0:
		return nil
	case reponse == 0:
		return fmt.Errorf("%d a bien un diviseur autre que 1 et lui-même", n)
	case reponse <= 1 || reponse >= n:
		return fmt.Errorf("%d n'est pas strictement entre 1 et %d", reponse, n)
	case n%reponse != 0:
		return fmt.Errorf("%d ne divise pas %d", reponse, n)
	}
	return nil
}
