package web_test

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/bareme/bareme/exercises"
	"github.com/bareme/bareme/grader"
	"github.com/bareme/bareme/grader/internal/browsertest"
	"github.com/bareme/bareme/grader/internal/engine/toolchain"
	"github.com/bareme/bareme/grader/internal/web"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/submission"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// engine is built once, from the checkout. .ci/install tries the two ways in which a binary gets its own.
var engine = sync.OnceValue(func() *web.Engine {
	return must(web.Build(context.Background(), must(toolchain.Find(nil)), "../../.."))
})

// filesUnder returns the files of testdata/exercises.txtar that are in a folder.
func filesUnder(folder string) (files []submission.File) {
	for _, file := range must(txtar.ParseFile("testdata/exercises.txtar")).Files {
		if name, ok := strings.CutPrefix(file.Name, folder+"/"); ok {
			files = append(files, submission.File{Name: name, Text: string(file.Data)})
		}
	}
	return files
}

// A handout is an exercise's pack, and its page on disk.
type handout struct {
	pack *grader.Exercise
	path string
}

// hand writes the page of a built-in exercise, or of one in testdata.
func hand(t testing.TB, name string) handout {
	t.Helper()
	browsertest.Path(t)
	folder := fstest.MapFS{}
	for _, file := range filesUnder(name + "/exercise") {
		folder[file.Name] = &fstest.MapFile{Data: []byte(file.Text)}
	}
	whole, err := exercises.Load(name)
	if err != nil {
		whole = must(grader.Load(folder, name))
	}
	files, _, err := whole.Pack(t.Context(), 1)
	if err != nil {
		t.Fatal(err)
	}
	clear(folder)
	for name, text := range files {
		folder[name] = &fstest.MapFile{Data: []byte(text)}
	}
	h := handout{must(grader.Load(folder, name)), filepath.Join(t.TempDir(), name+".html")}
	if err := os.WriteFile(h.path, must(web.Write(files, lang.English, engine())), 0o600); err != nil {
		t.Fatal(err)
	}
	return h
}

// A student is a browser at the page.
type student struct {
	*browsertest.Browser
	ignored string // selects the parts of the feedback that agree does not compare
}

func (s student) open(t testing.TB, address string, width int64) {
	t.Helper()
	s.Open(t, address, width)
	s.awaitReady(t)
}

func (s student) awaitReady(t testing.TB) {
	t.Helper()
	s.Await(t, `document.body.dataset.ready`)
	s.Expect(t, `document.body.dataset.ready`, "true")
}

// write pastes some files in the editor, which has a tab for each.
func (s student) write(t testing.TB, files ...submission.File) {
	t.Helper()
	for _, file := range files {
		s.Value(t, fmt.Sprintf(`(all("#files button").find(tab => tab.textContent == %s).click(), one("#text").value = %s, one("#text").dispatchEvent(new InputEvent("input")))`,
			must(json.Marshal(file.Name)), must(json.Marshal(file.Text))))
	}
}

// press presses a button, and waits until the engine has done what that asks.
func (s student) press(t testing.TB, selector string) {
	t.Helper()
	s.Click(t, selector)
	s.Await(t, `one("#stop").disabled`)
}
