package app

import (
	"html/template"
	"net/url"
	"path/filepath"
	"slices"

	"github.com/bareme/bareme/grader/internal/page"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/report"
)

// A comparison is the page of the works that look copied.
type comparison struct {
	Copies  template.HTML
	Earlier []pathChoice
	Limits  limits
}

func showCopies(_ *class, r *register, _ url.Values) (screen, error) {
	shown := comparison{Limits: newLimits()}
	for _, path := range r.Settings().Against {
		shown.Earlier = append(shown.Earlier, pathChoice{path, filepath.Base(path), true})
	}
	var err error
	shown.Copies, err = page.Copies(*r.Class.Copies, r.Class.Language)
	return screen{Tab: "copies", Title: lang.T("Copies", "Ressemblances"), Body: filling("comparison", shown)}, err
}

// chooseEarlier says with which earlier classes this one is compared.
func chooseEarlier(c *class, r *request) (outcome, error) {
	u, err := receive(r)
	defer u.remove()
	if err != nil {
		return outcome{}, err
	}
	err = c.gradeWith(u, r, func(s *report.Settings, r *request, folder string) error {
		_, err := u.keep(earlierField, folder)
		s.Against = slices.DeleteFunc(s.Against, func(path string) bool { return !slices.Contains(r.PostForm["chosen"], path) })
		s.Against = append(s.Against, upload{folder}.classes(earlierField)...)
		return err
	})
	return outcome{said: lang.T("Compared.", "Comparaison terminée."), final: true}, err
}
