// Package wording holds the phrases and the limits on texts that marking, running and verifying share.
package wording

import (
	"strings"

	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/value"
	"github.com/bareme/bareme/grader/lang"
)

// How much of a text a result keeps, in bytes, and of the compile errors.
const (
	MaxBrief  = 200    // a call or a signature inside a message
	MaxReason = 1_000  // a panic, a compile error or a checker's feedback
	MaxOutput = 2_000  // what one case printed
	MaxCall   = 20_000 // a call to paste
	MaxAnswer = 20_000 // prose
	MaxErrors = 10
)

// Clip bounds a text that comes from a program, and makes it valid UTF-8.
func Clip(text string, width int) string {
	return strings.ToValidUTF8(value.Clip(text, width), "\ufffd")
}

func ClipText(text lang.Text) lang.Text {
	return lang.Text{En: Clip(text.En, MaxReason), Fr: Clip(text.Fr, MaxReason)}
}

// Sentence ends a text with a full stop, unless it has its own.
func Sentence(text lang.Text) lang.Text {
	stop := func(s string) string {
		if s = strings.TrimSpace(s); strings.TrimRight(s, ".!?…") == s {
			return s + "."
		}
		return s
	}
	return lang.Text{En: stop(text.En), Fr: stop(text.Fr)}
}

// WhyEnded says in a clause why a call did not return.
func WhyEnded(outcome protocol.Outcome) lang.Text {
	if outcome.Initialising && (outcome.Ending == protocol.OutOfSteps || outcome.Ending == protocol.Unfinished) {
		outcome.Initialising = false
		return lang.T("in init, or in the first value of a package variable, %s", "dans init, ou dans la valeur initiale d'une variable globale, %s", WhyEnded(outcome))
	}
	switch outcome.Ending {
	case protocol.Panicked:
		return lang.T("panic: %s", "panic: %s", Clip(outcome.Panic, MaxReason))
	case protocol.Unfinished:
		return lang.T("it is still running at the limit on steps; it may be right but very slow, or never end",
			"il tourne encore à la limite du nombre d'étapes ; il est peut-être juste mais très lent, ou bien sans fin")
	case protocol.OutOfSteps:
		if outcome.Endless {
			return lang.T("it takes too many steps, in a loop that never ends; the same values come round again and again",
				"il fait trop d'étapes, dans une boucle sans fin ; les mêmes valeurs reviennent sans cesse")
		}
		return lang.T("it takes too many steps; look for a loop that never ends, or for work that is done over and over",
			"il fait trop d'étapes ; cherchez une boucle sans fin, ou un travail refait de nombreuses fois")
	case protocol.TooDeep:
		return lang.T("too many calls are in progress; check that the recursion always reaches its base case",
			"trop d'appels sont en cours ; vérifiez que la récursion atteint toujours son cas de base")
	case protocol.OutOfMemory:
		if outcome.Overdrawn {
			return lang.T("it makes or copies too much data; look for a loop that never ends, or for a slice or a string that is copied over and over",
				"il crée ou copie trop de données ; cherchez une boucle sans fin, ou une slice ou une chaîne recopiée de nombreuses fois")
		}
		return lang.T("it uses too much memory; look for a slice, a map or a string that grows without end",
			"il utilise trop de mémoire ; cherchez une slice, une map ou une chaîne qui grandit sans fin")
	case protocol.TooMuchOutput:
		return lang.T("it prints too much; look for a loop that never ends, or take out the printing",
			"il affiche trop de texte ; cherchez une boucle sans fin, ou retirez les affichages")
	case protocol.AnswerTooLarge:
		return lang.T("its result is far too large, or contains itself", "son résultat est beaucoup trop grand, ou se contient lui-même")
	case protocol.Exited:
		return lang.T("it ends the whole program, with os.Exit or log.Fatal, where it should return",
			"il termine tout le programme, par os.Exit ou log.Fatal, au lieu de renvoyer son résultat")
	case protocol.Blocked, protocol.Raced:
		return lang.T("there is %s", "il y a %s", clash(outcome))
	case protocol.TooManyGoroutines:
		return tooManyGoroutines(outcome)
	}
	if outcome.Reason == (lang.Text{}) {
		return lang.T("the worker gave no answer", "le processus d'exécution n'a pas répondu")
	}
	return ClipText(outcome.Reason)
}

// NamesNotFound says what a Go test lacks. nearest may be the first of names, misspelt.
func NamesNotFound(names []string, nearest string) lang.Text {
	list := Clip(strings.Join(names, ", "), MaxBrief)
	text := lang.T("The test needs %s, which was not found.", "Le test a besoin de %s, qui est introuvable.", list)
	if len(names) > 1 {
		text = lang.T("The test needs %s, which were not found.", "Le test a besoin de %s, qui sont introuvables.", list)
	}
	if nearest != "" && len(names) > 0 {
		text = lang.T("%s You wrote %s: did you mean %s?", "%s Vous avez écrit %s : vouliez-vous dire %s ?", text, nearest, names[0])
	}
	return text
}
