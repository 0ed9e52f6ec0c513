package page

import (
	"slices"
	"strings"
	"unicode"

	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/result"
)

// A cause is a reason why some students lack points on a question.
type cause struct {
	Class string // that of a look
	Text  lang.Text
	Names names
}

// causesOf says why an answer lacks points. There may be several reasons, as when a known mistake leads to a panic.
func causesOf(q *question) []cause {
	only := func(l look, en, fr string) []cause { return []cause{{Class: l.Class, Text: lang.Text{En: en, Fr: fr}}} }
	switch {
	case q.Won():
		return nil
	case q.Look == pending:
		return only(pending, "Awaits your mark", "Attend votre note")
	case q.NotBegun() && q.Score == 0:
		return only(missing, "Not written", "Non écrite")
	case q.Status == result.CompileError:
		return only(uncompiled, "Does not compile", "Ne compile pas")
	case q.Status == result.Missing && q.Automatic == nil:
		return only(missing, "Not found under its name", "Introuvable sous son nom")
	case q.Status != result.Fail || q.NotBegun():
		return only(partial, "Lost points in your marking", "Points retirés par vous")
	}
	var causes []cause
	if q.Mistake != nil {
		causes = append(causes, cause{Class: partial.Class, Text: lang.T("Known mistake: %s", "Erreur connue : %s", q.Mistake.Name)})
	}
	for _, test := range q.Tests {
		if text := whyStopped(test.Failure); text != (lang.Text{}) && test.Pending == 0 {
			causes = append(causes, cause{Class: wrong.Class, Text: text})
		}
	}
	if len(causes) == 0 {
		return only(wrong, "Wrong answer", "Réponse fausse")
	}
	return causes
}

// whyStopped names what cut a call short. It returns the zero Text for a call that gave an answer.
func whyStopped(f *result.Failure) lang.Text {
	switch {
	case f == nil:
	case f.Panic != "":
		return lang.T("Panic: %s", "Panique : %s", kindOfPanic(f.Panic))
	case f.OverLimit:
		return lang.T("Passed a limit, as an endless loop does", "Dépasse une limite, comme le fait une boucle sans fin")
	case f.Timeline != nil && f.Timeline.Kind == result.Race:
		return lang.T("Data race", "Accès concurrents")
	case f.Timeline != nil && f.Timeline.Kind == result.Deadlock:
		return lang.T("Deadlock", "Interblocage")
	}
	return lang.Text{}
}

// kindOfPanic writes N for each number in the first line of a panic, since they vary from one case to another.
func kindOfPanic(message string) string {
	message, _, _ = strings.Cut(strings.TrimPrefix(message, "runtime error: "), "\n")
	var kind strings.Builder
	inName, inNumber := false, false
	for _, r := range message {
		switch digit := unicode.IsDigit(r); {
		case !digit || inName: // as in int64
			kind.WriteRune(r)
			inName, inNumber = digit || unicode.IsLetter(r), false
		case !inNumber:
			kind.WriteByte('N')
			inNumber = true
		}
	}
	return kind.String()
}

// withCause names a student under a cause, once.
func withCause(causes []*cause, found cause, student name) []*cause {
	i := slices.IndexFunc(causes, func(c *cause) bool { return c.Text == found.Text })
	if i < 0 {
		i, causes = len(causes), append(causes, &found)
	}
	if c := causes[i]; !slices.Contains(c.Names, student) {
		c.Names = append(c.Names, student)
	}
	return causes
}
