package source

import (
	"go/ast"
	"go/token"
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

func refused(pkg string) lang.Text {
	what := lang.T("it reaches outside the program, to the system", "il agit hors du programme, sur le système")
	switch root, _, _ := strings.Cut(pkg, "/"); {
	case root == "net":
		what = lang.T("it is made for the network", "il est fait pour le réseau")
	case pkg == "os/exec", pkg == "plugin":
		what = lang.T("it runs other programs", "il exécute d'autres programmes")
	case pkg == "C", pkg == "runtime/cgo":
		what = lang.T("it runs code written in C", "il exécute du code écrit en C")
	case pkg == "unsafe":
		what = lang.T("it gets around Go's checks on memory", "il contourne les contrôles de Go sur la mémoire")
	}
	return lang.T("the package %q may not be used in an exercise: %s", "le paquet %q n'est pas permis dans un exercice : %s", pkg, what)
}

func noSuchPackage(pkg, nearest string) lang.Text {
	if nearest != "" {
		return lang.T("Go has no package %q: did you mean %q?", "Go n'a pas de paquet %q : vouliez-vous dire %q ?", pkg, nearest)
	}
	return lang.T("Go has no package %q", "Go n'a pas de paquet %q", pkg)
}

func lacksPackage(pkg string) lang.Text {
	return lang.T("bareme cannot run the package %q", "bareme ne sait pas exécuter le paquet %q", pkg)
}

func importCycle(pkg string) lang.Text {
	return lang.T("import cycle not allowed: %q imports this package, directly or not",
		"import cycle not allowed : %q importe ce paquet, directement ou non", pkg)
}

func belongsToTests(name string) lang.Text {
	return lang.T("your code uses %s, which belongs to the tests", "votre code utilise %s, qui appartient aux tests", name)
}

func nothingToEmbed(pattern string) lang.Text {
	return lang.T("go:embed %s: no such file was handed in, or it is too large", "go:embed %s : aucun fichier de ce nom n'a été rendu, ou il est trop gros", pattern)
}

func lacksMember(name string) lang.Text {
	return lang.T("%s is part of Go, but bareme cannot run it", "%s fait partie de Go, mais bareme ne sait pas l'exécuter", name)
}

// compilerMessage passes on a message of go/types.
func compilerMessage(message string) lang.Text {
	if len(message) > maxMessage {
		message = strings.ToValidUTF8(message[:maxMessage], "") + "…"
	}
	return lang.Same(message)
}

func whichProgram(exercise, taken, other string) lang.Text {
	return lang.T("%s and %s are two programs, and neither is named after the exercise, %s",
		"%s et %s sont deux programmes, et aucun ne porte le nom de l'exercice, %s", taken, other, exercise)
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
func (p *program) suppliedCodeFails(d *decl, cause lang.Text) lang.Text {
	for _, r := range reach.From(d.refs, func(r *decl) []*decl { return r.header }) {
		if r.changed() && d.file == p.driver && p.isOpen(r.copyOf) {
			return lang.T("the tests cannot use %s as it is declared: %s", "les tests ne peuvent pas utiliser %s tel qu'il est déclaré : %s", r.symbols[0].name, cause)
		}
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

// isOpen reports whether a declaration of the starter is a type that the student may design:
// one with a graded method, or one that a graded function takes or returns and no given code uses.
func (in *inputs) isOpen(given *decl) bool {
	if given.tok != token.TYPE {
		return false
	}
	name := given.symbols[0].name
	graded, relied := false, false
	for _, d := range in.starter.decls {
		if d == given || d.tok == token.TYPE || d.mentions(name) == 0 || d.symbols[0].name == "main" {
			continue
		}
		isGraded := in.gradedAs(d.symbols[0].fullName()) != ""
		graded, relied = graded || isGraded, relied || !isGraded
	}
	return graded && !relied || slices.ContainsFunc(in.build.Graded, func(f string) bool { recv, _ := splitName(f); return Key(recv) == Key(name) })
}

// isToDo reports whether a declaration of the starter is a stub that is left for the student
// to write. A function without parameters that returns a number or a text is given, as a constant is.
func (d *decl) isToDo() bool {
	fn, ok := d.node.(*ast.FuncDecl)
	if !ok || fn.Body == nil || d.isWritten() {
		return false
	}
	givesUp := slices.ContainsFunc(wordsOf(fn.Body), func(w word) bool { return w.spelling == "panic" || w.spelling == "nil" })
	return givesUp || len(fn.Body.List) == 0 || fn.Recv != nil || fn.Type.Params.NumFields() > 0
}

// report names the files in use and the given declarations that they change, and says what was done to them.
func (p *program) report() (files, changed []string, notes []lang.Text) {
	inUse := p.filesInUse()
	for _, f := range p.files {
		if f.origin != fromStudent || !inUse[f] && len(f.pkg.files) > 1 {
			continue
		}
		if !slices.Contains(files, f.name) {
			files = append(files, f.name)
		}
		notes = append(notes, f.notes(p.starter.clause)...)
		for _, d := range f.decls {
			if d.changed() && !p.isOpen(d.copyOf) && !d.copyOf.isToDo() && !HasName(p.build.Tested, d.symbols[0].fullName()) {
				changed = append(changed, d.symbols[0].fullName())
			}
		}
	}
	choices := slices.DeleteFunc(slices.Clone(p.choices), func(c choice) bool {
		return !p.used[c.taken.decl] || isDraft(c.left.decl.file.name) && p.isStub(c.left.decl)
	})
	for _, c := range choices[:min(len(choices), maxNotes)] {
		taken, left := c.taken.position(), c.left.position()
		if c.taken.decl.file.origin == fromGiven {
			notes = append(notes, lang.T("%s is given with the exercise: the version at %s:%d was not used",
				"%s est fourni avec l'exercice : la version de %s:%d n'a pas été utilisée", c.taken.fullName(), left.File, left.Line))
			continue
		}
		notes = append(notes, lang.T("%s is declared twice: the version at %s:%d was taken, not the one at %s:%d",
			"%s est déclaré deux fois : la version retenue est celle de %s:%d, et non celle de %s:%d",
			c.taken.fullName(), taken.File, taken.Line, left.File, left.Line))
	}
	if len(changed) > 0 {
		notes = append(notes, lang.T("given code was changed, and is used as changed: %s",
			"le code fourni a été modifié, et il est utilisé tel quel : %s", strings.Join(changed, ", ")))
	}
	return files, changed, notes
}

// notes says what was repaired in a file. given is the name of the starter's package.
func (f *file) notes(given string) []lang.Text {
	var notes []lang.Text
	if name := f.pkg.name; f.clause == "" {
		notes = append(notes, lang.T("%s has no package clause: it was read as package %s",
			"%s n'a pas de clause package : il a été lu comme package %s", f.name, name))
	} else if f.clause != name && (f.clause != given || !f.pkg.merged) {
		notes = append(notes, lang.T("%s says package %s: it was read as package %s",
			"%s déclare package %s : il a été lu comme package %s", f.name, f.clause, name))
	}
	for _, offset := range f.ignored[:min(len(f.ignored), maxNotes)] {
		notes = append(notes, lang.T("%s:%d: text outside any declaration was ignored",
			"%s:%d : du texte hors de toute déclaration a été ignoré", f.name, f.position(offset).Line))
	}
	return notes
}
