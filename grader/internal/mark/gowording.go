package mark

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/internal/exercise"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/wording"
	"github.com/bareme/bareme/grader/lang"
)

// maxMessages is how many of a Go test's own messages a verdict repeats.
const maxMessages = 3

// subtestOf returns the name of a subtest without its test's, and "" for a test.
func subtestOf(r protocol.TestRecord) string {
	_, name, _ := strings.Cut(r.Name, "/")
	return wording.Clip(name, wording.MaxBrief)
}

// withMessages follows a sentence with what a test said: its failures if it has any, else its last words.
func withMessages(sentence lang.Text, messages []protocol.TestMessage) lang.Text {
	if slices.ContainsFunc(messages, isFailure) {
		messages = slices.DeleteFunc(slices.Clone(messages), func(m protocol.TestMessage) bool { return !m.Failure })
	} else {
		messages = messages[max(len(messages)-maxMessages, 0):]
	}
	var lines strings.Builder
	for _, m := range messages[:min(len(messages), maxMessages)] {
		if lines.WriteByte('\n'); m.At.Line > 0 {
			fmt.Fprintf(&lines, "%s:%d: ", path.Base(m.At.File), m.At.Line)
		}
		lines.WriteString(wording.Clip(strings.TrimSpace(m.Text), wording.MaxReason))
	}
	if len(messages) > maxMessages {
		lines.WriteString("\n…")
	}
	return lang.T("%s%s", "%s%s", sentence, lines.String())
}

// failedIn tells of the first test or subtest that failed, and counts the others.
func failedIn(r protocol.TestRecord, others int) lang.Text {
	what := lang.T("The test fails", "Le test échoue")
	if name := subtestOf(r); name != "" {
		what = lang.T("The subtest “%s” fails", "Le sous-test « %s » échoue", name)
	}
	switch {
	case others == 1:
		what = lang.T("%s, and so does one more subtest", "%s, ainsi qu'un autre sous-test", what)
	case others > 1:
		what = lang.T("%s, and so do %d more subtests", "%s, ainsi que %d autres sous-tests", what, others)
	}
	return withMessages(wording.Sentence(what), r.Messages)
}

func skippedIn(r protocol.TestRecord) lang.Text {
	return withMessages(lang.T("The test was skipped, so the teacher will decide.", "Le test a été sauté, l'enseignant tranchera."), r.Messages)
}

// stoppedAt says how a run was cut short, before or after the end of its test.
func stoppedAt(outcome protocol.Outcome, finished bool) lang.Text {
	why := wording.Sentence(lang.T("The test stopped: %s", "Le test s'est arrêté : %s", wording.WhyEnded(outcome)))
	switch {
	case wording.Clash(outcome) != lang.Text{}:
		return wording.Clash(outcome)
	case outcome.Ending == protocol.Panicked:
		why = lang.T("The test panicked: %s", "Le test a paniqué : %s", wording.Clip(outcome.Panic, wording.MaxReason))
	case outcome.Ending == protocol.Exited && finished:
		why = lang.T("After the test, the program exited with the status %d.", "Après le test, le programme s'est terminé avec le code %d.", outcome.Status)
	case outcome.Ending == protocol.Exited:
		why = lang.T("The program exited before the end of the test, by os.Exit or log.Fatal, with the status %d.",
			"Le programme s'est terminé avant la fin du test, par os.Exit ou log.Fatal, avec le code %d.", outcome.Status)
	}
	if at := outcome.At; exercise.IsTestFile(at.File) {
		why = lang.T("%s (%s:%d)", "%s (%s:%d)", why, path.Base(at.File), at.Line)
	}
	return why
}

// stoppedIn adds to why a run was cut short the subtest that was under way, and its failures so far.
func stoppedIn(r protocol.TestRecord, why lang.Text) lang.Text {
	if name := subtestOf(r); name != "" {
		why = lang.T("%s\nThat was in the subtest “%s”.", "%s\nC'était dans le sous-test « %s ».", why, name)
	}
	if !slices.ContainsFunc(r.Messages, isFailure) {
		return why
	}
	return withMessages(why, r.Messages)
}

// inTest rewords a compile error that is in the exercise's files. The compiler's words may quote a test, so a hidden one has none.
func inTest(e protocol.Diagnostic, hidden bool) protocol.Diagnostic {
	switch {
	case e.InTest.Line == 0:
	case hidden:
		e.Message = lang.T("a hidden test does not compile with this code", "un test caché ne compile pas avec ce code")
	default:
		e.Message = lang.T("%s does not compile with this code, at its line %d: %s", "%s ne compile pas avec ce code, à sa ligne %d : %s",
			path.Base(e.InTest.File), e.InTest.Line, e.Message)
	}
	return e
}

// undecidedInTest is undecidedAt for a gap, or a teacher's error, that may be in the exercise's files.
func undecidedInTest(gap protocol.Diagnostic, hidden bool) lang.Text {
	switch {
	case gap.InTest.Line == 0:
	case hidden:
		return undecidedBecause(lang.T("it cannot run this hidden test", "il ne peut pas lancer ce test caché"))
	default:
		gap.At = gap.InTest
	}
	return undecidedAt(gap)
}
