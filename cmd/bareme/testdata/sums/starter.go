package main

func double(n int) int {
	panic("to do")
}

func quadruple(n int) int {
	panic("to do")
}

func why() string {
	return ""
}

func main() {}
