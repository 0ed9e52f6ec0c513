// Package page writes the HTML reports: the class for the teacher, and a page
// for each student. A page is one file that loads nothing, and the same class
// always gives the same bytes.
package page

import (
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"io"
	"strings"
	"sync"

	"github.com/bareme/bareme/grader/internal/book"
	"github.com/bareme/bareme/grader/lang"
)

var (
	//go:embed assets/*.html
	templates embed.FS
	//go:embed assets/common.css
	commonStyle string
	//go:embed assets/index.css
	indexStyle string
	//go:embed assets/print.css
	printStyle string
	//go:embed assets/student.css
	studentStyle string
	//go:embed assets/folds.js
	foldsScript string
	//go:embed assets/grid.js
	gridScript string
)

// Index writes the teacher's page, which shows hidden cases. It links to each
// student's Page.
func Index(w io.Writer, class *book.Class) error {
	return render(w, "index.html", class.Language, ClassStyle(), ClassScript(), newIndex(class))
}

// Student writes the page of a student or of a group, with nothing of a hidden
// case or of another student.
func Student(w io.Writer, class *book.Class, student *book.Student) error {
	return render(w, "student.html", class.Language, commonStyle+studentStyle, foldsScript, newHandout(class, student))
}

// Style returns the style sheet that every page starts from.
func Style() string { return commonStyle }

// A document is what a page's template receives.
type document[Body any] struct {
	Policy string
	Style  template.CSS
	Script template.JS
	Body   Body
}

var (
	english = sync.OnceValues(func() (*template.Template, error) { return parse(lang.English) })
	french  = sync.OnceValues(func() (*template.Template, error) { return parse(lang.French) })
)

func parse(language lang.Code) (*template.Template, error) {
	return template.New("").Funcs(Phrases(language)).ParseFS(templates, "assets/*.html")
}

func render[Body any](w io.Writer, name string, language lang.Code, style, script string, body Body) error {
	policy := fmt.Sprintf("default-src 'none'; base-uri 'none'; form-action 'none'; style-src %s; script-src %s",
		Allow(style), Allow(script))
	page, err := fill(name, language, document[Body]{policy, template.CSS(style), template.JS(script), body})
	if err == nil {
		_, err = io.WriteString(w, page)
	}
	return err
}

// fill returns what a template makes of some data.
func fill[Data any](name string, language lang.Code, data Data) (string, error) {
	load := english
	if language == lang.French {
		load = french
	}
	set, err := load()
	if err != nil {
		return "", err
	}
	var page strings.Builder
	err = set.ExecuteTemplate(&page, name, data)
	return spellOut(page.String()), err // done to the whole, so that no field can be forgotten
}

// Allow returns the source of a Content-Security-Policy that admits this inline text and no other.
func Allow(inline string) string {
	if inline == "" {
		return "'none'"
	}
	sum := sha256.Sum256([]byte(spellOut(inline)))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}
