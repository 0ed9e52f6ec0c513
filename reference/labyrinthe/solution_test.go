package labyrinthe

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

const (
	lab1 = "11111000001 10001010101 10101010101 10101010101 10101010101 20100010103 " +
		"11111110101 10001000101 10101011101 10111010001 10000011011"
	lab2 = "1111111 2000001 1111101 1010001 1010101 1000101 1111131"
	lab3 = "111111 200003 101011 111001"
)

func maze(rows string) [][]int {
	var lab [][]int
	for i, row := range strings.Fields(rows) {
		lab = append(lab, nil)
		for _, digit := range row {
			lab[i] = append(lab[i], int(digit-'0'))
		}
	}
	return lab
}

func TestRightValues(t *testing.T) {
	for name, c := range map[string]struct{ got, want any }{
		"place_depart":       {lab_apres_place_depart(maze(strings.Replace(lab2, "2", "1", 1))), maze(lab2)},
		"est_valide inside":  {est_valide(5, 2, 10, 10), true},
		"est_valide outside": {est_valide(-3, 4, 10, 10), false},
		"depart lab1":        {depart(maze(lab1)), [2]int{5, 0}},
		"depart lab2":        {depart(maze(lab2)), [2]int{1, 0}},
		"nb_cases_vides":     {[]int{nb_cases_vides(maze(lab1)), nb_cases_vides(maze(lab2)), nb_cases_vides(maze(lab3))}, []int{58, 19, 10}},
		"voisines inside":    {voisines(1, 1, maze("111 400 101")), [][2]int{{2, 1}, {1, 2}}},
		"voisines border":    {voisines(0, 1, maze("401 100 101")), [][2]int{{1, 1}}},
		"reponse_voisines":   {reponse_voisines(), [][2]int{{1, 1}, {2, 2}}},
		"which voisines has": {voisines(1, 2, maze("114 000 110")), [][2]int{{2, 2}, {1, 1}}},
		"solution lab1":      {len(solution(maze(lab1))), 29},
		"solution lab2":      {fmt.Sprint(solution(maze(lab2))), "[[1 0] [1 1] [1 2] [1 3] [1 4] [1 5] [2 5] [3 5] [4 5] [5 5] [6 5]]"},
		"solution lab3":      {len(solution(maze(lab3))), 6},
		"solution walled in": {len(solution(maze("2013"))), 0},
	} {
		if !reflect.DeepEqual(c.got, c.want) {
			t.Errorf("%s: got %v, want %v", name, c.got, c.want)
		}
	}
}

func TestTraceFollowsTheMethod(t *testing.T) {
	lab := maze(lab3)
	trace := readTrace(givenTrace + trace_lab3())
	stack := [][2]int{trace[0].cell}
	for k, op := range trace[1:] {
		top := stack[len(stack)-1]
		lab[top[0]][top[1]] = visitee
		free := voisines(top[0], top[1], lab)
		switch {
		case op.kind == push && len(free) > 0 && op.cell == free[0]:
			stack = append(stack, op.cell)
		case op.kind == pop && len(free) == 0:
			stack = stack[:len(stack)-1]
		default:
			t.Fatalf("operation %d is %v, where the free neighbours are %v", k+2, op, free)
		}
	}
	wantFault(t, est_le_chemin(maze(lab3), stack), "")
}

func TestRandomMazesAreTreesThatSolutionCrosses(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		lab := labyrinthe_au_hasard(generator(t))
		var untouched [][]int
		sides := 0
		for i, row := range lab {
			untouched = append(untouched, slices.Clone(row))
			for j, content := range row {
				if content != mur {
					sides += len(voisines(i, j, lab))
				}
			}
		}
		if cells := nb_cases_vides(lab); sides/2 != cells-1 {
			t.Fatalf("%v has %d cells and %d openings", lab, cells, sides/2)
		}
		if err := est_le_chemin(untouched, solution(lab)); err != nil {
			t.Fatalf("%v: %v", untouched, err)
		}
	})
}

func TestVoisinesAreTheFreeCellsThatShareASide(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		i, j, lab := case_au_hasard(generator(t))
		got := voisines(i, j, lab)
		for a, row := range lab {
			for b, content := range row {
				c := [2]int{a, b}
				want := shareASide([2]int{i, j}, c) && content != mur && content != visitee
				if slices.Contains(got, c) != want {
					t.Fatalf("voisines(%d, %d, %v) = %v is wrong about %v", i, j, lab, got, c)
				}
			}
		}
	})
}
