package explain

// The parser's words say little of the cause of a syntax error, so the line is
// searched for the habits that most often explain one: those of Python above all.

import (
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/internal/golang/source"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/lang"
)

// foreignHabit explains what comes from Python, or from a word processor.
func foreignHabit(message, code string) lang.Text {
	switch {
	case strings.ContainsAny(code, "“”‘’«»"):
		return lang.T(`These curly quotes come from a word processor. Type straight ones, ", in a code editor.`,
			`Ces guillemets typographiques viennent d'un traitement de texte. Tapez des guillemets droits, ", dans un éditeur de code.`)
	case strings.Contains(code, "#"):
		return lang.T("In Go, a comment starts with //, not #.", "En Go, un commentaire commence par //, et non par #.")
	case strings.Contains(message, "rune literal"):
		return lang.T(`In Go, a text goes between double quotes: "text". Single quotes hold one character.`,
			`En Go, un texte s'écrit entre guillemets doubles : "texte". Les apostrophes n'entourent qu'un seul caractère.`)
	}
	words := wordsIn(code)
	for _, word := range words {
		if word == "in" && words[0] == "for" {
			return lang.T("Go has no “for x in”. Write for _, x := range list { … }, or for i := range n { … } to count from 0 to n-1.",
				"Go n'a pas de « for x in ». Écrivez for _, x := range liste { … }, ou for i := range n { … } pour compter de 0 à n-1.")
		}
		parses := slices.Contains([]string{"True", "False", "None"}, word) || strings.Contains(code, "."+word)
		if habit := PythonWord(word); habit != (lang.Text{}) && !parses {
			return habit
		}
	}
	return lang.Text{}
}

func explainLayout(message, code string) lang.Text {
	words := wordsIn(code)
	has := func(part string) bool { return strings.Contains(message, part) }
	opensBlock := len(words) > 0 && slices.Contains([]string{"if", "else", "for", "func", "switch"}, words[0])
	switch {
	case opensBlock && strings.HasSuffix(code, ":"):
		return lang.T("In Go, a block opens with { and closes with }: a colon and indentation are not enough.",
			"En Go, un bloc s'ouvre par { et se ferme par } : les deux-points et l'indentation ne suffisent pas.")
	case has("found 'else'") && strings.HasPrefix(code, "else"):
		return lang.T("else goes on the same line as the brace that closes the if: } else {",
			"else se place sur la même ligne que l'accolade qui ferme le if : } else {")
	case has("newline") && has("{"), code == "{":
		return lang.T("The opening brace { goes at the end of the line of its if, for or func, never on the next one.",
			"L'accolade ouvrante { se place à la fin de la ligne du if, du for ou du func, jamais sur la suivante.")
	case has("found assignment"), has("expected '==', found '='") && opensBlock:
		return lang.T("To compare, write ==. A single = gives a variable a value.", "Pour comparer, écrivez ==. Un seul = donne une valeur à une variable.")
	case has("expecting ]"), has("found newline") && strings.HasSuffix(code, "]") && strings.Contains(code, "= ["):
		return lang.T("In Go, a list is written with its type and braces: []int{1, 2}.", "En Go, une liste s'écrit avec son type et des accolades : []int{1, 2}.")
	}
	return lang.Text{}
}

// PythonWord says what Go has in place of a word of Python's.
func PythonWord(word string) lang.Text {
	instead := func(spelling string) lang.Text {
		return lang.T("%s is Python. In Go, write %s", "%s vient de Python. En Go, écrivez %s", word, spelling)
	}
	switch word {
	case "while":
		return lang.T("Go has no while: for does that too. Write for condition { … }", "Go n'a pas de while : for le remplace. Écrivez for condition { … }")
	case "def":
		return instead("func f(n int) int { … }")
	case "elif":
		return instead("} else if condition {")
	case "and":
		return instead("a && b")
	case "or":
		return instead("a || b")
	case "not":
		return instead("!condition")
	case "True", "False":
		return instead(strings.ToLower(word))
	case "None":
		return instead("nil")
	case "print", "printf", "Println", "Printf":
		return lang.T(`To print in Go, write fmt.Println(a, b), with import "fmt" at the top of the file.`,
			`Pour afficher en Go, écrivez fmt.Println(a, b), avec import "fmt" en haut du fichier.`)
	}
	return lang.Text{}
}

// PythonDef finds where a function is declared as Python does it, if anywhere.
func PythonDef(name string, files []protocol.File) protocol.Position {
	if _, method, ok := strings.Cut(name, "."); ok {
		name = method
	}
	for _, file := range files {
		number := 0
		for line := range strings.Lines(file.Text) {
			number++
			rest, isDef := strings.CutPrefix(strings.TrimLeft(line, " \t"), "def ")
			if declared, _, _ := strings.Cut(rest, "("); isDef && source.Key(strings.TrimSpace(declared)) == source.Key(name) {
				return protocol.Position{File: file.Name, Line: number, Column: strings.Index(line, "def ") + 1}
			}
		}
	}
	return protocol.Position{}
}

// codeOf returns a line without its comment, its outer spaces and the contents of its strings.
func codeOf(line string) string {
	var code strings.Builder
	quote, escaped := rune(0), false
	for i, r := range line {
		switch {
		case escaped:
			escaped = false
		case quote != 0:
			if escaped = r == '\\' && quote != '`'; r == quote {
				quote = 0
				code.WriteString(`""`)
			}
		case strings.HasPrefix(line[i:], "//"):
			return strings.TrimSpace(code.String())
		case strings.ContainsRune("\"'`", r):
			quote = r
		default:
			code.WriteRune(r)
		}
	}
	return strings.TrimSpace(code.String())
}
