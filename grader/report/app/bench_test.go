package app_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// BenchmarkMarking gives the time from a key to the next answer on screen, with the mark on
// disk, in a class of 400 students who each answer the three built-in exercises in their own words.
func BenchmarkMarking(b *testing.B) {
	u := newTeacher(newComputer(b))
	for _, path := range must(filepath.Glob("../../../exercises/_class/bruno-exemple/*.go")) {
		for i := range 400 {
			u.write(fmt.Sprintf("class/student %d/%s", i, filepath.Base(path)), strings.ReplaceAll(string(must(os.ReadFile(path))), "return `", fmt.Sprintf("return `%d ", i)))
		}
	}
	u.grade("notes", "class")
	u.visit(u.open("notes", "--no-browser").address + "mark")
	u.Await(b, `one("#mark")`)
	u.Value(b, `(addEventListener("keydown", () => (window.took = 0, window.began = performance.now()), true),
		addEventListener("arrive", () => requestAnimationFrame(() => setTimeout(() => window.took = performance.now() - began))))`)
	var times []float64
	for b.Loop() {
		before := u.text("#authors a")
		u.Type(b, "a")
		u.Await(b, `window.took`)
		if times = append(times, must(strconv.ParseFloat(u.Value(b, `took`), 64))); u.text("#authors a") == before {
			b.Fatal("the answer is the same:", u.text("#error"))
		}
	}
	slices.Sort(times)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(times[len(times)/2], "ms-median")
	b.ReportMetric(times[len(times)-1], "ms-worst")
}
