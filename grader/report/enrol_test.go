package report

import (
	"slices"
	"testing"
)

func TestPairNeverGuessesBetweenNamesakes(t *testing.T) {
	w := func(id, name, participant, code string) work {
		return work{ID: id, Name: name, Participant: participant, Files: []workFile{{"tp.go", []byte(code)}}}
	}
	numbered := []work{w("Léa Un_1", "Léa Un", "1", "a"), w("Léa Un_2", "Léa Un", "2", "b")}
	plain := []work{w("Léa", "Léa", "", "a"), w("Léa.go", "Léa", "", "b")}
	for name, c := range map[string]struct {
		earlier, later []work
		want           []int
	}{
		"by number":            {numbered, []work{w("Léa Un_2", "Léa Un", "2", "a")}, []int{1}},
		"by name":              {numbered[:1], []work{w("UN_lea", "UN_lea", "", "c")}, []int{0}},
		"another number":       {numbered[:1], numbered[1:], []int{-1}},
		"either namesake":      {numbered, []work{w("Léa Un", "Léa Un", "", "c")}, []int{-1}},
		"by files":             {plain, []work{w("Léa", "Léa", "", "b")}, []int{1}},
		"an id alone":          {plain, []work{w("Léa", "Léa", "", "c")}, []int{-1}},
		"all namesakes, by id": {plain, []work{w("Léa", "Léa", "", "c"), w("Léa.go", "Léa", "", "d")}, []int{0, 1}},
	} {
		if got := pair(c.earlier, c.later); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}
