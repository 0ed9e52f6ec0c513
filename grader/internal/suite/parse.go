package suite

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"gopkg.in/yaml.v3"

	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/lang"
)

// The keys of each kind of map. A test may set again the settings of its question.
var (
	suiteKeys    = []string{"format", "id", "title", "memory", "questions", "given", "solution", "ignore"}
	settingKeys  = []string{"order", "check", "via", "steps", "schedules", "hidden", "picture", "output", "prompts", "exit", "writes", "errors", "tolerance"}
	questionKeys = append([]string{"func", "id", "title", "hint", "tests", "carry", "strict", "manual", "points", "rules", "mistakes"}, settingKeys...)
	testKeys     = append([]string{"name", "hint", "points", "cases", "generate"}, settingKeys...)
	generateKeys = []string{"from", "count"}
	caseKeys     = []string{"args", "want", "input", "argv", "files", "prints", "panics", "steps"}
	ruleKeys     = []string{"recursive", "concurrent", "unchanged", "forbid"}
	mistakeKeys  = []string{"name", "hint", "code"}
)

// automaticKeys are those of questionKeys that a manual question cannot have.
var automaticKeys = append([]string{"tests", "strict", "rules", "mistakes"}, settingKeys...)

// Parse reads a suite. Its messages call the file by the given name.
// It may have no question, since the Go tests beside it need not be listed.
func Parse(file string, data []byte) (*Suite, error) {
	root, err := document(file, data)
	if err != nil {
		return nil, err
	}
	r := reader{file: file}
	r.format(root)
	f := r.fields(root, suiteKeys...)
	s := &Suite{ID: r.id(f["id"]), Title: r.text(f["title"]), Memory: r.memory(f["memory"])}
	s.Given, s.Solution, s.Ignore = r.names(f["given"], r.path), r.path(f["solution"]), r.names(f["ignore"], r.testName)
	lines := map[string]int{}
	for _, n := range r.list(f["questions"]) {
		q := r.question(n)
		if line, taken := lines[q.ID]; taken {
			r.fail(n, "the question on line %d is already called %s; give this one another id",
				"la question de la ligne %d s'appelle déjà %s ; donnez un autre id à celle-ci", line, q.ID)
		}
		lines[q.ID] = n.Line
		s.Questions = append(s.Questions, q)
	}
	if r.err != nil {
		return nil, r.err
	}
	return s, nil
}

// format is checked before the keys, of which a later format may have others.
func (r *reader) format(root *yaml.Node) {
	for _, e := range r.entries(root) {
		var format float64
		if e.key.Value == "format" && (e.value.Decode(&format) != nil || format != Format) {
			r.fail(e.value, "unsupported format %s: this version of bareme reads format %d",
				"format %s non pris en charge : cette version de bareme lit le format %d", describe(e.value), Format)
		}
	}
}

// memory reads a number of MiB, which may only raise the limit.
func (r *reader) memory(n *yaml.Node) (mib int) {
	if n != nil && (n.ShortTag() != "!!int" || n.Decode(&mib) != nil || mib < leastMemory || mib > maxMemory) {
		r.expected(n, lang.T("a whole number of MiB from %d to %d", "un nombre entier de Mio, de %d à %d", leastMemory, maxMemory))
	}
	return mib
}

// id reads an identifier, which has to be fit for a file's name.
func (r *reader) id(n *yaml.Node) string {
	id := r.string(n)
	unfit := func(c rune) bool { return !unicode.IsPrint(c) || strings.ContainsRune(`/\:*?"<>|`, c) }
	if n != nil && (strings.Trim(id, ". ") == "" || strings.ContainsFunc(id, unfit)) {
		r.expected(n, lang.T("an id that could name a file", "un id qui puisse nommer un fichier"))
	}
	return id
}

func (r *reader) question(n *yaml.Node) Question {
	if r.namesGoTest(n) {
		return r.goTest(n)
	}
	f := r.fields(n, questionKeys...)
	q := Question{
		Func:   r.name(f["func"], Name{}),
		Title:  r.text(f["title"]),
		Hint:   r.text(f["hint"]),
		Carry:  r.bool(f["carry"], true),
		Manual: r.bool(f["manual"], false),

		Lenient: !r.bool(f["strict"], true),
	}
	q.ID = cmp.Or(r.id(f["id"]), q.Func.Text)
	if q.Func.Text == "" {
		r.fail(n, "this question has no func", "il manque func à cette question")
	}
	if q.Manual {
		for _, key := range automaticKeys {
			if f[key] != nil {
				r.fail(f[key], "a manual question cannot have %s", "une question notée à la main ne peut pas avoir de clé %s", key)
			}
		}
		q.Points = r.points(f["points"])
		return q
	}
	if f["points"] != nil {
		r.fail(f["points"], "points go on each test, unless the question is manual",
			"les points se mettent sur chaque test, sauf si la question est notée à la main")
	}
	q.Rules = r.rules(f["rules"], ruleKeys)
	for _, mistake := range r.list(f["mistakes"]) {
		q.Mistakes = append(q.Mistakes, r.mistake(mistake))
	}
	inherited := r.settings(f, Test{})
	for i, test := range r.list(f["tests"]) {
		q.Tests = append(q.Tests, r.test(test, i+1, inherited))
	}
	if len(q.Tests) == 0 {
		r.fail(n, "the question %s has no tests; add some, or manual: true",
			"la question %s n'a aucun test ; ajoutez-en, ou bien manual: true", q.ID)
	}
	return q
}

// settings applies to t those of settingKeys that are given.
func (r *reader) settings(f map[string]*yaml.Node, t Test) Test {
	t.Check = r.name(f["check"], t.Check)
	t.Via = r.name(f["via"], t.Via)
	t.Steps = r.count(f["steps"], t.Steps, maxSteps)
	t.Schedules = r.count(f["schedules"], t.Schedules, protocol.MaxSchedules)
	t.Hidden = r.bool(f["hidden"], t.Hidden)
	t.Comparison = r.comparison(f, t.Comparison)
	t.AnyOrder = r.either(f["order"], "exact", "any", t.AnyOrder)
	if n := f["picture"]; n != nil {
		t.Picture = r.picture(n)
	}
	return t
}

func (r *reader) test(n *yaml.Node, rank int, inherited Test) Test {
	f := r.fields(n, testKeys...)
	t := r.settings(f, inherited)
	t.At, t.Hint, t.Points = r.at(n), r.text(f["hint"]), r.points(f["points"])
	t.Name = cmp.Or(r.text(f["name"]), lang.T("test %d", "test %d", rank))
	for _, c := range r.list(f["cases"]) {
		t.Cases = append(t.Cases, r.testCase(c, t))
	}
	if generate := f["generate"]; generate != nil {
		given := r.fields(generate, generateKeys...)
		t.Generate, t.Count = r.name(given["from"], Name{}), r.count(given["count"], defaultCount, maxCount)
		if t.Generate.Text == "" {
			r.fail(generate, "generate needs from, the name of a generator", "il manque à generate la clé from, le nom d'un générateur")
		}
	}
	if len(t.Cases)+t.Count == 0 {
		r.fail(n, "this test has neither cases nor generate", "ce test n'a ni cases ni generate")
	}
	return t
}

func (r *reader) testCase(n *yaml.Node, t Test) Case {
	f := r.fields(n, caseKeys...)
	c := Case{At: r.at(n), Input: r.string(f["input"]), Panics: r.bool(f["panics"], false), args: f["args"], want: f["want"]}
	c.Argv, c.Files = r.argv(f["argv"]), r.files(f["files"])
	c.Steps = r.count(f["steps"], t.Steps, maxSteps)
	if prints := f["prints"]; prints != nil {
		if c.Prints = new(r.string(prints)); !t.Output {
			r.fail(prints, "prints needs output: true, on the test or on the question", "prints demande output: true, sur le test ou sur la question")
		}
	}
	if c.Panics && (c.want != nil || c.Prints != nil) {
		r.fail(n, "a case that panics can have neither want nor prints", "un cas qui panique ne peut avoir ni want ni prints")
	}
	return c
}

// picture reads a kind of picture. An explicit null is none, whatever is inherited.
func (r *reader) picture(n *yaml.Node) Picture {
	if isNull(n) {
		return ""
	}
	kind, kinds := r.string(n), []string{string(Maze), string(Walls), string(Board)}
	if !slices.Contains(kinds, kind) {
		r.fail(n, "unknown picture %s%s", "dessin inconnu %s%s", describe(n), choices(kind, kinds))
	}
	return Picture(kind)
}

func (r *reader) rules(n *yaml.Node, keys []string) Rules {
	if n == nil {
		return Rules{}
	}
	f := r.fields(n, keys...)
	rules := Rules{Recursive: r.bool(f["recursive"], false), Concurrent: r.bool(f["concurrent"], false), Unchanged: r.bool(f["unchanged"], false)}
	for _, name := range r.list(f["forbid"]) {
		rules.Forbid = append(rules.Forbid, Name{Text: r.string(name), At: r.at(name)})
	}
	return rules
}

func (r *reader) mistake(n *yaml.Node) Mistake {
	f := r.fields(n, mistakeKeys...)
	for _, key := range mistakeKeys {
		if f[key] == nil {
			r.fail(n, "this mistake has no %s", "il manque %s à cette erreur connue", key)
			return Mistake{}
		}
	}
	m := Mistake{At: r.at(n), Name: r.text(f["name"]), Hint: r.text(f["hint"]), Code: r.string(f["code"]), CodeAt: r.at(resolved(f["code"]))}
	if resolved(f["code"]).Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0 {
		m.CodeAt.Line++
	}
	return m
}
