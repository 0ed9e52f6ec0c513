package app

import (
	"embed"
	"html/template"
	"io"
	"net/http"
	"net/url"
	"path/filepath"
	"strings"
	"sync"

	"github.com/bareme/bareme/grader/internal/page"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/report"
)

var (
	//go:embed assets/*.html
	templates embed.FS
	//go:embed assets/app.css
	ownStyle string
	//go:embed assets/*.js
	scripts embed.FS
)

func style() string { return page.ClassStyle() + ownStyle }

func script() string {
	all := page.ClassScript()
	for _, name := range []string{"forms", "drop", "marking"} {
		text, _ := scripts.ReadFile("assets/" + name + ".js") // they are in the binary
		all += string(text)
	}
	return all
}

func asset(mediaType string, content func() string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", mediaType+"; charset=utf-8")
		w.Header().Set("Cache-Control", "private, max-age=86400") // each run has another address
		_, _ = io.WriteString(w, content())
	}
}

// A screen is a page of the app.
type screen struct {
	Tab     string // of the class's menu, if any
	Title   lang.Text
	Address string // under which the page can be had again, if that is not the one asked for
	Body    func(*template.Template) (template.HTML, error)

	class *class // nil on the first page
}

// A view makes a screen of a class.
type view func(*class, *register, url.Values) (screen, error)

// filling returns the body that a template makes of some data.
func filling[Data any](name string, data Data) func(*template.Template) (template.HTML, error) {
	return func(set *template.Template) (template.HTML, error) {
		var body strings.Builder
		err := set.ExecuteTemplate(&body, name, data)
		return template.HTML(body.String()), err
	}
}

// A frame is what surrounds the body of every screen.
type frame struct {
	screen
	Root, ClassRoot string
	Name, Folder    string
	Lost            int
	Main            template.HTML
}

var sets = map[lang.Code]func() (*template.Template, error){lang.English: parsing(lang.English), lang.French: parsing(lang.French)}

func parsing(language lang.Code) func() (*template.Template, error) {
	return sync.OnceValues(func() (*template.Template, error) {
		own := template.FuncMap{"spell": report.Line} // for a name that a student chose
		return template.New("").Funcs(page.Phrases(language)).Funcs(own).ParseFS(templates, "assets/*.html")
	})
}

func (s *server) render(w http.ResponseWriter, status int, language lang.Code, shown screen) {
	f := frame{screen: shown, Root: s.root}
	if c := shown.class; c != nil {
		c.mutex.Lock()
		f.ClassRoot, f.Name, f.Folder, f.Lost = c.root, filepath.Base(c.folder), c.folder, len(c.overwrite.lost)
		c.mutex.Unlock()
	}
	set, err := sets[languageOf(string(language))]()
	if err == nil {
		f.Main, err = shown.Body(set)
	}
	var whole template.HTML
	if err == nil {
		whole, err = filling("frame", f)(set)
	}
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	_, _ = io.WriteString(w, string(whole)) // nobody is left to tell
}

// A trouble is the page of a class that cannot be shown. Its form can replace a roster or an exercise that is gone.
type trouble struct {
	Cause string // empty while the class is being loaded
	Form  dropForm
}

func (s *server) showing(show view) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		c := s.known(r.PathValue("class"))
		if c == nil {
			http.Redirect(w, r, s.root, http.StatusSeeOther)
			return
		}
		if c.lastDesk() == nil { // the page asks for the loading, so as to show its progress
			s.render(w, http.StatusOK, c.language(), c.trouble(""))
			return
		}
		desk, err := c.current(nil)
		var shown screen
		if err == nil {
			shown, err = show(c, newRegister(desk), r.URL.Query())
		}
		if shown.class = c; err != nil {
			s.render(w, http.StatusConflict, c.language(), c.trouble(sentence(lang.Of(err).In(c.language()))))
			return
		}
		s.render(w, http.StatusOK, c.language(), shown)
	}
}

func (c *class) trouble(cause string) screen {
	var settings report.Settings
	if gradebook, err := report.OpenGradebook(c.folder); err == nil { // if not, the loading says why
		settings, _ = gradebook.Settings()
	}
	return screen{Title: lang.T("The class", "La classe"), Body: filling("trouble", trouble{cause, c.newDropForm(settings)}), class: c}
}
