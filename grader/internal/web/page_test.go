package web_test

import (
	"archive/zip"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/bareme/bareme/grader/internal/browsertest"
	"github.com/bareme/bareme/grader/submission"
)

const code = `one("#text").value`

var control = chromedp.KeyModifiers(kb.ModifierCtrl)

func twice(body string) submission.File {
	return submission.File{Name: "twice.go", Text: "package main\n\n" + body}
}

// choose picks an item of the File menu.
func (s student) choose(t *testing.T, item string) {
	t.Helper()
	s.Click(t, "#menu summary")
	s.Click(t, item)
}

// download returns the file that the page saves.
func (s student) download(t *testing.T, name string) string {
	t.Helper()
	return s.Download(t, name, func() { s.choose(t, "#download") })
}

func TestEditor(t *testing.T) {
	h, s := hand(t, "twice"), student{Browser: browsertest.Start(t)}
	s.open(t, browsertest.FileURL(h.path), 1200)
	starter := s.Value(t, code)

	t.Run("the statement is rendered, and its HTML stays text", func(t *testing.T) {
		s.Expect(t, `all("#statement :is(h1, td, .keyword)").map(e => e.innerText)`, "Twice,2,4,func")
		s.Expect(t, `one("#statement").innerText.includes("<img src=x onerror=alert(1)>") && !one("#statement").innerText.includes("aside")`, "true")
		s.Expect(t, `all("#statement a").map(a => a.getAttribute("href"))`, ",https://example.com/far.png")
		s.Expect(t, `all("#statement img").map(e => e.naturalWidth)`, "7")
	})

	t.Run("typing indents, and can be undone", func(t *testing.T) {
		s.write(t, twice(""))
		s.Click(t, "#text")
		s.Type(t, "func twice(n int) int {\rif n>0 {\rreturn 2*m\r}\rreturn 0\r}")
		const typed = "package main\n\nfunc twice(n int) int {\n\tif n>0 {\n\t\treturn 2*m\n\t}\n\treturn 0\n}"
		s.Expect(t, code, typed)
		s.Expect(t, `all("#lines code").map(e => e.textContent).join("\n")`, typed)
		s.press(t, "#format")
		s.Expect(t, code+`.includes("if n > 0 {")`, "true")
		s.Click(t, "#text")
		s.Type(t, "z", control)
		s.Expect(t, code, typed)
	})

	t.Run("a compile error is marked on its line, and follows it", func(t *testing.T) {
		const marked = `all("#lines div").findIndex(e => e.className == "faulty") + 1`
		s.Type(t, kb.Enter, control)
		s.Await(t, `one(".next")`)
		s.Expect(t, marked, "5")
		s.Expect(t, `one("#problem").innerText + " / " + one(".next b").innerText`, "Line 5: undefined: m / To mend first:")
		s.Click(t, "#feedback .spot a")
		s.Type(t, kb.ArrowUp+kb.End+"\r")
		s.Expect(t, marked, "6")
		s.Type(t, kb.ArrowDown+kb.End+kb.Backspace+"n")
		s.Expect(t, marked, "0")
	})

	t.Run("Tab indents, but is no trap", func(t *testing.T) {
		s.Type(t, kb.Home+kb.Tab)
		s.Expect(t, code+`.includes("\t\t\treturn")`, "true")
		s.Type(t, kb.Escape)
		s.Type(t, kb.Tab, chromedp.KeyModifiers(kb.ModifierShift))
		s.Expect(t, `document.activeElement.id`, "redo")
	})

	t.Run("a case and a closing bracket go back to the start of their block", func(t *testing.T) {
		s.write(t, twice(""))
		s.Click(t, "#text")
		s.Type(t, "func f() {}"+kb.ArrowLeft+"\rswitch g(\"{\") { // )\rcase 1:\rg()\rdefault:\rg()\r}")
		s.Expect(t, code, twice("func f() {\n\tswitch g(\"{\") { // )\n\tcase 1:\n\t\tg()\n\tdefault:\n\t\tg()\n\t}\n}").Text)
	})

	t.Run("the caret stays in sight on a long line", func(t *testing.T) {
		s.write(t, twice(strings.Repeat("/", 300)))
		s.Type(t, kb.Tab)
		s.Expect(t, `one("#editor").scrollLeft > 1000`, "true")
		s.Type(t, "\r")
		s.Expect(t, `one("#editor").scrollLeft`, "0")
	})

	t.Run("a run takes input, and what it prints stays text", func(t *testing.T) {
		s.write(t, twice(`import "fmt"
func main() { var s string; fmt.Print("Name? "); fmt.Scan(&s); fmt.Println("<b>"+s+"\x1b"); _, err := fmt.Scan(&s); println(err.Error()) }`))
		s.Click(t, "#run")
		s.Await(t, `document.activeElement.id == "line"`)
		s.Type(t, "Zoé\r")
		s.Await(t, `one("#output").innerText.includes("<b>") && document.activeElement.id == "line"`)
		s.press(t, "#end")
		s.Expect(t, `one("#output").innerText`, "Name? Zoé\n<b>Zoé\\x1b\nEOF\nThe run is over.")
	})

	t.Run("Stop ends a loop, a flood or a wait, and the next job works", func(t *testing.T) {
		for _, body := range []string{`for {}`, `for { fmt.Println("more") }`, `fmt.Scanln()`} {
			s.write(t, twice(`import "fmt"
func main() { fmt.Println("begun, and more"); `+body+` }`))
			s.Click(t, "#run")
			s.Await(t, `one("#output").innerText.includes("more")`)
			s.Click(t, "#stop")
			s.Await(t, `one("#output").innerText.endsWith("Stopped.")`)
			s.Expect(t, code+`.includes("begun")`, "true")
		}
		s.write(t, twice("func twice(n int) int { return 2 * n }"))
		s.Click(t, "#expression")
		s.Type(t, "twice(21)\r")
		s.Await(t, `one("#output").innerText.startsWith("42")`)
	})

	t.Run("work survives in a new copy of the page, apart from another exercise's", func(t *testing.T) {
		s.open(t, browsertest.FileURL(hand(t, "notes").path), 1200)
		s.Expect(t, code+`.includes("twice")`, "false")
		s.open(t, browsertest.FileURL(hand(t, "twice").path), 1200)
		s.Expect(t, code+`.includes("2 * n")`, "true")
		s.open(t, browsertest.FileURL(h.path), 1200)
	})

	t.Run("files are added, downloaded and opened", func(t *testing.T) {
		if got := string(must(os.ReadFile(s.download(t, "twice.go")))); got != s.Value(t, code) {
			t.Errorf("downloaded %q", got)
		}
		s.choose(t, "#add")
		s.Type(t, "outils/é\r")
		s.Await(t, `all("#files button")[1]?.innerText == "outils/é.go"`)
		archive := s.download(t, "twice.zip")
		unzipped := must(zip.OpenReader(archive))
		defer func() { _ = unzipped.Close() }()
		if got := string(must(fs.ReadFile(unzipped, "outils/é.go"))); got != "package outils\n\n" {
			t.Errorf("the archive has %q", got)
		}

		s.choose(t, "#restart")
		s.Type(t, kb.Enter) // Cancel has the focus
		s.choose(t, "#restart")
		s.Expect(t, `all("#files button:not(.given)").length`, "2")
		s.Click(t, "#agree")
		s.Await(t, `all("#files button:not(.given)").length == 1`)
		s.Expect(t, code, starter)

		s.Upload(t, "#chooser", archive)
		s.Await(t, `all("#files button:not(.given)").map(e => e.innerText) == "twice.go,outils/é.go"`)
		old := filepath.Join(t.TempDir(), "twice.go")
		if err := os.WriteFile(old, []byte("package main\r\n// \xe9t\xe9\r\n"), 0o600); err != nil {
			t.Fatal(err)
		}
		s.Upload(t, "#chooser", old)
		s.Click(t, "#agree")
		s.Await(t, code+` == "package main\n// été\n"`)
	})

	t.Run("opened files take the place of a starter that declares the same things", func(t *testing.T) {
		s.choose(t, "#restart")
		s.Click(t, "#agree")
		s.Await(t, `all("#files button").length == 1`)
		var paths []string
		for _, name := range []string{"twice", "other"} {
			paths = append(paths, filepath.Join(t.TempDir(), "my_"+name+".go"))
			if err := os.WriteFile(paths[len(paths)-1], []byte(twice("func "+name+"(n int) int { panic(0) }").Text), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		s.Upload(t, "#chooser", paths...)
		s.Await(t, `all("#files button").map(e => e.innerText).sort() == "my_other.go,my_twice.go"`)
		s.choose(t, "#restart")
		s.Click(t, "#agree")
		s.Await(t, `all("#files button").length == 1`)
	})

	t.Run("on a phone, in French", func(t *testing.T) {
		s.open(t, browsertest.FileURL(h.path), 340)
		s.Click(t, "#language")
		s.press(t, "#check")
		s.Expect(t, `one("#check").innerText + " " + one(".next b").innerText`, "Vérifier À écrire maintenant :")
		for _, view := range []string{"statement", "code", "results", "console"} {
			s.Click(t, "#views [data-view="+view+"]")
			s.Expect(t, `all("body > section").filter(e => e.offsetWidth).map(e => e.id)`, view)
			s.Expect(t, `document.documentElement.scrollWidth - document.documentElement.clientWidth`, "0")
		}
	})

	t.Run("work is cleared from a shared computer", func(t *testing.T) {
		s.choose(t, "#forget")
		s.Click(t, "#agree")
		s.Await(t, `!one(".question") && document.body.dataset.ready`)
		s.Expect(t, code, starter)
		s.Expect(t, `Object.keys(localStorage)`, "bareme/language")
	})

	for name, c := range map[string]struct{ lack, visible string }{
		"a browser that refuses storage is said to": {`Object.defineProperty(window, "localStorage", {get() { throw new Error("denied") }})`, "no-storage"},
		"an old browser gets a sentence":            {`delete window.DecompressionStream`, "too-old"},
	} {
		t.Run(name, func(t *testing.T) {
			s := student{Browser: browsertest.Start(t)}
			s.BeforeEachPage(t, c.lack)
			s.Open(t, browsertest.FileURL(h.path), 1200)
			s.Expect(t, `all("body > p").filter(e => e.offsetWidth).map(e => e.id)`, c.visible)
		})
	}
}
