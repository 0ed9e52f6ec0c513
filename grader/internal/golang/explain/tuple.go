package explain

import (
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/lang"
)

// explainTuple explains (i, j), and the return of [i, j]. The last of lines is the one with the error.
func explainTuple(message string, lines []string) lang.Text {
	if len(lines) == 0 {
		return lang.Text{}
	}
	line := strings.TrimSpace(lines[len(lines)-1])
	items, returned := returnedItems(line)
	if !returned && !strings.Contains(message, "expected ')', found ','") {
		return lang.Text{}
	}
	switch results := resultsOf(lines); {
	case returned && strings.HasPrefix(results, "("):
		return lang.T("Go returns several values with no brackets around them. Write return %s",
			"En Go, on renvoie plusieurs valeurs sans les entourer de parenthèses ni de crochets. Écrivez return %s", items)
	case returned && results != "":
		return lang.T("Go has no tuples. This function returns one %[1]s, which is written with its type and braces: return %[1]s{%[2]s}",
			"Go n'a pas de tuples. Cette fonction renvoie un %[1]s, qui s'écrit avec son type et des accolades : return %[1]s{%[2]s}", results, items)
	default:
		return lang.T("Go has no tuples such as (i, j). A pair is written with its type and braces, [2]int{i, j}; several variables or results take no parentheses: i, j",
			"Go n'a pas de tuples comme (i, j). Un couple s'écrit avec son type et des accolades, [2]int{i, j} ; plusieurs variables ou résultats s'écrivent sans parenthèses : i, j")
	}
}

// returnedItems returns the "i, j" of a line that has return (i, j) or return [i, j], with no other tuple inside.
func returnedItems(line string) (items string, ok bool) {
	_, rest, _ := strings.Cut(line, "return")
	rest, _, _ = strings.Cut(rest, "//")
	if rest = strings.Trim(rest, " \t;}"); len(rest) < 2 || !strings.Contains("() []", rest[:1]+rest[len(rest)-1:]) {
		return "", false
	}
	items = strings.TrimSpace(rest[1 : len(rest)-1])
	depth := 0
	for _, r := range codeOf(items) {
		switch {
		case strings.ContainsRune("([{", r):
			depth++
		case strings.ContainsRune(")]}", r):
			depth--
		}
		if depth < 0 {
			return "", false
		}
		ok = ok || r == ',' && depth == 0
	}
	return items, ok && !strings.HasPrefix(items, "(") && !strings.HasPrefix(items, "[")
}

// resultsOf returns the results of the function that lines end in: "(int, int)", or a type that a
// list in braces can make. It returns "" for any other, and if a function literal comes between.
func resultsOf(lines []string) string {
	for _, line := range slices.Backward(lines) {
		code := codeOf(line[:min(len(line), maxExplained)])
		if !slices.Contains(wordsIn(code), "func") {
			continue
		}
		header, _, _ := strings.Cut(code, "{")
		_, results, _ := strings.Cut(strings.TrimPrefix(header, "func ("), "(") // past a receiver
		_, results, _ = strings.Cut(results, ")")
		results = strings.TrimSpace(results)
		isComposite := strings.HasPrefix(results, "[") && strings.Count(results, "[") == 1
		if startsFunction(line) && (isComposite || strings.HasPrefix(results, "(") && strings.Contains(results, ",")) {
			return results
		}
		break
	}
	return ""
}
