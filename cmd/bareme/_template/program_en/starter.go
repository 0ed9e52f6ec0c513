package main

func main() {
	// to do
}
