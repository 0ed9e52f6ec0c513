package mark

import (
	"context"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/internal/engine"
	"github.com/bareme/bareme/grader/internal/plan"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/value"
	"github.com/bareme/bareme/grader/internal/wording"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/result"
)

// prose fetches the answer to a manual question. Only an answer that is surely
// absent loses its points: whatever else goes wrong, the teacher gets to read it.
func (m *marker) prose(ctx context.Context, q *plan.Question, p *engine.Program) (result.QuestionResult, error) {
	if p.Faulty() {
		return m.manual(q, result.Review, undecidedBecause(wording.ClipText(p.Fault))), nil
	}
	target := q.Targets()[0]
	entry := p.Entry(target)
	if entry.Missing {
		return m.manual(q, result.Missing, notDeclared(q.Func.Text, entry.Nearest)), nil
	}
	var outcome protocol.Outcome
	if len(entry.Errors) == 0 && len(entry.Signature.Params) == 0 {
		var err error
		if outcome, err = p.Run(ctx, target, engine.Input{Seed: plan.Seeder{Seed: m.options.Seed, Question: q.ID}.Of("prose", 0)}, protocol.DefaultSteps); err != nil {
			return result.QuestionResult{}, err
		}
	}
	var r result.QuestionResult
	ran := outcome.Ending == protocol.Returned
	// A stub that does not compile, or that we failed to run, may name a constant that holds an answer.
	untouched := entry.Stub && len(entry.Errors) == 0 && (len(entry.Signature.Params) > 0 || !engine.IsOurs(outcome.Ending))
	switch answer := answerIn(q, entry, outcome); {
	case ran && answer == "", !ran && untouched:
		r = m.manual(q, result.Missing, lang.T("No answer yet: write it in the text that %s returns.",
			"Pas encore de réponse : écrivez-la dans le texte que renvoie %s.", q.Func.Text))
	case ran:
		r = m.manual(q, result.Manual, lang.T("The teacher will mark this answer.", "L'enseignant notera cette réponse."))
		r.Answer = wording.Clip(answer, wording.MaxAnswer)
	default:
		r = m.manual(q, result.Manual, lang.T("%s does not compile or does not return, so the teacher will read its code.",
			"%s ne compile pas ou ne renvoie rien : l'enseignant lira donc son code.", q.Func.Text))
		r.Answer, r.Errors = wording.Clip(m.declarationAt(entry.At), wording.MaxAnswer), m.diagnostics(entry.Errors)
	}
	r.Place = placeOf(entry.At)
	return r, nil
}

func (m *marker) manual(q *plan.Question, status result.Status, message lang.Text) result.QuestionResult {
	r := result.QuestionResult{
		ID: q.ID, Title: m.in(q.Title), Status: status, Message: m.in(message),
		Points: result.Points{Max: round(q.Points)}, Tests: []result.TestResult{},
	}
	if status == result.Missing {
		r.Hint = m.in(q.Hint)
	} else {
		r.Pending = r.Max
	}
	return r
}

// answerIn returns the text that a call returned, or else what it printed, or else "".
// The starter's own words are no answer.
func answerIn(q *plan.Question, entry protocol.Entry, outcome protocol.Outcome) string {
	var parts []string
	for _, result := range outcome.Results {
		if result.Kind != value.String {
			return value.Short(entry.Signature.Results, outcome.Results)
		}
		parts = append(parts, result.Text)
	}
	for _, text := range []string{strings.Join(parts, "\n"), string(outcome.Output) + string(outcome.Stderr)} {
		if !madeOf(q.Placeholders, text) {
			return strings.TrimSpace(text)
		}
	}
	return ""
}

// madeOf reports whether a text is nothing but blanks and whole pieces.
func madeOf(pieces []string, text string) bool {
	squeeze := func(s string) string { return strings.Join(strings.Fields(s), "") }
	text = squeeze(text)
	reached := make([]bool, len(text)+1) // the places at which a piece may start
	reached[0] = true
	for i := range text {
		for j := 0; reached[i] && j < len(pieces); j++ {
			if piece := squeeze(pieces[j]); strings.HasPrefix(text[i:], piece) {
				reached[i+len(piece)] = true
			}
		}
	}
	return reached[len(text)]
}

// declarationAt returns the student's lines from a position up to the next
// function. It goes by lines alone, as the code may not parse.
func (m *marker) declarationAt(at protocol.Position) string {
	i := slices.IndexFunc(m.files, func(f protocol.File) bool { return f.Name == at.File })
	if i < 0 {
		return ""
	}
	var text strings.Builder
	number := 0
	for line := range strings.Lines(m.files[i].Text) {
		if number++; number < at.Line {
			continue
		}
		if number > at.Line && strings.HasPrefix(line, "func ") {
			break
		}
		if text.WriteString(line); strings.TrimRight(line, " \t\n") == "}" {
			break
		}
	}
	return strings.TrimSpace(text.String())
}
