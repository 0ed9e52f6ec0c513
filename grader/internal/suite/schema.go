package suite

import (
	"encoding/json"
	"maps"

	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/lang"
)

// SchemaFile is the name under which a suite refers to its JSON Schema.
const SchemaFile = "suite.schema.json"

// A schema is the part of JSON Schema, draft 7, that a suite needs.
type schema struct {
	Draft       string    `json:"$schema,omitempty"`
	Description string    `json:"description,omitempty"`
	Ref         string    `json:"$ref,omitempty"`
	Type        []string  `json:"type,omitempty"`
	Enum        []any     `json:"enum,omitempty"`
	Default     any       `json:"default,omitempty"`
	Minimum     *int      `json:"minimum,omitempty"`
	Maximum     int       `json:"maximum,omitempty"`
	Pattern     string    `json:"pattern,omitempty"`
	MinItems    int       `json:"minItems,omitempty"`
	Items       *schema   `json:"items,omitempty"`
	Required    []string  `json:"required,omitempty"`
	Properties  keySchema `json:"properties,omitempty"`
	Others      any       `json:"additionalProperties,omitempty"`
	AnyOf       []schema  `json:"anyOf,omitempty"`
	If          *schema   `json:"if,omitempty"`
	Then        *schema   `json:"then,omitempty"`
	Else        *schema   `json:"else,omitempty"`
	Not         *schema   `json:"not,omitempty"`
	Definitions keySchema `json:"definitions,omitempty"`
}

type keySchema map[string]schema

func ofType(types ...string) schema { return schema{Type: types} }

func object(keys keySchema, required ...string) schema {
	return schema{Type: []string{"object"}, Properties: keys, Others: false, Required: required}
}

func listOf(definition string, least int) schema {
	s := schema{Type: []string{"array"}, Items: &schema{Ref: "#/definitions/" + definition}, MinItems: least}
	if least == 0 {
		s.Type = append(s.Type, "null")
	}
	return s
}

func flag(byDefault bool) schema { return schema{Type: []string{"boolean"}, Default: byDefault} }

func bounded(kind string, least, most int) schema {
	return schema{Type: []string{kind}, Minimum: &least, Maximum: most}
}

// anyKey matches a map that has one of the keys.
func anyKey(keys ...string) *schema {
	var s schema
	for _, key := range keys {
		s.AnyOf = append(s.AnyOf, schema{Required: []string{key}})
	}
	return &s
}

// isTrue matches a map in which the key is true.
func isTrue(key string) *schema {
	return &schema{Required: []string{key}, Properties: keySchema{key: {Enum: []any{true}}}}
}

// Schema returns the JSON Schema of a suite, for editors, with its descriptions in a language.
func Schema(language lang.Code) string {
	d := describer{language}
	root := d.suite()
	root.Draft = "http://json-schema.org/draft-07/schema#"
	root.Definitions = keySchema{
		"question": d.question(), "gotest": d.goTest(), "path": pathSchema(), "testname": testNameSchema(),
		"anyquestion": {If: anyKey("test"), Then: &schema{Ref: "#/definitions/gotest"}, Else: &schema{Ref: "#/definitions/question"}},
		"test":        d.test(), "case": d.testCase(), "mistake": d.mistake(), "member": ofType("string"), "argument": scalarSchema(),
	}
	text, err := json.MarshalIndent(root, "", "  ")
	if err != nil {
		panic(err) // it holds only strings, numbers and booleans
	}
	return string(text) + "\n"
}

// A describer writes the schema of each kind of map.
type describer struct{ language lang.Code }

func (d describer) key(s schema, en, fr string, args ...any) schema {
	s.Description = lang.T(en, fr, args...).In(d.language)
	return s
}

// scalarSchema is what the reader takes as a string: 2025 needs no quotes.
func scalarSchema() schema { return ofType("string", "number", "boolean") }

func idSchema() schema {
	s := scalarSchema()
	s.Pattern = `^[^/\\:*?"<>|]*[^/\\:*?"<>|. ][^/\\:*?"<>|]*$`
	return s
}

// nameSchema matches "f" and "Type.method". Editors disagree on how to match
// any letter, so it lists the ASCII that is not one.
func nameSchema(types ...string) schema {
	const identifier = `[^\x00-\x40\x5b-\x5e\x60\x7b-\x7f][^\x00-\x2f\x3a-\x40\x5b-\x5e\x60\x7b-\x7f]*`
	return schema{Type: append([]string{"string"}, types...), Pattern: `^` + identifier + `(\.` + identifier + `)?$`}
}

func (d describer) text() schema {
	s := object(keySchema{
		"fr": d.key(scalarSchema(), "The text in French.", "Le texte en français."),
		"en": d.key(scalarSchema(), "The text in English.", "Le texte en anglais."),
	})
	s.Type = append(scalarSchema().Type, s.Type...)
	return s
}

func (d describer) suite() schema {
	return object(keySchema{
		"format": d.key(schema{Enum: []any{Format}}, "The version of this file's format.", "La version du format de ce fichier."),
		"id":     d.key(idSchema(), "The exercise's name; by default, its folder's.", "Le nom de l'exercice ; par défaut, celui de son dossier."),
		"title":  d.key(d.text(), "The exercise's title.", "Le titre de l'exercice."),
		"memory": d.key(bounded("integer", leastMemory, maxMemory),
			"The memory that one case may have in use, in MiB.", "La mémoire qu'un cas peut occuper, en Mio."),
		"questions": d.key(listOf("anyquestion", 0), "The questions, in the statement's order.", "Les questions, dans l'ordre de l'énoncé."),
		"given": d.key(listOf("path", 0),
			"With Go tests: the Go files, or folders, that every student is given.", "Avec des tests Go : les fichiers Go, ou les dossiers, fournis à chaque élève."),
		"solution": d.key(pathSchema(),
			"With Go tests: the file or the folder of your solution; . if it is beside the tests.", "Avec des tests Go : le fichier ou le dossier de votre corrigé ; . s'il est à côté des tests."),
		"ignore": d.key(listOf("testname", 0),
			"The Go tests to leave out. Any other that is not listed is worth one point.", "Les tests Go à écarter. Tout autre qui n'est pas listé vaut un point."),
	})
}

func pathSchema() schema {
	s := scalarSchema()
	s.Not = &schema{Type: []string{"string"}, Pattern: `^(/|\.\.(/|$))`}
	return s
}

func testNameSchema() schema { return schema{Type: []string{"string"}, Pattern: `^[^/ ]+$`} }

func (d describer) goTest() schema {
	shared, subtests := d.question().Properties, ofType("object", "null")
	subtests.Others = pointsSchema()
	rules := shared["rules"]
	rules.Properties = keySchema{"concurrent": rules.Properties["concurrent"], "forbid": rules.Properties["forbid"]}
	return object(keySchema{
		"test":     d.key(testNameSchema(), "A Test, Example or Fuzz function of the _test.go files.", "Une fonction Test, Example ou Fuzz des fichiers _test.go."),
		"points":   d.key(pointsSchema(), "The points, won if the whole test passes.", "Les points, gagnés si tout le test passe."),
		"subtests": d.key(subtests, "Further points, by the name of a subtest.", "Des points en plus, par nom de sous-test."),
		"steps":    d.steps(),
		"rules":    rules,
		"id":       shared["id"], "title": shared["title"], "hint": shared["hint"], "hidden": shared["hidden"], "schedules": shared["schedules"],
	}, "test")
}

// withSettings adds the keys that a question and a test share.
func (d describer) withSettings(keys keySchema) keySchema {
	maps.Copy(keys, keySchema{
		"order": d.key(schema{Enum: []any{"exact", "any"}, Default: "exact"},
			"With any, the items of the outer list may come in any order.", "Avec any, les éléments de la liste extérieure peuvent venir dans n'importe quel ordre."),
		"check": d.key(nameSchema("null"),
			"A checker of reference.go, when several answers are right: func(the arguments, the results) error.",
			"Un vérificateur de reference.go, quand plusieurs réponses sont justes : func(les arguments, les résultats) error."),
		"via": d.key(nameSchema("null"),
			"A function of driver.go, called in place of the student's.", "Une fonction de driver.go, appelée à la place de celle de l'élève."),
		"steps": d.steps(),
		"schedules": d.key(bounded("integer", 1, protocol.MaxSchedules),
			"How many orders of the goroutines each case is run under. By default 48, or fewer for a costly case.",
			"Le nombre d'ordres des goroutines essayés pour chaque cas. Par défaut 48, ou moins pour un cas coûteux."),
		"hidden": d.key(flag(false),
			"Students see the verdict and the hint, never the cases.", "Les élèves voient le verdict et l'indice, jamais les cas."),
		"output": d.key(schema{Enum: []any{true, false, Words, Numbers}, Default: false},
			"Compare what is printed: line by line (true), word by word, or only the numbers.", "Comparer ce qui est affiché : ligne par ligne (true), mot à mot, ou seulement les nombres."),
		"prompts": d.key(schema{Enum: []any{"exact", "free"}, Default: "exact"},
			"With free, what is printed to ask for input is not compared.", "Avec free, ce qui est affiché pour demander une saisie n'est pas comparé."),
		"exit":   d.key(flag(false), "Compare the exit status.", "Comparer le code de sortie."),
		"writes": d.key(flag(false), "Compare the files that are left.", "Comparer les fichiers laissés."),
		"errors": d.key(schema{Enum: []any{"any", "same"}, Default: "any"},
			"With same, an error must be the reference's named one, or have its text.", "Avec same, une erreur doit être l'erreur nommée de la référence, ou avoir son texte."),
		"tolerance": d.key(bounded("number", 0, maxPoints), "How far a float may be from the expected one.", "L'écart admis entre un flottant et celui attendu."),
		"picture": d.key(schema{Enum: []any{Maze, Walls, Board, nil}},
			"How to draw a failing case.", "La façon de dessiner un cas qui échoue."),
	})
	return keys
}

func (d describer) steps() schema {
	return d.key(bounded("integer", 1, maxSteps),
		"A strict budget for one case, in calls and turns of loops. Without it, slow code may finish.",
		"Un budget strict pour un cas, en appels et en tours de boucle. Sans lui, un code lent peut finir.")
}

func pointsSchema() schema {
	s := bounded("number", 0, maxPoints)
	s.Default = defaultPoints
	return s
}

func (d describer) question() schema {
	s := object(d.withSettings(keySchema{
		"func":  d.key(nameSchema(), "The student's function, or Type.method.", "La fonction de l'élève, ou Type.méthode."),
		"id":    d.key(idSchema(), "The question's name; by default, its function's.", "Le nom de la question ; par défaut, celui de sa fonction."),
		"title": d.key(d.text(), "The question's title.", "Le titre de la question."),
		"hint":  d.key(d.text(), "Advice shown when the question fails.", "Un indice, montré quand la question échoue."),
		"tests": d.key(listOf("test", 1), "The tests; each is all or nothing.", "Les tests ; chacun est réussi en entier ou pas du tout."),
		"carry": d.key(flag(true),
			"With false, the reference never stands in for the wrong functions of earlier questions.",
			"Avec false, la référence ne remplace jamais les fonctions fausses des questions précédentes."),
		"strict": d.key(flag(true),
			"With false, steps only stops endless code early: code that may just be slow gets one longer run.",
			"Avec false, steps ne sert qu'à arrêter tôt le code sans fin : un code peut-être seulement lent a droit à un essai plus long."),
		"manual": d.key(flag(false),
			"The function returns the student's prose, which the teacher marks.", "La fonction renvoie un texte de l'élève, que l'enseignant note."),
		"points":   d.key(pointsSchema(), "The points of a manual question.", "Les points d'une question notée à la main."),
		"rules":    d.key(d.rules(), "Rules on method, whatever the answers.", "Des règles sur la méthode, quelles que soient les réponses."),
		"mistakes": d.key(listOf("mistake", 0), "Wrong versions that students often write.", "Des versions fausses que les élèves écrivent souvent."),
	}), "func")
	s.If = isTrue("manual")
	s.Then = &schema{Not: anyKey(automaticKeys...)}
	s.Else = &schema{Required: []string{"tests"}, Not: anyKey("points")}
	return s
}

func (d describer) rules() schema {
	return object(keySchema{
		"recursive": d.key(flag(false),
			"The function, or one that it calls, must call itself.", "La fonction, ou une fonction qu'elle appelle, doit s'appeler elle-même."),
		"concurrent": d.key(flag(false),
			"The student's own code must start a goroutine, in one case at least.", "Le code de l'élève doit lancer une goroutine, dans un cas au moins."),
		"unchanged": d.key(flag(false),
			"The function may not change an argument that the reference leaves alone.", "La fonction ne doit pas modifier un argument que la référence laisse intact."),
		"forbid": d.key(listOf("member", 0),
			"What it may not use: a package (sort), a member (slices.Max), a prefix (slices.Sort*), a built-in (max), or a keyword: for, go, select.",
			"Ce qu'elle ne peut pas utiliser : un paquet (sort), un membre (slices.Max), un préfixe (slices.Sort*), une fonction prédéfinie (max), ou un mot-clé : for, go, select."),
	})
}

func (d describer) mistake() schema {
	return object(keySchema{
		"name": d.key(d.text(), "The mistake's name.", "Le nom de l'erreur."),
		"hint": d.key(d.text(), "Advice for a student whose answers are this version's.", "L'indice pour un élève dont les réponses sont celles de cette version."),
		"code": d.key(scalarSchema(),
			"The wrong function, in Go. It may use the reference's other declarations.",
			"La fonction fausse, en Go. Elle peut utiliser les autres déclarations de la référence."),
	}, mistakeKeys...)
}

func (d describer) test() schema {
	count := bounded("integer", 1, maxCount)
	count.Default = defaultCount
	generate := object(keySchema{
		"from": d.key(nameSchema(),
			"A generator of reference.go: func(r *rand.Rand, size int) (the arguments).", "Un générateur de reference.go : func(r *rand.Rand, taille int) (les arguments)."),
		"count": d.key(count, "How many cases; size runs from 1 to this.", "Le nombre de cas ; la taille va de 1 à ce nombre."),
	}, "from")
	s := object(d.withSettings(keySchema{
		"name":     d.key(d.text(), "The test's name, which students see.", "Le nom du test, que voient les élèves."),
		"hint":     d.key(d.text(), "Advice shown when this test fails.", "Un indice, montré quand ce test échoue."),
		"points":   d.key(pointsSchema(), "The points, won if every case passes.", "Les points, gagnés si tous les cas passent."),
		"cases":    d.key(listOf("case", 0), "Calls written out, the smallest first.", "Des appels écrits un à un, les plus petits d'abord."),
		"generate": d.key(generate, "Cases drawn at random, after those written out.", "Des cas tirés au hasard, après ceux qui sont écrits."),
	}))
	s.AnyOf = []schema{{Required: []string{"generate"}}, {Required: []string{"cases"}, Properties: keySchema{"cases": listOf("case", 1)}}}
	return s
}

func (d describer) testCase() schema {
	s := object(keySchema{
		"args": d.key(ofType("array", "null"),
			"One item for each parameter: [[1, 2]] is one slice.", "Un élément par paramètre : [[1, 2]] est une seule slice."),
		"want": d.key(schema{},
			"The result, or a list of the results. Without it, the reference answers.", "Le résultat, ou la liste des résultats. Sans want, c'est la référence qui répond."),
		"input":  d.key(scalarSchema(), "The standard input.", "L'entrée standard."),
		"argv":   d.key(listOf("argument", 0), "The arguments after the program's name.", "Les arguments qui suivent le nom du programme."),
		"files":  d.key(ofType("object", "null"), "The names and texts of the files present at the start.", "Les noms et les textes des fichiers présents au départ."),
		"prints": d.key(scalarSchema(), "What the call must print; needs output: true.", "Ce que l'appel doit afficher ; demande output: true."),
		"panics": d.key(flag(false), "The call must panic.", "L'appel doit paniquer."),
		"steps":  d.steps(),
	})
	s.If, s.Then = isTrue("panics"), &schema{Not: anyKey("want", "prints")}
	return s
}
