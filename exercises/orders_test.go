package exercises

import (
	"os"
	"slices"
	"testing"

	"gopkg.in/yaml.v3"
)

// A searchCase is a case of explore.
type searchCase struct {
	board  [][]int
	target int
}

// Queueing append(chemin, x) without a copy loses only some chains, and which ones depends on the
// order of the neighbours. There are too many orders to grade, so that search is run here, compiled.
func TestEveryOrderOfNeighboursShowsAnAppendWithoutACopy(t *testing.T) {
	t.Parallel()
	cases := boardsOfTens(t)
	sides := [][2]int{{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}}
	if slices.ContainsFunc(cases, func(c searchCase) bool { return !c.isSolved(sides, slices.Clip) }) {
		t.Fatal("a target cannot be reached, even with a copy")
	}
	shared := func(chain [][2]int) [][2]int { return chain }
	permute(sides, 0, func() {
		// The board that showed it last comes first, since it will most often show it again.
		k := slices.IndexFunc(cases, func(c searchCase) bool { return !c.isSolved(sides, shared) })
		if k < 0 {
			t.Fatalf("no board shows it with the neighbours in the order %v", sides)
		}
		cases[0], cases[k] = cases[k], cases[0]
	})
}

// boardsOfTens reads the cases of explore whose target is five tens.
func boardsOfTens(t *testing.T) (cases []searchCase) {
	t.Helper()
	var suite struct {
		Questions []struct {
			Func  string
			Tests []struct{ Cases []struct{ Args []yaml.Node } }
		}
	}
	must(0, yaml.Unmarshal(must(os.ReadFile("_builtin/soupe_de_nombres/suite.yaml")), &suite))
	for _, q := range suite.Questions {
		for _, test := range q.Tests {
			for _, c := range test.Cases {
				if q.Func == "explore" && c.Args[1].Value == "50" {
					found := searchCase{target: 50}
					must(0, c.Args[0].Decode(&found.board))
					cases = append(cases, found)
				}
			}
		}
	}
	return cases
}

// isSolved searches chains of up to five cards breadth first, and tests each as it enters the queue.
// A search that waits until they leave it finds no more.
func (c searchCase) isSolved(sides [][2]int, prepare func([][2]int) [][2]int) bool {
	n, m := len(c.board), len(c.board[0])
	var queue [][][2]int
	for k := range n * m {
		if c.board[k/m][k%m] == 10 { // a chain that starts on a nine changes none of the others
			queue = append(queue, [][2]int{{k / m, k % m}})
		}
	}
	for k := 0; k < len(queue) && len(queue[k]) < 5; k++ {
		chain, sum := queue[k], 0
		for _, cell := range chain {
			sum += c.board[cell[0]][cell[1]]
		}
		for _, side := range sides {
			i, j := chain[len(chain)-1][0]+side[0], chain[len(chain)-1][1]+side[1]
			if sum < 10*len(chain) || i < 0 || i >= n || j < 0 || j >= m || slices.Contains(chain, [2]int{i, j}) {
				continue
			}
			if sum+c.board[i][j] == c.target {
				return true
			}
			queue = append(queue, append(prepare(chain), [2]int{i, j}))
		}
	}
	return false
}

// permute calls visit with the items from the kth on in each of their orders.
func permute(items [][2]int, k int, visit func()) {
	if k == len(items) {
		visit()
	}
	for i := k; i < len(items); i++ {
		items[k], items[i] = items[i], items[k]
		permute(items, k+1, visit)
		items[k], items[i] = items[i], items[k]
	}
}
