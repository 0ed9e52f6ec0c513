package book

import (
	"math"
	"math/rand/v2"
	"path"
	"strings"
	"testing"

	"github.com/bareme/bareme/grader/result"
)

func TestMark(t *testing.T) {
	for _, c := range []struct {
		scale            Scale
		score, max, want float64
	}{
		{Scale{OutOf: 20, Step: 0.01}, 2, 3, 13.33},
		{Scale{OutOf: 20, Step: 0.5}, 12.25, 20, 12.5},
		{Scale{OutOf: 20, Step: 0.1}, 1.15, 20, 1.2},
		{Scale{OutOf: 20, Step: 0.5, Up: true}, 12.01, 20, 12.5},
		{Scale{OutOf: 20, Step: 0.1, Up: true}, 42, 60, 14},
		{Scale{OutOf: 20, Step: 3, Up: true}, 19, 20, 20},
		{Scale{OutOf: 10, Step: 3}, 5, 5, 10},
		{Scale{OutOf: 30, Step: 0.01, Up: true}, 2.666666667, 4, 20},
		{Scale{OutOf: 30, Step: 4}, 1.333333333, 4, 12},
	} {
		if got := c.scale.Mark(result.Points{Score: c.score, Max: c.max}); got != c.want {
			t.Errorf("%v/%v on %+v is %v, want %v", c.score, c.max, c.scale, got, c.want)
		}
	}
}

func TestRescalingNeverDrifts(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	maxima := []float64{0.25, 0.7, 1, 1.5, 3, 7, 13, 20, 100}
	for range 2000 {
		first := maxima[random.IntN(len(maxima))]
		given := math.Floor(random.Float64()*first*100) / 100
		mark, most := given, first
		for range 10 {
			next := maxima[random.IntN(len(maxima))]
			mark, most = Rescale(mark, most, next), next
		}
		if back := Rescale(mark, most, first); back != given {
			t.Fatalf("%v/%v came back as %v", given, first, back)
		}
	}
}

func TestAnotherMaximumIsRoundedOnce(t *testing.T) {
	for scale, want := range map[Scale]float64{{OutOf: 20, Step: 0.01}: 66.67, {OutOf: 20, Step: 0.5}: 67.5, {OutOf: 100, Step: 1}: 67} {
		if got := scale.MarkOutOf(result.Points{Score: 10, Max: 15}, 100); got != want {
			t.Errorf("10/15 out of 100 on %+v is %v, want %v", scale, got, want)
		}
	}
}

func TestPagePathsAreSafeAndDistinct(t *testing.T) {
	seen := map[string]bool{}
	for _, id := range []string{"Éva", "eva", "../../eva", `C:\eva`, "CON", "", "…", strings.Repeat("李", 300)} {
		page := PagePath(id)
		if folder, name := path.Split(page); folder != pageFolder || len(name) > 100 || strings.ContainsAny(name, `\: `) || seen[page] {
			t.Errorf("the page of %q is %q", id, page)
		}
		seen[page] = true
	}
}
