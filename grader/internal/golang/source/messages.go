package source

import (
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/internal/golang/reach"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/lang"
)

// Limits on what is said about one program.
const (
	maxNotes   = 10   // of each kind
	maxMessage = 1000 // bytes of one compiler message
)

func nestedTooDeeply() lang.Text {
	return lang.T("this code is nested more than %d levels deep", "ce code est imbriqué sur plus de %d niveaux", maxNesting)
}

func expandsTooMuch() lang.Text {
	return lang.T("written out in full, this type or constant has more than %d parts",
		"une fois développé, ce type ou cette constante compte plus de %d éléments", maxExpansion)
}

func notAllowed(path string) lang.Text {
	return lang.T("package %q is not among the allowed imports (marking rule 10)",
		"le paquet %q ne fait pas partie des imports autorisés (règle de notation 10)", path)
}

// compilerMessage passes on a message of go/types, unless it is about a member
// of a package that is allowed only in part.
func compilerMessage(message string) lang.Text {
	for pkg, allowed := range map[string]lang.Text{
		"time":    lang.T("clock readings, durations and Sleep", "la lecture de l'horloge, les durées et Sleep"),
		"reflect": lang.Same("DeepEqual"),
	} {
		_, receiver, _ := strings.Cut(message, " undefined (type ")
		receiver = strings.TrimLeft(receiver, `*"`)
		if strings.HasPrefix(message, "undefined: "+pkg+".") || strings.HasPrefix(receiver, pkg+".") || strings.HasPrefix(receiver, pkg+`".`) {
			return lang.T("%s: of package %q, the allowed imports cover only %s (marking rule 10)",
				"%s : du paquet %q, les imports autorisés ne couvrent que %s (règle de notation 10)", message, pkg, allowed)
		}
	}
	if len(message) > maxMessage {
		message = strings.ToValidUTF8(message[:maxMessage], "") + "…"
	}
	return lang.Same(message)
}

func alsoNeeded(name string) lang.Text {
	return lang.T("the tests also call %s, which is missing", "les tests appellent aussi %s, qui manque", name)
}

func wrongSignature(name, signature string) lang.Text {
	return lang.T("the tests cannot call %s: they expect %s", "les tests ne peuvent pas appeler %s : ils attendent %s", name, signature)
}

func cannotInstantiate(name string) lang.Text {
	return lang.T("%s is generic, and its type arguments cannot be inferred from the starter's parameters; the suite can call it through driver.go, with via",
		"%s est générique, et les paramètres du fichier de départ ne permettent pas de déduire ses arguments de type ; la suite peut l'appeler par driver.go, avec via", name)
}

func methodNotCompiled(name string, cause protocol.Diagnostic) lang.Text {
	return lang.T("the method %s does not compile: %s:%d: %s", "la méthode %s ne compile pas : %s:%d : %s",
		name, cause.At.File, cause.At.Line, cause.Message)
}

// suppliedCodeFails explains an error in given code or in the driver, by the
// given code that it reaches and that the student changed.
func suppliedCodeFails(d *decl, cause lang.Text) lang.Text {
	for _, r := range reach.From(d.refs, func(r *decl) []*decl { return r.header }) {
		if r.changed() {
			given := r.copyOf.signature()
			if !strings.HasPrefix(given, "func") {
				given = r.copyOf.tok.String() + " " + given
			}
			return lang.T("the code supplied with the exercise expects %s as in the starter, %s: %s",
				"le code fourni avec l'exercice attend %s comme dans le fichier de départ, %s : %s", r.symbols[0].fullName(), compilerMessage(given), cause)
		}
	}
	return lang.T("the code supplied with the exercise expects the starter's declarations, and does not compile with these: %s",
		"le code fourni avec l'exercice attend les déclarations du fichier de départ, et ne compile pas avec celles-ci : %s", cause)
}

// changed reports whether d is a copy of given code that differs by more than layout and spelling.
func (d *decl) changed() bool {
	if d.copyOf == nil {
		return false
	}
	same := d.file.text[d.start:d.end] == d.copyOf.file.text[d.copyOf.start:d.copyOf.end]
	return !same && !slices.EqualFunc(strings.Split(d.fingerprint(), "\x00"), strings.Split(d.copyOf.fingerprint(), "\x00"), func(a, b string) bool {
		return a == b || !strings.ContainsAny(a, "\"'`") && Key(a) == Key(b)
	})
}

// report names the files in use, and says what was done to them.
func (p *program) report() (files []string, notes []lang.Text) {
	inUse := p.filesInUse()
	var changed []string
	for _, f := range p.students {
		if !inUse[f] && len(p.students) > 1 {
			continue
		}
		if !slices.Contains(files, f.name) {
			files = append(files, f.name)
		}
		notes = append(notes, f.notes()...)
		for _, d := range f.decls {
			if d.changed() {
				changed = append(changed, d.symbols[0].fullName())
			}
		}
	}
	choices := slices.DeleteFunc(slices.Clone(p.choices), func(c choice) bool {
		return !p.used[c.taken.decl] || isDraft(c.left.decl.file.name) && p.isStub(c.left.decl)
	})
	for _, c := range choices[:min(len(choices), maxNotes)] {
		taken, left := c.taken.position(), c.left.position()
		notes = append(notes, lang.T("%s is declared twice: the version at %s:%d was taken, not the one at %s:%d",
			"%s est déclaré deux fois : la version retenue est celle de %s:%d, et non celle de %s:%d",
			c.taken.fullName(), taken.File, taken.Line, left.File, left.Line))
	}
	if len(changed) > 0 {
		notes = append(notes, lang.T("given code was changed, and is used as changed: %s",
			"le code fourni a été modifié, et il est utilisé tel quel : %s", strings.Join(changed, ", ")))
	}
	return files, notes
}

func (f *file) notes() []lang.Text {
	var notes []lang.Text
	if f.clause == "" {
		notes = append(notes, lang.T("%s has no package clause: it was read as package main",
			"%s n'a pas de clause package : il a été lu comme package main", f.name))
	} else if f.clause != "main" {
		notes = append(notes, lang.T("%s says package %s: it was read as package main",
			"%s déclare package %s : il a été lu comme package main", f.name, f.clause))
	}
	for _, offset := range f.ignored[:min(len(f.ignored), maxNotes)] {
		notes = append(notes, lang.T("%s:%d: text outside any declaration was ignored",
			"%s:%d : du texte hors de toute déclaration a été ignoré", f.name, f.position(offset).Line))
	}
	return notes
}
