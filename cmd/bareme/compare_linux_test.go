package main

import (
	"fmt"
	"math/rand/v2"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/tools/txtar"

	"github.com/bareme/bareme/exercises"
)

// BenchmarkCompare runs the command on all three exercises. Each file is a disguise of one among 25,
// so a large class has a great many pairs to flag.
func BenchmarkCompare(b *testing.B) {
	for _, students := range []int{35, 1000} {
		b.Run(fmt.Sprint(students), func(b *testing.B) {
			var files []txtar.File
			random := rand.New(rand.NewPCG(1, 2))
			for _, exercise := range exercises.Names() {
				starter := starterOf(b, exercise)
				origins := slices.DeleteFunc(archived(b, unrelatedWorks), func(f txtar.File) bool { return !strings.HasSuffix(f.Name, "/"+exercise+".go") })
				for i := range students {
					code := disguise(b, starter, origins[i%len(origins)].Data, random)
					files = append(files, txtar.File{Name: path.Join("students", fmt.Sprint("s", i), exercise+".go"), Data: code})
				}
			}
			class, peak, cpu := classOf(b, files), 0.0, 0.0
			for b.Loop() {
				cmd := exec.Command("bareme", "compare", class, "--json", "--out", filepath.Join(b.TempDir(), "copies.html"))
				if err := cmd.Run(); err != nil {
					b.Fatal(err)
				}
				cpu += (cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()).Seconds()
				peak = max(peak, float64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)/1024)
			}
			b.ReportMetric(cpu/float64(b.N), "cpu-s/op")
			b.ReportMetric(peak, "peak-MiB")
		})
	}
}
