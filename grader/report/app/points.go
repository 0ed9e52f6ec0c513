package app

import (
	"cmp"
	"fmt"
	"net/url"

	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/report"
	"github.com/bareme/bareme/grader/report/internal/ledger"
	"github.com/bareme/bareme/grader/report/internal/sheet"
)

// A scheme is the page of what each question is worth, and of the scale.
type scheme struct {
	report.Settings
	Questions []question
	Seen      string
	Everyone  adjustments
}

// seenSettings does for the settings what [register.seen] does for an entry.
func seenSettings(s report.Settings) string {
	return digest(fmt.Sprint(s.Points, s.OutOf, s.Step, s.RoundUp, s.Language))
}

func showPoints(_ *class, r *register, _ url.Values) (screen, error) {
	s := scheme{r.Settings(), r.questions, seenSettings(r.Settings()), r.adjustments("", lang.T("For the whole class", "Pour toute la classe"))}
	return screen{Tab: "points", Title: lang.T("Points", "Barème"), Body: filling("points", s)}, nil
}

func savePoints(c *class, r *request) (outcome, error) {
	desk, err := c.current(r.progress)
	if err != nil {
		return outcome{}, err
	}
	chosen := report.Settings{Points: map[string]float64{}, RoundUp: r.text("round-up") != "", Language: languageOf(r.text("language"))}
	var outOfErr, stepErr error
	chosen.OutOf, outOfErr = amount(r.text("out-of"), report.LeastAmount)
	chosen.Step, stepErr = amount(r.text("round"), report.LeastAmount)
	if err := cmp.Or(outOfErr, stepErr); err != nil {
		return outcome{}, err
	}
	if chosen.Step > chosen.OutOf {
		return outcome{}, lang.T("the rounding step is larger than the maximum", "le pas d'arrondi dépasse le maximum")
	}
	for _, q := range newRegister(desk).questions {
		if typed := r.text("points-" + q.Name); typed != "" {
			if chosen.Points[q.Name], err = amount(typed, 0); err != nil {
				return outcome{}, lang.T("%s: %v", "%s : %v", q.ID, err)
			}
		}
	}
	return c.setScheme(r, r.text("seen"), chosen)
}

func (c *class) setScheme(r *request, seen string, chosen report.Settings) (outcome, error) {
	var before report.Settings
	err := c.grade(c.life, run{progress: r.progress, prepare: func(_ *ledger.Ledger, s *report.Settings) error {
		if before = *s; seenSettings(before) != seen {
			return errStale
		}
		s.Points, s.OutOf, s.Step, s.RoundUp, s.Language = chosen.Points, chosen.OutOf, chosen.Step, chosen.RoundUp, chosen.Language
		return nil
	}})
	if err != nil {
		return outcome{}, err
	}
	left := seenSettings(c.lastDesk().Settings())
	return outcome{said: saved, next: c.root + "points", undo: func(r *request) (outcome, error) { return c.setScheme(r, left, before) }}, nil
}

func amount(typed string, least float64) (float64, error) {
	n, err := sheet.Number(typed)
	if err == nil && (n < least || n > report.MostAmount) {
		return 0, lang.T("%s is too small or too large", "%s est trop petit ou trop grand", typed)
	}
	return n, err
}

func languageOf(code string) lang.Code {
	if lang.Code(code) == lang.French {
		return lang.French
	}
	return lang.English
}
