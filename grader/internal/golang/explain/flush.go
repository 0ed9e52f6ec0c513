package explain

import (
	"strings"

	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/lang"
)

// Unflushed explains why text is missing, if the code makes a writer that holds text back and never calls Flush.
func Unflushed(files []protocol.File) lang.Text {
	var code strings.Builder
	for _, file := range files {
		for line := range strings.Lines(file.Text) {
			code.WriteString(codeOf(line) + "\n")
		}
	}
	has := func(text string) bool { return strings.Contains(code.String(), text) }
	for _, maker := range []string{"bufio.NewWriter", "csv.NewWriter", "tabwriter.NewWriter"} {
		if has(maker) && !has(".Flush") && !has(".WriteAll") {
			return lang.T("A writer made by %s holds its text back until you call its Flush method, which your code never does.",
				"Un writer créé par %s retient son texte jusqu'à l'appel de sa méthode Flush, que votre code n'appelle jamais.", maker)
		}
	}
	return lang.Text{}
}
