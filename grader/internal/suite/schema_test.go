package suite

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"golang.org/x/tools/txtar"
	"gopkg.in/yaml.v3"

	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/lang"
)

func TestSchemaDescribesTheKeysOfTheLoader(t *testing.T) {
	var en, fr schema
	for language, s := range map[lang.Code]*schema{lang.English: &en, lang.French: &fr} {
		if err := json.Unmarshal([]byte(Schema(language)), s); err != nil {
			t.Fatal(err)
		}
	}
	for _, level := range []struct {
		keys []string
		of   func(schema) schema
	}{
		{suiteKeys, func(s schema) schema { return s }},
		{[]string{"fr", "en"}, func(s schema) schema { return s.Properties["title"] }},
		{questionKeys, func(s schema) schema { return s.Definitions["question"] }},
		{ruleKeys, func(s schema) schema { return s.Definitions["question"].Properties["rules"] }},
		{goTestKeys, func(s schema) schema { return s.Definitions["gotest"] }},
		{mistakeKeys, func(s schema) schema { return s.Definitions["mistake"] }},
		{testKeys, func(s schema) schema { return s.Definitions["test"] }},
		{generateKeys, func(s schema) schema { return s.Definitions["test"].Properties["generate"] }},
		{caseKeys, func(s schema) schema { return s.Definitions["case"] }},
	} {
		english, french := level.of(en).Properties, level.of(fr).Properties
		if got, want := slices.Sorted(maps.Keys(english)), slices.Sorted(slices.Values(level.keys)); !slices.Equal(got, want) {
			t.Errorf("the schema has %v where the loader has %v", got, want)
		}
		for key, s := range english {
			if s.Description == "" || french[key].Description == "" || s.Description == french[key].Description {
				t.Errorf("%s is not described in both languages", key)
			}
		}
	}
}

// validator returns a function that holds a suite against the schema.
func validator(t *testing.T) func(text string) error {
	t.Helper()
	check := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	document, err := jsonschema.UnmarshalJSON(strings.NewReader(Schema(lang.English)))
	check(err)
	compiler := jsonschema.NewCompiler()
	check(compiler.AddResource(SchemaFile, document))
	compiled, err := compiler.Compile(SchemaFile)
	check(err)
	return func(text string) error {
		var root yaml.Node
		check(yaml.Unmarshal([]byte(text), &root))
		quoteKeys(&root)
		var content any
		check(root.Decode(&content))
		return compiled.Validate(content)
	}
}

// quoteKeys makes strings of the keys of maps, as JSON wants them.
func quoteKeys(n *yaml.Node) {
	for i, child := range n.Content {
		if n.Kind == yaml.MappingNode && i%2 == 0 && child.ShortTag() != "!!merge" {
			child.Tag = "!!str"
		}
		quoteKeys(child)
	}
}

// Each key is given each of many values, at each level: the schema and the loader must take the same ones.
func TestSchemaAgreesWithTheLoader(t *testing.T) {
	validate := validator(t)
	values := []string{
		"null", "true", "false", "-1", "0", "0.5", "1", "2", "f", "T.été", "a.b.c", "2f", "a b", "a/b", `".."`,
		"any", "exact", string(Maze), string(Walls), string(Board), "[]", "[sort]", "{}", "{fr: a}", "{de: a}",
		"{from: g}", "{recursive: true}", "[{}]", "[{cases: [{}]}]", "[{name: a, hint: b, code: c}]",
	}
	for _, limit := range []int64{protocol.MaxSchedules, maxCount, maxPoints, maxSteps} {
		values = append(values, fmt.Sprint(limit), fmt.Sprint(limit+1))
	}
	const question, test = "questions: [{func: f, tests: [{cases: [{}]}], %s}]", "questions: [{func: f, tests: [%s]}]"
	nest := func(outer, inner string) string { return fmt.Sprintf(outer, inner) }
	for _, level := range []struct {
		around string
		given  map[string]string
		keys   []string
	}{
		{"%s", map[string]string{"questions": "[{func: f, manual: true}]"}, suiteKeys},
		{"questions: [%s]", map[string]string{"func": "f", "tests": "[{cases: [{}]}]"}, questionKeys},
		{"questions: [%s]", map[string]string{"func": "f", "manual": "true"}, questionKeys},
		{"questions: [%s]", map[string]string{"test": "TestF"}, goTestKeys},
		{"questions: [{test: TestF, subtests: %s}]", nil, nil},
		{"questions: [{test: TestF, rules: %s}]", nil, ruleKeys},
		{nest(question, "rules: %s"), nil, ruleKeys},
		{nest(question, "mistakes: [%s]"), map[string]string{"name": "a", "hint": "b", "code": "c"}, mistakeKeys},
		{test, map[string]string{"cases": "[{}]"}, testKeys},
		{nest(test, "{generate: %s}"), map[string]string{"from": "g"}, generateKeys},
		// The loader reads args and want only once it knows their types.
		{nest(test, "{output: true, cases: [%s]}"), nil, slices.DeleteFunc(slices.Clone(caseKeys), func(key string) bool { return key == "args" })},
		{nest(test, "{output: true, cases: [%s]}"), map[string]string{"panics": "true"}, []string{"want", "prints"}},
	} {
		for _, key := range append([]string{"unknown"}, level.keys...) {
			for _, value := range append([]string{""}, values...) { // "" leaves the key out
				var entries []string
				for other, value := range level.given {
					if other != key {
						entries = append(entries, other+": "+value)
					}
				}
				if value != "" {
					entries = append(entries, key+": "+value)
				}
				text := nest(level.around, "{"+strings.Join(entries, ", ")+"}")
				_, loaderErr := Parse("suite.yaml", []byte(text))
				if schemaErr := validate(text); (loaderErr == nil) != (schemaErr == nil) {
					t.Errorf("%s\nloader: %v\nschema: %v", text, loaderErr, schemaErr)
				}
			}
		}
	}
}

func TestEverySuiteOfTheProjectValidates(t *testing.T) {
	validate, project, count := validator(t), os.DirFS("../../.."), 0
	err := fs.WalkDir(project, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || path.Base(name) != "suite.yaml" && path.Ext(name) != ".txtar" {
			return err
		}
		data, err := fs.ReadFile(project, name)
		for _, file := range append(txtar.Parse(data).Files, txtar.File{Name: entry.Name(), Data: data}) {
			if path.Base(file.Name) != "suite.yaml" {
				continue
			}
			count++
			// Some are wrong on purpose, and may not even be YAML.
			if _, wrong := Parse(file.Name, file.Data); wrong == nil {
				if err := validate(string(file.Data)); err != nil {
					t.Errorf("%s %s: %v", name, file.Name, err)
				}
			}
		}
		return err
	})
	if err != nil || count == 0 {
		t.Fatalf("%d suites: %v", count, err)
	}
}
