package suite

import (
	"fmt"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/bareme/bareme/grader/lang"
)

var goTestsGuide = lang.Text{En: `
# Go files that every student is given, and need not hand in:
# given: [types.go]

# Your solution: a file, a folder, or . if it is beside the tests. If it is elsewhere, the Go files
# beside the tests are the stub that students get. Exercism's .meta/config.json can say all this.
# solution: .

# Tests that do not count:
# ignore: [TestDraft]

# A test may have these keys:
#   - test: TestSum
#     points: 2                 # won if the whole test passes
#     subtests: {empty_list: 1} # further points, each won by that subtest alone
#     hidden: true              # students get neither its code nor its messages
#     hint: Think of the empty list.
`, Fr: `
# Les fichiers Go fournis à chaque élève, qu'il n'a pas à rendre :
# given: [types.go]

# Votre corrigé : un fichier, un dossier, ou . s'il est à côté des tests. S'il est ailleurs, les fichiers Go
# à côté des tests sont l'ébauche que reçoivent les élèves. Le .meta/config.json d'Exercism peut dire tout cela.
# solution: .

# Les tests qui ne comptent pas :
# ignore: [TestBrouillon]

# Un test peut avoir ces clés :
#   - test: TestSomme
#     points: 2                 # gagnés si tout le test passe
#     subtests: {liste_vide: 1} # des points en plus, gagnés par ce seul sous-test
#     hidden: true              # les élèves n'ont ni son code, ni ses messages
#     hint: Pensez à la liste vide.
`}

// ForGoTests returns the text of a suite that gives each test one point, and tells how to change that.
func ForGoTests(ids []string, language lang.Code) string {
	var text strings.Builder
	text.WriteString("format: 1\n" + goTestsGuide.In(language) + "questions:\n")
	for _, id := range ids {
		scalar, _ := yaml.Marshal(id) // no string fails
		fmt.Fprintf(&text, "  - test: %s    points: 1\n", scalar)
	}
	return text.String()
}
