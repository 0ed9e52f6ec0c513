package grader

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/bareme/bareme/grader/internal/engine"
	"github.com/bareme/bareme/grader/internal/engine/interpreter"
	"github.com/bareme/bareme/grader/internal/protocol"
)

// A moduleCase is one case of testdata/modules.txtar, which explains the format.
type moduleCase struct {
	name     string
	build    protocol.Build
	wants    []string
	notes    []string
	compiled bool
}

func moduleCases(t *testing.T) (all []*moduleCase) {
	t.Helper()
	archive, err := txtar.ParseFile("testdata/modules.txtar")
	if err != nil {
		t.Fatal(err)
	}
	for _, f := range archive.Files {
		if strings.Contains(f.Name, " ") {
			all = append(all, newModuleCase(f.Name, string(f.Data)))
		} else {
			all[len(all)-1].add(f)
		}
	}
	return all
}

func newModuleCase(name, header string) *moduleCase {
	c := &moduleCase{name: name, build: protocol.Build{Exercise: "tp1", Others: []string{"tp2"}}}
	for line := range strings.Lines(header) {
		switch key, rest, _ := strings.Cut(strings.TrimSpace(line), ": "); key {
		case "":
		case "compiled too":
			c.compiled = true
		case "note":
			c.notes = append(c.notes, rest)
		case "packages":
			c.build.Tests = &protocol.Tests{Module: "school.example/tp"}
			for _, folder := range strings.Fields(rest) {
				dir, name, _ := strings.Cut(folder, "=")
				c.build.Tests.Folders = append(c.build.Tests.Folders, protocol.Folder{Dir: dir, Name: name})
			}
			c.build.Tests.Tested = c.build.Tests.Folders[0].Dir
		default:
			c.addTarget(key)
			c.wants = append(c.wants, rest)
		}
	}
	return c
}

func (c *moduleCase) addTarget(name string) {
	target := protocol.Target{Role: protocol.Main}
	switch {
	case c.build.Tests != nil:
		target.Role = protocol.Test
		target.Func, target.External = strings.CutPrefix(name, "external ")
	case name != "run":
		target, c.build.Graded = protocol.Target{Func: name}, append(c.build.Graded, name)
	}
	c.build.Targets = append(c.build.Targets, target)
}

func (c *moduleCase) add(f txtar.File) {
	name, teachers := strings.CutPrefix(f.Name, "exercise/")
	b, file, data := &c.build, protocol.File{Name: name, Text: string(f.Data)}, protocol.DiskFile{Name: name, Data: f.Data}
	switch isGo := path.Ext(name) == ".go"; {
	case !teachers && isGo:
		b.Files = append(b.Files, file)
	case !teachers:
		b.Assets = append(b.Assets, data)
	case !isGo:
		b.Data = append(b.Data, data)
	case strings.HasPrefix(name, "vendor/"):
		b.Vendor = append(b.Vendor, file)
	case strings.HasSuffix(name, "_test.go"):
		b.Tests.Files = append(b.Tests.Files, file)
	default:
		b.Tests.Given = append(b.Tests.Given, file)
	}
}

// describeTarget says in a few words what becomes of a target.
func describeTarget(t *testing.T, p *engine.Program, target protocol.Target) string {
	t.Helper()
	switch e := p.Entry(target); {
	case e.Missing:
		return strings.TrimSpace(fmt.Sprint("missing ", e.Absent, " ", e.Nearest))
	case e.Declined():
		return "declined: " + e.Errors[0].Message.En
	case len(e.Errors) > 0:
		return fmt.Sprintf("broken at %s:%d: %s", e.Errors[0].At.File, e.Errors[0].At.Line, e.Errors[0].Message.En)
	}
	o, err := p.Run(t.Context(), target, engine.Input{}, protocol.DefaultSteps)
	switch {
	case err != nil:
		t.Fatal(err)
	case o.Ending == protocol.Panicked:
		return fmt.Sprintf("panics at %s:%d", o.At.File, o.At.Line)
	case !o.Ending.RanToItsEnd():
		return fmt.Sprintf("ending %d: %s", o.Ending, o.Reason.En)
	}
	return "prints " + strings.Join(strings.Fields(string(o.Output)), " ")
}

func (c *moduleCase) check(t *testing.T, e engine.Engine) {
	t.Helper()
	p, err := engine.Compile(t.Context(), e, c.build)
	if err != nil || p.Faulty() {
		t.Fatal(err, p.Fault)
	}
	for range 2 { // the second round must start afresh
		for i, target := range p.Targets {
			if got := describeTarget(t, p, target); got != c.wants[i] && (strings.HasPrefix(got, "prints") || !strings.HasPrefix(got, c.wants[i])) {
				t.Errorf("%s: got %q, want %q", target.Func, got, c.wants[i])
			}
		}
	}
	var notes []string
	for _, note := range p.Notes {
		notes = append(notes, note.En)
	}
	if !slices.EqualFunc(notes, c.notes, strings.Contains) {
		t.Errorf("got the notes %q, want %q", notes, c.notes)
	}
}

func TestModules(t *testing.T) {
	t.Parallel()
	installed, err := findToolchain()
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range moduleCases(t) {
		t.Run(c.name, func(t *testing.T) {
			c.check(t, new(interpreter.Engine))
			if c.compiled {
				compiler := installed.NewEngine(new(interpreter.Engine))
				defer compiler.Close()
				c.check(t, compiler)
			}
		})
	}
}
