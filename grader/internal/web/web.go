// Package web writes the student's page: one HTML file that holds a pack, an editor, and the
// grader as WebAssembly. docs/teacher/web.md describes it.
//
// The page's own code is under assets, and package desk is what answers it from a Web Worker.
// engine.go says where the WebAssembly comes from.
package web

import (
	"bytes"
	"embed"
	"fmt"
	"html/template"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"testing/fstest"
	"unicode/utf8"

	"github.com/bareme/bareme/grader/internal/exercise"
	"github.com/bareme/bareme/grader/internal/pack"
	"github.com/bareme/bareme/grader/internal/page"
	"github.com/bareme/bareme/grader/lang"
)

// MaxSize is what a page should stay under, in bytes, for a learning platform or a mail server to take it.
const MaxSize = 10_000_000

// The editor shows at most maxGiven of the exercise's own files, each of at most maxGivenSize bytes.
const (
	maxGiven     = 40
	maxGivenSize = 200 << 10
)

//go:embed assets
var assets embed.FS

// scripts are those of the page, in the order in which they need one another.
var scripts = []string{"base.js", "colours.js", "editor.js", "zip.js", "store.js", "work.js", "engine.js", "terminal.js", "page.js"}

// A document is what the template receives.
type document struct {
	Language      lang.Code
	Title         lang.Text
	Statement     struct{ En, Fr template.HTML }
	Policy        string
	Style         template.CSS
	Probe, Script template.JS

	// These go into the page as JSON.
	Exercise description
	Worker   string
	Engine   []byte
}

// A description is what the page's scripts know of the exercise.
type description struct {
	Name      string            `json:"name"`
	Language  lang.Code         `json:"language"` // "" if the browser's is to be used
	Questions []string          `json:"questions"`
	Starter   []file            `json:"starter"`
	Given     []string          `json:"given"` // the files of the pack that the editor shows, but does not change
	Pack      map[string][]byte `json:"pack"`
}

type file struct {
	Name string `json:"name"`
	Text string `json:"text"`
}

// Write returns the page for the files of a pack. It starts in the browser's language, unless one is given.
func Write(files map[string]string, language lang.Code, engine *Engine) ([]byte, error) {
	d := document{Language: lang.English, Exercise: description{Language: language}, Engine: engine.Packed}
	folder := fstest.MapFS{}
	for name, text := range files {
		folder[name] = &fstest.MapFile{Data: []byte(text)}
	}
	p, err := pack.Load(&exercise.Folder{FS: folder})
	if err != nil {
		return nil, err
	}
	if language != "" {
		d.Language = language
	}
	d.Title = lang.Text{En: p.Title(lang.English), Fr: p.Title(lang.French)}
	d.Statement.En, d.Statement.Fr = render(p.Statement.In(lang.English), folder), render(p.Statement.In(lang.French), folder)
	if err := d.Exercise.describe(p); err != nil {
		return nil, err
	}
	d.addCode(engine)
	layout, err := template.New("page.html").Funcs(template.FuncMap{
		"t":   func(en, fr string) template.HTML { return inBoth(lang.Text{En: en, Fr: fr}) },
		"say": inBoth,
	}).ParseFS(assets, "assets/page.html")
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = layout.Execute(&out, d)
	return out.Bytes(), err
}

// inBoth writes a text in both languages, of which the style sheet shows one.
func inBoth(text lang.Text) template.HTML {
	const version = `<span class="version" lang="%s">%s</span>`
	return template.HTML(fmt.Sprintf(version+version, lang.English, template.HTMLEscapeString(text.En), lang.French, template.HTMLEscapeString(text.Fr)))
}

func asset(name string) string {
	data, err := fs.ReadFile(assets, "assets/"+name)
	if err != nil {
		panic(err) // the names are ours
	}
	return string(data)
}

// addCode adds the style and the scripts, and a policy that admits them and nothing from anywhere else.
func (d *document) addCode(engine *Engine) {
	var script strings.Builder
	for _, name := range scripts {
		script.WriteString(asset(name))
	}
	style, probe := page.Style()+asset("page.css"), asset("probe.js")
	d.Style, d.Probe, d.Script, d.Worker = template.CSS(style), template.JS(probe), template.JS(script.String()), engine.Loader+asset("worker.js")
	d.Policy = fmt.Sprintf("default-src 'none'; connect-src 'none'; base-uri 'none'; form-action 'none'; img-src data:; worker-src blob:; "+
		"style-src %s; script-src %s %s 'wasm-unsafe-eval'", page.Allow(style), page.Allow(probe), page.Allow(script.String()))
}

func (d *description) describe(p *pack.Pack) error {
	// The statement is in the page already. Its source would give away its comments, and double its pictures.
	files, err := p.FilesToCheck()
	if err != nil {
		return err
	}
	d.Name, d.Given, d.Pack = path.Base(p.Name), []string{}, map[string][]byte{}
	for name, text := range files {
		d.Pack[name] = []byte(text)
	}
	for _, q := range p.Suite.Questions {
		d.Questions = append(d.Questions, q.ID)
	}
	if p.Starter != "" {
		d.Starter = append(d.Starter, file{d.Name + ".go", p.Starter})
	}
	if p.GoTests != nil {
		for _, stub := range p.GoTests.Stub {
			d.Starter = append(d.Starter, file(stub))
		}
	}
	if d.Starter == nil {
		d.Starter = []file{{d.Name + ".go", "package main\n"}}
	}
	supplied, err := p.StartFiles()
	maps.DeleteFunc(supplied, func(name, text string) bool {
		return len(text) > maxGivenSize || !utf8.ValidString(text) || d.Pack[name] == nil || exercise.PictureType(name) != "" || slices.ContainsFunc(d.Starter, func(f file) bool { return f.Name == name })
	})
	for _, isCode := range []bool{true, false} {
		for _, name := range slices.Sorted(maps.Keys(supplied)) {
			if (path.Ext(name) == ".go") == isCode && len(d.Given) < maxGiven {
				d.Given = append(d.Given, name)
			}
		}
	}
	return err
}
