package main

func main() {
	// à compléter
}
