package grader

import (
	"strings"

	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/value"
	"github.com/bareme/bareme/grader/lang"
)

// How much of a text a result keeps, in bytes, and of the compile errors.
const (
	maxBrief  = 200    // a call or a signature inside a message
	maxReason = 1_000  // a panic, a compile error or a checker's feedback
	maxOutput = 2_000  // what one case printed
	maxCall   = 20_000 // a call to paste
	maxAnswer = 20_000 // prose
	maxErrors = 10
)

// clip bounds a text that comes from a program, and makes it valid UTF-8.
func clip(text string, width int) string {
	return strings.ToValidUTF8(value.Clip(text, width), "\ufffd")
}

func clipText(text lang.Text) lang.Text {
	return lang.Text{En: clip(text.En, maxReason), Fr: clip(text.Fr, maxReason)}
}

// sentence ends a text with a full stop, unless it has its own.
func sentence(text lang.Text) lang.Text {
	stop := func(s string) string {
		if s = strings.TrimSpace(s); strings.TrimRight(s, ".!?…") == s {
			return s + "."
		}
		return s
	}
	return lang.Text{En: stop(text.En), Fr: stop(text.Fr)}
}

// whyEnded says in a clause why a call did not return.
func whyEnded(outcome protocol.Outcome) lang.Text {
	switch outcome.Ending {
	case protocol.Panicked:
		return lang.T("panic: %s", "panic: %s", clip(outcome.Panic, maxReason))
	case protocol.OutOfSteps:
		return lang.T("it takes too many steps; look for a loop that never ends, or for work that is done over and over",
			"il fait trop d'étapes ; cherchez une boucle sans fin, ou un travail refait de nombreuses fois")
	case protocol.TooDeep:
		return lang.T("too many calls are in progress; check that the recursion always reaches its base case",
			"trop d'appels sont en cours ; vérifiez que la récursion atteint toujours son cas de base")
	case protocol.OutOfMemory:
		return lang.T("it uses too much memory; look for a slice, a map or a string that grows without end",
			"il utilise trop de mémoire ; cherchez une slice, une map ou une chaîne qui grandit sans fin")
	case protocol.TooMuchOutput:
		return lang.T("it prints too much; look for a loop that never ends, or take out the printing",
			"il affiche trop de texte ; cherchez une boucle sans fin, ou retirez les affichages")
	case protocol.AnswerTooLarge:
		return lang.T("its result is far too large, or contains itself", "son résultat est beaucoup trop grand, ou se contient lui-même")
	case protocol.Blocked:
		return lang.T("it waits on a channel for ever", "il attend sans fin sur un canal")
	}
	if outcome.Reason == (lang.Text{}) {
		return lang.T("the worker gave no answer", "le processus d'exécution n'a pas répondu")
	}
	return clipText(outcome.Reason)
}

// ours reports whether an ending says nothing of the student's code. An ending
// that is not known to be the student's doing is ours.
func ours(ending protocol.Ending) bool {
	switch ending {
	case protocol.Returned, protocol.Panicked, protocol.OutOfSteps, protocol.TooDeep, protocol.OutOfMemory,
		protocol.TooMuchOutput, protocol.AnswerTooLarge, protocol.Blocked, protocol.NotCompiled, protocol.Incompatible:
		return false
	default:
		return true
	}
}

func undecidedBecause(why lang.Text) lang.Text {
	return sentence(lang.T("bareme could not decide, so the teacher will: %s", "bareme n'a pas pu trancher, l'enseignant le fera : %s", why))
}

func notDeclared(name, nearest string) lang.Text {
	if nearest != "" {
		return lang.T("The function %[1]s was not found, but you wrote %[2]s: did you mean %[1]s?",
			"La fonction %[1]s est introuvable, mais vous avez écrit %[2]s : vouliez-vous dire %[1]s ?", name, nearest)
	}
	return lang.T("The function %s was not found.", "La fonction %s est introuvable.", name)
}

func placeOf(at protocol.Position) Place {
	return Place{File: at.File, Line: at.Line, Column: at.Column}
}

func stillAStub(name string) lang.Text {
	return lang.T("%s is still as the starter gives it: it is yours to write.",
		"%s est encore telle que le fichier de départ la fournit : à vous de l'écrire.", name)
}
