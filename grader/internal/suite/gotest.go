package suite

import (
	"cmp"
	"io/fs"
	"path"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/lang"
)

// The keys of a question that names a Go test, and of its rules.
var (
	goTestKeys     = []string{"test", "id", "title", "hint", "points", "subtests", "hidden", "steps", "schedules", "rules"}
	goTestRuleKeys = []string{"concurrent", "forbid"}
)

// IsGoTest reports whether the question names a Go test rather than a function.
func (q Question) IsGoTest() bool { return q.GoTest.Text != "" }

// GoTestQuestion returns the question that a Go test is when the suite says nothing of it.
func GoTestQuestion(name Name) Question {
	return Question{ID: name.Text, GoTest: name, Tests: []Test{{At: name.At, Name: lang.Same(name.Text), Points: defaultPoints}}}
}

// UsesGoTests reports whether the Go tests beside the suite count. They do not where it
// speaks only of functions: they are then the teacher's own tests of the reference.
func (s *Suite) UsesGoTests() bool {
	return len(s.Questions) == 0 || len(s.Given)+len(s.Ignore) > 0 || s.Solution.Text != "" || slices.ContainsFunc(s.Questions, Question.IsGoTest)
}

// UsesFunctions reports whether a question names a function, and so needs a starter and a reference.
func (s *Suite) UsesFunctions() bool {
	return slices.ContainsFunc(s.Questions, func(q Question) bool { return !q.IsGoTest() })
}

// NoSuchTest reports that the name is not that of one of the exercise's Go tests.
func (n Name) NoSuchTest(known []string) error {
	return n.At.Errorf("%s", "%s", NoSuchTest(n.Text, known))
}

// NoSuchTest says that a name is not among the ids of some Go tests, and which it may stand for.
func NoSuchTest(name string, known []string) lang.Text {
	qualified := slices.DeleteFunc(slices.Clone(known), func(id string) bool { return !strings.HasSuffix(id, "."+name) })
	if len(qualified) > 1 {
		return lang.T("several tests are called %s; write one of %s", "plusieurs tests s'appellent %s ; écrivez l'un de %s", name, strings.Join(qualified, ", "))
	}
	return lang.T("the _test.go files have no test %s%s", "les fichiers _test.go n'ont pas de test %s%s", name, suggestion(name, known))
}

// NoSuchFile reports that the name is not that of a Go file, nor of a folder that has some.
func (n Name) NoSuchFile(known []string) error {
	return n.At.Errorf("%s is neither a Go file of the exercise, tests aside, nor a folder that has some%s",
		"%s n'est ni un fichier Go de l'exercice, tests mis à part, ni un dossier qui en contient%s", n.Text, suggestion(n.Text, known))
}

func (r *reader) namesGoTest(n *yaml.Node) bool {
	return slices.ContainsFunc(r.entries(n), func(e entry) bool { return e.key.Value == "test" })
}

func (r *reader) goTest(n *yaml.Node) Question {
	f := r.fields(n, goTestKeys...)
	q := GoTestQuestion(r.testName(f["test"]))
	q.ID, q.Title, q.Hint = cmp.Or(r.id(f["id"]), q.ID), r.text(f["title"]), r.text(f["hint"])
	q.Rules = r.rules(f["rules"], goTestRuleKeys)
	whole := q.Tests[0]
	whole.Points, whole.Hidden, whole.Steps = r.points(f["points"]), r.bool(f["hidden"], false), r.count(f["steps"], 0, maxSteps)
	whole.Schedules = r.count(f["schedules"], 0, protocol.MaxSchedules)
	q.Tests[0] = whole
	if f["subtests"] == nil || isNull(f["subtests"]) {
		return q
	}
	for i, e := range r.entries(f["subtests"]) {
		t := whole
		t.At, t.Points = r.at(e.key), r.points(e.value)
		t.Subtest = strings.ReplaceAll(strings.TrimPrefix(r.string(e.key), q.GoTest.Text+"/"), " ", "_")
		if t.Name = lang.Same(q.GoTest.Text + "/" + t.Subtest); t.Hidden {
			t.Name = lang.T("%s, part %d", "%s, partie %d", q.GoTest.Text, i+1) // a subtest's name often tells its input
		}
		if t.Subtest == "" {
			r.expected(e.key, lang.T("the name of a subtest", "un nom de sous-test"))
		} else if slices.ContainsFunc(q.Tests, func(other Test) bool { return other.Subtest == t.Subtest }) {
			r.repeated(e.key)
		}
		q.Tests = append(q.Tests, t)
	}
	return q
}

func (r *reader) testName(n *yaml.Node) Name {
	name := Name{Text: r.string(n), At: r.at(n)}
	if n.ShortTag() != "!!str" || name.Text == "" || strings.ContainsAny(name.Text, "/ ") {
		r.expected(n, lang.T("the name of a Go test, such as TestSum", "le nom d'un test Go, comme TestSomme"))
	}
	return name
}

// path reads that of a file or a folder inside the exercise's.
func (r *reader) path(n *yaml.Node) Name {
	if n == nil {
		return Name{}
	}
	name := Name{Text: path.Clean(strings.ReplaceAll(r.string(n), `\`, "/")), At: r.at(n)}
	if !fs.ValidPath(name.Text) || r.string(n) == "" {
		r.expected(n, lang.T("a path inside the exercise's folder", "un chemin dans le dossier de l'exercice"))
	}
	return name
}

func (r *reader) names(n *yaml.Node, read func(*yaml.Node) Name) (names []Name) {
	for _, item := range r.list(n) {
		names = append(names, read(item))
	}
	return names
}
