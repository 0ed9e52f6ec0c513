package similar

import (
	"slices"

	"github.com/bareme/bareme/grader/internal/exercise"
	"github.com/bareme/bareme/grader/internal/golang/normal"
	"github.com/bareme/bareme/grader/internal/golang/source"
	"github.com/bareme/bareme/grader/internal/protocol"
)

// A topic is what the comparison needs of an exercise.
type topic struct {
	name      string
	task      *normal.Task
	functions []string
	questions map[string][]string // the ids of those that grade each function
	model     []protocol.File

	givenFragments map[uint64]bool
	givenWords     map[string]bool
}

// newTopic takes the names of all the exercises that are compared.
func newTopic(e *exercise.Exercise, names []string) *topic {
	t := &topic{name: e.Name, questions: map[string][]string{}, givenFragments: map[uint64]bool{}, givenWords: map[string]bool{}}
	given := []protocol.File{{Name: exercise.StarterFile, Text: e.Starter}}
	t.model = []protocol.File{{Name: exercise.ReferenceFile, Text: e.Reference}}
	for _, q := range e.Suite.Questions {
		if !q.IsGoTest() {
			t.ask(q.Func.Text, q.ID)
		}
	}
	if g := e.GoTests; g != nil {
		given = slices.Concat(given, g.Stub, g.Given)
		if !e.Suite.UsesFunctions() {
			t.model = g.Model()
		}
		t.askTested(e)
	}
	others := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return name == e.Name })
	t.task = normal.NewTask(protocol.Build{Exercise: e.Name, Others: others, Files: given, Graded: t.functions})
	for _, f := range t.task.GivenFragments() {
		t.givenFragments[f.Hash] = true
	}
	for _, file := range given {
		names, comments := normal.Words(file.Text)
		for _, word := range slices.Concat(names, comments) {
			t.givenWords[word] = true
		}
	}
	return t
}

// ask notes that a question grades a function.
func (t *topic) ask(function, id string) {
	if i := slices.IndexFunc(t.functions, func(known string) bool { return source.Key(known) == source.Key(function) }); i >= 0 {
		function = t.functions[i]
	} else {
		t.functions = append(t.functions, function)
	}
	if !slices.Contains(t.questions[function], id) {
		t.questions[function] = append(t.questions[function], id)
	}
}

// form returns a program's answer to a question, less the fragments of the given code.
func (t *topic) form(p *normal.Program, function string) normal.Form {
	form := p.Form(function)
	form.Fragments = slices.DeleteFunc(form.Fragments, func(f normal.Fragment) bool { return t.givenFragments[f.Hash] })
	return form
}
