package main

func somme(nombres []int) (t int) {
	for _, x := range nombres {
		t += x
	}
	return t
}

func diviseur(n int) int {
	for d := n - 1; d > 1; d-- {
		if n%d == 0 {
			return d
		}
	}
	return 0
}

func pourquoi() string { return "d décroît ; il finit par valoir 1." }
