// Package explain puts in plain words the compile errors and the panics that
// beginners meet most. It goes by the message and by the text of the code alone.
package explain

import (
	"cmp"
	"fmt"
	"go/token"
	"go/types"
	"path"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/bareme/bareme/grader/internal/golang/library"
	"github.com/bareme/bareme/grader/internal/golang/source"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/value"
	"github.com/bareme/bareme/grader/lang"
)

const (
	maxExplained = 500 // bytes of a line that is searched or quoted
	maxName      = 200 // bytes of a name
	maxLookBack  = 200 // lines above an error in which a misspelt name is sought
)

// Error puts in plain words the compile errors that beginners make most.
// It returns the zero Text for any other.
func Error(e protocol.Diagnostic, files []protocol.File) lang.Text {
	message, lines := e.Message.En, linesUpTo(e.At, files)
	line := ""
	if len(lines) > 0 {
		line = lines[len(lines)-1]
	}
	if name, ok := strings.CutPrefix(message, "undefined: "); ok && !strings.ContainsAny(name, " :") {
		return explainUndefined(name, lines, files)
	}
	if strings.HasPrefix(message, "syntax error") {
		return cmp.Or(foreignHabit(message, codeOf(line)), explainTuple(message, lines), missingBrace(e, files), explainLayout(message, codeOf(line)))
	}
	return explainTypes(message, codeOf(line))
}

// linesUpTo returns the lines of a file that end with the one at a position.
func linesUpTo(at protocol.Position, files []protocol.File) []string {
	i := slices.IndexFunc(files, func(f protocol.File) bool { return f.Name == at.File })
	if i < 0 || at.Line < 1 {
		return nil
	}
	lines := strings.SplitN(files[i].Text, "\n", at.Line+1)
	if len(lines) < at.Line || len(lines[at.Line-1]) > maxExplained {
		return nil
	}
	return lines[max(0, at.Line-maxLookBack):at.Line]
}

func explainTypes(message, code string) lang.Text {
	has := func(part string) bool { return strings.Contains(message, part) }
	switch name, unused := strings.CutPrefix(message, "declared and not used: "); {
	case unused:
		return lang.T("Go refuses a variable that is never read. Use %s, or remove it; in a range loop, write _ in its place.",
			"Go refuse une variable qui n'est jamais lue. Utilisez %s, ou supprimez-la ; dans une boucle range, écrivez _ à sa place.", value.Clip(name, maxName))
	case has("imported") && has("and not used"):
		return lang.T("Go refuses an import that is not used: remove it.", "Go refuse un import qui ne sert pas : supprimez-le.")
	case message == "missing return":
		return lang.T("The function can reach this brace without returning anything. End it with a return, even after a loop or an if that seems to cover every case.",
			"La fonction peut atteindre cette accolade sans rien renvoyer. Terminez-la par un return, même après une boucle ou un if qui semble couvrir tous les cas.")
	case has("no new variables"):
		return lang.T(":= creates a variable, and this one exists already. To change its value, write =.",
			":= crée une variable, or celle-ci existe déjà. Pour changer sa valeur, écrivez =.")
	case has("mismatched types untyped bool and") && strings.Count(code, "<")+strings.Count(code, ">") > 1:
		return lang.T("Go does not chain comparisons: for a < b < c, write a < b && b < c.",
			"Go n'enchaîne pas les comparaisons : pour a < b < c, écrivez a < b && b < c.")
	case mixesNumbers(message):
		return lang.T("Go never mixes whole numbers and floats by itself. Convert one side: float64(n), or int(x), which drops the decimals.",
			"Go ne mélange jamais de lui-même entiers et flottants. Convertissez l'un des deux : float64(n), ou int(x), qui retire les décimales.")
	case has(".append undefined"), strings.HasPrefix(message, "append(") && has("is not used"):
		return lang.T("In Go, append is a function, and its result must be kept: list = append(list, x).",
			"En Go, append est une fonction, dont il faut garder le résultat : liste = append(liste, x).")
	case has(".pop undefined"):
		return lang.T("A slice has no pop. Read list[len(list)-1], then shorten it: list = list[:len(list)-1].",
			"Une slice n'a pas de pop. Lisez liste[len(liste)-1], puis raccourcissez-la : liste = liste[:len(liste)-1].")
	case has("cannot indirect") && strings.Contains(code, "**"):
		return lang.T("Go has no ** operator. Write x*x for a square, or math.Pow(x, y) with floats.",
			"Go n'a pas d'opérateur **. Écrivez x*x pour un carré, ou math.Pow(x, y) avec des flottants.")
	case has("index") && has("must not be negative"):
		return negativeIndex()
	}
	return lang.Text{}
}

func mixesNumbers(message string) bool {
	for _, words := range []string{"mismatched types int and float", "mismatched types float64 and int", "float constant) truncated"} {
		if strings.Contains(message, words) {
			return true
		}
	}
	return strings.Contains(message, "type float64) as int") || strings.Contains(message, "type int) as float") ||
		strings.Contains(message, "float constant") && strings.Contains(message, "(truncated)")
}

func negativeIndex() lang.Text {
	return lang.T("An index is never negative in Go: nothing comes before index 0, and the last element is list[len(list)-1].",
		"Un indice n'est jamais négatif en Go : il n'y a rien avant l'indice 0, et le dernier élément est liste[len(liste)-1].")
}

func explainUndefined(name string, lines []string, files []protocol.File) lang.Text {
	if habit := PythonWord(name); habit != (lang.Text{}) {
		return habit
	}
	if PythonDef(name, files).Line > 0 {
		return PythonWord("def")
	}
	if strings.Contains(name, ".") {
		return lang.T("The package has nothing of that name. Check the spelling: its names start with a capital letter.",
			"Le paquet ne contient rien de ce nom. Vérifiez l'orthographe : ses noms commencent par une majuscule.")
	}
	code := ""
	if len(lines) > 0 {
		code = codeOf(lines[len(lines)-1])
	}
	for _, pkg := range library.Paths() {
		if path.Base(pkg) == name && strings.Contains(code, name+".") {
			return lang.T("Add import %q at the top of the file, under the package line.", "Ajoutez import %q en haut du fichier, sous la ligne package.", pkg)
		}
	}
	left, _, assigns := strings.Cut(strings.NewReplacer("==", "", "!=", "", "<=", "", ">=", "", ":=", "").Replace(code), "=")
	created := assigns && !strings.ContainsAny(left, "[(.+-*/") && slices.Contains(wordsIn(left), name)
	switch nearest := source.Nearest(name, namesAround(name, lines, files)); {
	case created && nearest != "":
		return lang.T("To create the variable %s, write := instead of =. Or did you mean %s?",
			"Pour créer la variable %s, écrivez := au lieu de =. Ou vouliez-vous dire %s ?", name, nearest)
	case created:
		return lang.T("To create the variable %s, write := instead of =.", "Pour créer la variable %s, écrivez := au lieu de =.", name)
	case nearest != "":
		return lang.T("Go does not know %s. Did you mean %s?", "Go ne connaît pas %s. Vouliez-vous dire %s ?", name, nearest)
	}
	return lang.T("Go does not know %s here. A variable is created with :=, and lives only inside the braces where that is done.",
		"Go ne connaît pas %s ici. Une variable se crée avec :=, et n'existe qu'entre les accolades où elle est créée.", value.Clip(name, maxName))
}

// namesAround lists the names that may have been meant: the words of its function so far, the functions, and Go's own names.
func namesAround(name string, lines []string, files []protocol.File) []string {
	var names []string
	for _, line := range slices.Backward(lines) {
		names = append(names, wordsIn(codeOf(line[:min(len(line), maxExplained)]))...)
		if strings.HasPrefix(line, "func ") {
			break
		}
	}
	for _, file := range files {
		for line := range strings.Lines(file.Text) {
			if words := wordsIn(line[:min(len(line), declarationHead(line))]); len(words) > 1 {
				names = append(names, words[1])
			}
		}
	}
	return slices.DeleteFunc(append(names, types.Universe.Names()...), func(other string) bool { return other == name || token.IsKeyword(other) })
}

// declarationHead returns how many bytes of a line to search for the name that it declares, or 0 if it declares none.
func declarationHead(line string) int {
	switch first, _, _ := strings.Cut(line, " "); first {
	case "func", "var", "const", "type":
		return maxName
	}
	return 0
}

func wordsIn(code string) []string {
	return strings.FieldsFunc(code, func(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// Panic explains a panic that beginners often meet. It returns the zero Text for any other.
func Panic(text string) lang.Text {
	switch {
	case strings.Contains(text, "out of range [-"):
		return negativeIndex()
	case strings.Contains(text, "out of range [:-"):
		return lang.T("A slice is cut at a negative length: was it empty already?", "Une slice est coupée à une longueur négative : était-elle déjà vide ?")
	case strings.Contains(text, "index out of range"):
		return lang.T("Indices go from 0 to the length less 1.", "Les indices vont de 0 à la longueur moins 1.")
	case strings.Contains(text, "entry in nil map"):
		return lang.T("A map must be created before it is filled, with make.", "Une map doit être créée avant d'être remplie, avec make.")
	}
	return lang.Text{}
}

// Quote shows the line of a position, with a caret under its column. It returns "" if it cannot.
func Quote(at protocol.Position, files []protocol.File) string {
	lines := linesUpTo(at, files)
	if len(lines) == 0 || at.Column < 1 {
		return ""
	}
	line := strings.ReplaceAll(lines[len(lines)-1], "\t", " ")
	before := strings.TrimLeft(line[:min(at.Column-1, len(line))], " ")
	return fmt.Sprintf("%5d | %s\n      | %*s^", at.Line, strings.TrimSpace(line), utf8.RuneCountInString(before), "")
}
