package main

import "fmt"

// somme additionne les nombres.
func somme(nombres []int) int {
	return 0 // à compléter
}

// diviseur renvoie un diviseur positif de n autre que 1 et n, ou 0 s'il n'y en a pas.
func diviseur(n int) int {
	return 0 // à compléter
}

// main sert à vos propres essais : elle n'est pas notée.
func main() {
	fmt.Println(somme([]int{1, 2, 3}), diviseur(15))
}

// pourquoi dit pourquoi la recherche se termine.
func pourquoi() string {
	return ""
}
