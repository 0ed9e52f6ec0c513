package grader

import (
	"context"
	"go/scanner"
	"go/token"
	"slices"
	"strconv"
	"strings"

	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/value"
	"github.com/bareme/bareme/grader/lang"
)

// prose fetches the answer to a manual question. Only an answer that is surely
// absent loses its points: whatever else goes wrong, the teacher gets to read it.
func (m *marker) prose(ctx context.Context, q *question, p *program) (QuestionResult, error) {
	if p.faulty() {
		return m.manual(q, Review, undecidedBecause(clipText(p.Fault))), nil
	}
	target := q.targets()[0]
	entry := p.entry(target)
	if entry.Missing {
		return m.manual(q, Missing, notDeclared(q.Func.Text, entry.Nearest)), nil
	}
	var outcome protocol.Outcome
	if len(entry.Errors) == 0 && len(entry.Signature.Params) == 0 {
		var err error
		if outcome, err = p.run(ctx, target, input{seed: seeder{m.options.Seed, q.ID, 0}.of("prose", 0)}, protocol.DefaultSteps); err != nil {
			return QuestionResult{}, err
		}
	}
	var r QuestionResult
	switch answer, ran := answerIn(entry, outcome), outcome.Ending == protocol.Returned; {
	case ran && (answer == "" || fromStarter(m.plan.starter, answer, entry.Stub)), !ran && entry.Stub:
		r = m.manual(q, Missing, lang.T("No answer yet: write it in the text that %s returns.",
			"Pas encore de réponse : écrivez-la dans le texte que renvoie %s.", q.Func.Text))
	case ran:
		r = m.manual(q, Manual, lang.T("The teacher will mark this answer.", "L'enseignant notera cette réponse."))
		r.Answer = clip(answer, maxAnswer)
	default:
		r = m.manual(q, Manual, lang.T("%s does not compile or does not return, so the teacher will read its code.",
			"%s ne compile pas ou ne renvoie rien : l'enseignant lira donc son code.", q.Func.Text))
		r.Answer, r.Errors = clip(m.declarationAt(entry.At), maxAnswer), m.diagnostics(entry.Errors)
	}
	r.Place = placeOf(entry.At)
	return r, nil
}

func (m *marker) manual(q *question, status Status, message lang.Text) QuestionResult {
	r := QuestionResult{
		ID: q.ID, Title: m.in(q.Title), Status: status, Message: m.in(message),
		Points: Points{Max: round(q.Points)}, Tests: []TestResult{},
	}
	if status == Missing {
		r.Hint = m.in(q.Hint)
	} else {
		r.Pending = r.Max
	}
	return r
}

// answerIn returns the text that a call returned, or else what it printed.
func answerIn(entry protocol.Entry, outcome protocol.Outcome) string {
	var parts []string
	for _, result := range outcome.Results {
		if result.Kind != value.String {
			return value.Short(entry.Signature.Results, outcome.Results)
		}
		parts = append(parts, result.Text)
	}
	if answer := strings.TrimSpace(strings.Join(parts, "\n")); answer != "" {
		return answer
	}
	return strings.TrimSpace(string(outcome.Output) + string(outcome.Stderr))
}

// fromStarter reports whether an answer is one of the starter's strings, or
// for a stub several of them end to end. A stub can hold a real answer, by
// returning a constant that the student has filled in.
func fromStarter(starter, answer string, stub bool) bool {
	var (
		s    scanner.Scanner
		all  strings.Builder
		file = token.NewFileSet().AddFile("", -1, len(starter))
	)
	s.Init(file, []byte(starter), nil, 0)
	for _, tok, literal := s.Scan(); tok != token.EOF; _, tok, literal = s.Scan() {
		if text, err := strconv.Unquote(literal); tok == token.STRING && err == nil {
			if strings.TrimSpace(text) == answer {
				return true
			}
			all.WriteString(text)
		}
	}
	return stub && strings.Contains(all.String(), answer)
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
