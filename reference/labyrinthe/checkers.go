package labyrinthe

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// est_le_chemin accepts a path that leads from the start to the exit and
// repeats no cell. A maze has only one.
func est_le_chemin(lab [][]int, chemin [][2]int) error {
	if len(chemin) == 0 {
		return faultf("le chemin est vide", "the path is empty")
	}
	cells := map[[2]int]int{}
	for i, row := range lab {
		for j, content := range row {
			cells[[2]int{i, j}] = content
		}
	}
	if cells[chemin[0]] != entree {
		return faultf("le chemin commence en %s, qui n'est pas le départ",
			"the path begins at %s, which is not the start", at(chemin[0]))
	}
	for step := 1; step < len(chemin); step++ {
		from, to := chemin[step-1], chemin[step]
		content, inside := cells[to]
		switch {
		case !inside:
			return faultf("le pas %d sort du labyrinthe, en %s", "step %d leaves the maze, at %s", step, at(to))
		case content == mur:
			return faultf("le pas %d traverse un mur, en %s", "step %d goes through a wall, at %s", step, at(to))
		case slices.Contains(chemin[:step], to):
			return faultf("le pas %d repasse par %s", "step %d comes back to %s", step, at(to))
		case !shareASide(from, to):
			return faultf("le pas %d saute de %s à %s, qui n'ont pas de côté commun",
				"step %d jumps from %s to %s, which share no side", step, at(from), at(to))
		}
	}
	if last := chemin[len(chemin)-1]; cells[last] != sortie {
		return faultf("le chemin s'arrête en %s, qui n'est pas l'arrivée",
			"the path ends at %s, which is not the exit", at(last))
	}
	return nil
}

func shareASide(a, b [2]int) bool {
	down, right := b[0]-a[0], b[1]-a[1]
	return down*down+right*right == 1
}

// givenTrace is the beginning of the search on lab3, which the statement gives.
const givenTrace = "empiler (1, 0) (1, 1) (2, 1), dépiler, empiler (1, 2) (1, 3) (2, 3)"

// est_la_trace accepts the rest of the search on lab3, with or without the
// given beginning. Its feedback never tells the right operation.
func est_la_trace(trace string) error {
	given, got, want := operations(givenTrace), operations(trace), operations(trace_lab3())
	if len(got) >= len(given) && slices.Equal(got[:len(given)], given) {
		got = got[len(given):]
	}
	for k := range min(len(got), len(want)) {
		if got[k] != want[k] {
			return faultf("l'opération %d de la suite n'est pas la bonne", "operation %d of the rest is not the right one", k+1)
		}
	}
	switch {
	case len(got) < len(want):
		return faultf("la trace s'arrête avant l'arrivée", "the trace stops short of the exit")
	case len(got) > len(want):
		return faultf("la trace continue après l'arrivée", "the trace goes on past the exit")
	}
	return nil
}

// An operation is a push of a cell, or a pop.
type operation struct {
	push bool
	cell [2]int
}

// maxPops bounds the count in "dépiler 3 fois".
const maxPops = 100

// operations reads a trace in either language, whatever its case, layout and
// punctuation. Only the verbs count, each with the numbers that follow it on
// its line.
func operations(trace string) []operation {
	var all []operation
	verbs := strings.NewReplacer("empil", "\n+", "push", "\n+", "dépil", "\n-", "depil", "\n-", "pop", "\n-", "+", " ", "-", " ")
	for _, line := range strings.Split(verbs.Replace(strings.ToLower(trace)), "\n") {
		numbers := numbersIn(line)
		switch {
		case strings.HasPrefix(line, "+"):
			for ; len(numbers) >= 2; numbers = numbers[2:] {
				all = append(all, operation{true, [2]int{numbers[0], numbers[1]}})
			}
		case strings.HasPrefix(line, "-") && len(numbers) == 1: // how many times
			all = append(all, make([]operation, min(numbers[0], maxPops))...)
		case strings.HasPrefix(line, "-"): // alone, or with the cells that go
			all = append(all, make([]operation, max(1, len(numbers)/2))...)
		}
	}
	return all
}

func numbersIn(line string) []int {
	var numbers []int
	for _, digits := range strings.FieldsFunc(line, func(r rune) bool { return !unicode.IsDigit(r) }) {
		if n, err := strconv.Atoi(digits); err == nil {
			numbers = append(numbers, n)
		}
	}
	return numbers
}
