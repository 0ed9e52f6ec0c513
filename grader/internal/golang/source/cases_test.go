package source_test

import (
	"fmt"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/bareme/bareme/grader/internal/golang/source"
	"github.com/bareme/bareme/grader/internal/protocol"
)

// A script is one case of an archive in testdata. It starts with a section
// whose name has spaces, and whose lines are:
//
//	TARGET: FACTS [= OUTPUT]   a target, what summary says of it, and what it returns when run
//	replace NAMES              Build.Replace
//	exercises NAMES            Build.Exercise, then Build.Others
//	files NAMES                Program.Files
//	note TEXT                  a part of the next of Program.Notes
//
// The next sections are the starter, the driver, the reference and the
// student's files. In those, "// ERROR text" marks each line that has an error.
type script struct {
	name    string
	build   protocol.Build
	facts   []string
	outputs []string
	files   []string
	notes   []string
}

func scripts(t testing.TB) []*script {
	t.Helper()
	paths, _ := filepath.Glob("testdata/*.txtar")
	var all []*script
	for _, path := range paths {
		archive, err := txtar.ParseFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, f := range archive.Files {
			if strings.Contains(f.Name, " ") {
				all = append(all, newScript(f.Name, string(f.Data)))
				continue
			}
			switch b := &all[len(all)-1].build; f.Name {
			case "starter":
				b.Starter = string(f.Data)
			case "driver":
				b.Driver = string(f.Data)
			case "reference":
				b.Reference = string(f.Data)
			default:
				b.Files = append(b.Files, protocol.File{Name: f.Name, Text: string(f.Data)})
			}
		}
	}
	if len(all) == 0 {
		t.Fatal("no script in testdata")
	}
	return all
}

func newScript(name, text string) *script {
	s := &script{name: name}
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		switch verb, rest, _ := strings.Cut(line, " "); verb {
		case "":
		case "replace":
			s.build.Replace = strings.Fields(rest)
		case "exercises":
			names := strings.Fields(rest)
			s.build.Exercise, s.build.Others = names[0], names[1:]
		case "files":
			s.files = strings.Fields(rest)
		case "note":
			s.notes = append(s.notes, rest)
		default:
			target, want, _ := strings.Cut(line, ": ")
			facts, output, _ := strings.Cut(want, " = ")
			s.addTarget(target)
			s.facts, s.outputs = append(s.facts, facts), append(s.outputs, output)
		}
	}
	return s
}

func (s *script) addTarget(text string) {
	var target protocol.Target
	switch verb, rest, _ := strings.Cut(text, " "); verb {
	case "run":
		target.Role = protocol.Main
	case "expression":
		target = protocol.Target{Role: protocol.Expression, Expr: rest}
	case "generator":
		target = protocol.Target{Role: protocol.Generator, Func: rest}
	case "checker":
		target = protocol.Target{Role: protocol.Checker, Func: rest}
	default:
		target = protocol.Target{Func: verb, Via: strings.TrimPrefix(rest, "via ")}
		if !slices.Contains(s.build.Graded, verb) {
			s.build.Graded = append(s.build.Graded, verb)
		}
	}
	s.build.Targets = append(s.build.Targets, target)
}

func summary(e protocol.Entry) string {
	facts := []string{"ok"}
	switch {
	case e.Missing:
		facts = strings.Fields("missing " + e.Nearest)
	case e.Declined():
		facts[0] = "declined"
	case len(e.Errors) > 0:
		facts[0] = "broken"
	}
	if e.Doubt.En != "" {
		facts = append(facts, "doubtful")
	}
	if e.Stub {
		facts = append(facts, "stub")
	}
	if e.Recursive {
		facts = append(facts, "recursive")
	}
	if e.Random {
		facts = append(facts, "random")
	}
	if len(e.Reaches) > 0 {
		facts = append(facts, "reaches "+strings.Join(e.Reaches, ","))
	}
	return strings.Join(facts, " ")
}

var errorMark = regexp.MustCompile(`// ERROR (.*)`)

func TestABuildLeavesNoTraceInTheNext(t *testing.T) {
	for _, s := range scripts(t) {
		var preparer source.Preparer
		submitted := s.build
		submitted.Replace = nil
		for _, b := range []protocol.Build{s.build, s.build, submitted} {
			got, want := preparer.Prepare(b), source.Prepare(b)
			if !reflect.DeepEqual(got.Program, want.Program) || !reflect.DeepEqual(got.Source, want.Source) {
				t.Errorf("%s: got\n%v\nwant\n%v", s.name, got.Files, want.Files)
			}
		}
	}
}

func TestScripts(t *testing.T) {
	for _, s := range scripts(t) {
		t.Run(s.name, func(t *testing.T) {
			prepared := source.Prepare(s.build)
			program := prepared.Program
			if _, err := prepared.Check(); err != nil || program.Fault.En != "" {
				t.Fatalf("fault %q, error %v in\n%v", program.Fault, err, prepared.Files)
			}
			for i, e := range program.Entries {
				if got := summary(e); got != s.facts[i] {
					t.Errorf("%v: got %q, want %q; errors: %v", s.build.Targets[i], got, s.facts[i], e.Errors)
				}
				if runnable := !e.Missing && len(e.Errors) == 0; runnable != (prepared.Funcs[i] != "") {
					t.Errorf("%v: function %q for %+v", s.build.Targets[i], prepared.Funcs[i], e)
				}
			}
			s.checkErrors(t, program)
			if s.files != nil && !slices.Equal(program.Files, s.files) {
				t.Errorf("files: got %q, want %q", program.Files, s.files)
			}
			var notes []string
			for _, note := range program.Notes {
				notes = append(notes, note.En)
			}
			if !slices.EqualFunc(notes, s.notes, strings.Contains) {
				t.Errorf("notes: got %q, want %q", notes, s.notes)
			}
		})
	}
}

func (s *script) checkErrors(t *testing.T, program protocol.Program) {
	marks, seen := map[string]string{}, map[string]bool{}
	for _, f := range s.build.Files {
		for i, line := range strings.Split(f.Text, "\n") {
			if m := errorMark.FindStringSubmatch(line); m != nil {
				marks[fmt.Sprintf("%s:%d", f.Name, i+1)] = m[1]
			}
		}
	}
	for i, e := range program.Entries {
		for _, d := range e.Errors {
			if d.At.File == "" && s.build.Targets[i].Role == protocol.Expression {
				continue
			}
			at := fmt.Sprintf("%s:%d", d.At.File, d.At.Line)
			seen[at] = true
			if want, ok := marks[at]; !ok || !strings.Contains(d.Message.En, want) || strings.Contains(d.Message.En, "_b_") {
				t.Errorf("%s: got error %q, want %q", at, d.Message.En, want)
			}
		}
	}
	for at, want := range marks {
		if !seen[at] {
			t.Errorf("%s: no error, want %q", at, want)
		}
	}
}
