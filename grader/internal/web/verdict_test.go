package web_test

import (
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/bareme/bareme/exercises"
	"github.com/bareme/bareme/grader"
	"github.com/bareme/bareme/grader/internal/browsertest"
	"github.com/bareme/bareme/grader/internal/page"
	"github.com/bareme/bareme/grader/internal/web"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/submission"
)

// agree checks some work in the page, and holds all that it shows against what
// a worker process makes of the same pack, as bareme check does. It returns the statuses.
func (s student) agree(t *testing.T, g *grader.Grader, files ...submission.File) string {
	t.Helper()
	s.write(t, files...)
	s.Click(t, "#check")
	work := submission.Of(files...)
	result := must(g.Grade(t.Context(), work))
	want, _, err := page.Feedback(result, work.Files, lang.English)
	if err != nil {
		t.Fatal(err)
	}
	s.Await(t, `one("#stop").disabled`)
	s.Expect(t, `one("#status").innerText.startsWith("Checked") || one("#status").innerText`, "true")
	normal := func(html string) string {
		return fmt.Sprintf(`(div => (div.querySelectorAll(%q).forEach(part => part.remove()), div.innerHTML))(Object.assign(document.createElement("div"), {innerHTML: %s}))`,
			cmp.Or(s.ignored, ":not(*)"), html)
	}
	s.Expect(t, normal(`one("#feedback").innerHTML`), s.Value(t, normal(string(must(json.Marshal(want))))))
	var statuses []string
	for _, q := range result.Exercises[0].Questions {
		statuses = append(statuses, string(q.Status))
	}
	return strings.Join(statuses, " ")
}

func (h handout) grader(t *testing.T) *grader.Grader {
	g := must(grader.New(t.Context(), []*grader.Exercise{h.pack}, grader.Options{Seed: 1, Language: lang.English}))
	t.Cleanup(g.Close)
	return g
}

// address returns that of the page on a static server, or on disk.
func (h handout) address(t *testing.T, served bool) string {
	if !served {
		return browsertest.FileURL(h.path)
	}
	server := httptest.NewServer(http.FileServer(http.Dir(filepath.Dir(h.path))))
	t.Cleanup(server.Close)
	return server.URL + "/" + filepath.Base(h.path)
}

func TestVerdictsAreThoseOfCheck(t *testing.T) {
	s := student{Browser: browsertest.Start(t)}
	var pages []string
	visit := func(t *testing.T, name string, served bool) *grader.Grader {
		h := hand(t, name)
		if size := must(os.Stat(h.path)).Size(); size > web.MaxSize {
			t.Errorf("the page takes %d bytes", size)
		}
		pages = append(pages, h.address(t, served))
		s.open(t, pages[len(pages)-1], 1200)
		return h.grader(t)
	}
	for i, name := range exercises.Names() {
		t.Run(name, func(t *testing.T) {
			g, paths := visit(t, name, i%2 == 0), must(filepath.Glob("../../../exercises/_class/*/"+name+".go"))
			var all []string
			for _, path := range paths {
				all = append(all, s.agree(t, g, submission.File{Name: name + ".go", Text: string(must(os.ReadFile(path)))}))
			}
			if len(slices.Compact(all)) < 2 {
				t.Errorf("the class has only the verdicts %q", all)
			}
		})
	}
	for i, c := range []struct{ name, right, wrong string }{
		{"notes", "pass", "fail"}, {"shapes", "pass pass review", "pass fail review"}, {"counter", "pass pass", "fail fail"},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := visit(t, c.name, i%2 == 1)
			right, wrong := s.agree(t, g, filesUnder(c.name+"/right")...), s.agree(t, g, filesUnder(c.name+"/wrong")...)
			if right != c.right || wrong != c.wrong {
				t.Errorf("got %q and %q, want %q and %q", right, wrong, c.right, c.wrong)
			}
			s.press(t, "[data-replay]")
			s.Expect(t, fmt.Sprintf(`one("#output").innerText.includes(%q) || one("#output").innerText`, strings.TrimSpace(filesUnder(c.name + "/replay")[0].Text)), "true")
		})
	}
	t.Run("runaway code", func(t *testing.T) {
		g := visit(t, "twice", false)
		// A worker whose stack fills up cannot say at which line. The page stops earlier, at the limit on depth, and can.
		s := student{Browser: s.Browser, ignored: ".spot"}
		for _, file := range filesUnder("twice/runaway") {
			if got := s.agree(t, g, submission.File{Name: "twice.go", Text: "package main\n" + file.Text}); got != filepath.Ext(file.Name)[1:] {
				t.Errorf("%s: got %s", file.Name, got)
			}
		}
	})
	for _, address := range s.Requests() {
		if !slices.Contains(pages, address) && !strings.HasPrefix(address, "blob:") && !strings.HasPrefix(address, "data:") {
			t.Errorf("the page asked for %.100s", address)
		}
	}
}

func TestPageHoldsNoSecret(t *testing.T) {
	for _, name := range []string{"twice", "shapes"} {
		folder := fstest.MapFS{}
		for _, file := range filesUnder(name + "/exercise") {
			folder[file.Name] = &fstest.MapFile{Data: []byte(file.Text)}
		}
		files, _, err := must(grader.Load(folder, name)).Pack(t.Context(), 1)
		if err != nil {
			t.Fatal(err)
		}
		html := string(must(web.Write(files, "", new(web.Engine))))
		_, described, _ := strings.Cut(html, `<script id="exercise" type="application/json">`)
		var exercise struct{ Pack map[string][]byte }
		if err := json.NewDecoder(strings.NewReader(described)).Decode(&exercise); err != nil || len(exercise.Pack) == 0 {
			t.Fatal("no pack:", err)
		}
		for _, data := range exercise.Pack {
			html += string(data)
		}
		if strings.Contains(html, "SECRET") || !strings.Contains(fmt.Sprint(filesUnder(name+"/exercise")), "SECRET") {
			t.Errorf("%s: the page has a secret, or the exercise has none", name)
		}
	}
}

var written = flag.String("pages", "", "some pages of labyrinthe that binaries wrote, with commas between them")

func TestAWrittenPageChecksARightAnswer(t *testing.T) {
	if *written == "" {
		t.Skip("no page was given with -pages, as .ci/install does")
	}
	for path := range strings.SplitSeq(*written, ",") {
		s := student{Browser: browsertest.Start(t)}
		s.open(t, browsertest.FileURL(path), 1200)
		s.write(t, rightMaze())
		s.press(t, "#check")
		s.Expect(t, `one("#status").innerText.replace(/\D+/g, " ").trim()`, "6 6") // in the browser's language
	}
}

func rightMaze() submission.File {
	return submission.File{Name: "labyrinthe.go", Text: string(must(os.ReadFile("../../../exercises/_class/alice-modele/labyrinthe.go")))}
}

// BenchmarkPage gives the time from opening the page to its being ready, and that of a first check of a right answer.
func BenchmarkPage(b *testing.B) {
	h := hand(b, "labyrinthe")
	var ready, checked time.Duration
	for b.Loop() {
		s := student{Browser: browsertest.Start(b)}
		s.Open(b, "about:blank", 1200)
		start := time.Now()
		s.open(b, browsertest.FileURL(h.path), 1200)
		ready += time.Since(start)
		s.write(b, rightMaze())
		start = time.Now()
		s.press(b, "#check")
		checked += time.Since(start)
		s.Expect(b, `one("#status").innerText`, "Checked. Questions that pass: 6 of 6.")
		s.Open(b, "about:blank", 1200)
	}
	b.ReportMetric(ready.Seconds()/float64(b.N), "s-to-ready")
	b.ReportMetric(checked.Seconds()/float64(b.N), "s-to-check")
	b.ReportMetric(float64(must(os.Stat(h.path)).Size())/1e6, "MB")
}
