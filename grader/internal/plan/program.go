package plan

import (
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/internal/engine"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/suite"
	"github.com/bareme/bareme/grader/internal/value"
	"github.com/bareme/bareme/grader/lang"
)

// A program has no arguments and no results, but a world. Generators and checkers
// see it by type: a string is the input, a []string the arguments, and a
// map[string]string the files. A checker then takes what the program did: its output,
// as its last string, and after that an int for the exit status or a map for the files left.

func isProgram(target protocol.Target) bool { return target.Func == "main" && target.Via == "" }

// IsProgram reports whether the test runs a whole program.
func (t *Test) IsProgram() bool { return isProgram(t.Target) }

// ChecksEffects reports whether the test's checker judges what a call did, since it returns nothing.
func (t *Test) ChecksEffects() bool { return t.Check.Text != "" && len(t.Signature.Results) == 0 }

// Effects are what a call did to its world.
type Effects struct {
	Prints string
	Exits  bool // with os.Exit
	Status int
	Left   []protocol.DiskFile
}

// EffectsOf returns those of a call that ended well.
func (t *Test) EffectsOf(outcome protocol.Outcome) Effects {
	e := Effects{Exits: outcome.Ending == protocol.Exited, Status: outcome.Status}
	if t.Output || t.ChecksEffects() {
		e.Prints = t.Printed(outcome)
	}
	e.Left = slices.DeleteFunc(slices.Clone(outcome.Files), func(f protocol.DiskFile) bool { return strings.HasSuffix(f.Name, "/") })
	return e
}

// Complete sets what a case's input must ask of an engine for this test.
func (t *Test) Complete(in engine.Input) engine.Input {
	in.MayExit = t.IsProgram() || t.Exit
	in.WantFiles = t.Writes || t.ChecksEffects() && slices.ContainsFunc(t.Checker.Results, func(s *value.Shape) bool { return s.Kind == value.Map })
	return in
}

func isText(s *value.Shape) bool { return s.Kind == value.String }

// A worldPart is one of the things that a program is given.
type worldPart int

const (
	noPart worldPart = iota
	inputPart
	argvPart
	filesPart
)

func partOf(s *value.Shape) worldPart {
	switch {
	case isText(s):
		return inputPart
	case s.Kind == value.List && s.Len < 0 && isText(s.Elem):
		return argvPart
	case s.Kind == value.Map && isText(s.Key) && isText(s.Elem):
		return filesPart
	}
	return noPart
}

// isWorld reports whether shapes are parts of a world, each at most once.
func isWorld(shapes []*value.Shape) bool {
	seen := map[worldPart]bool{noPart: true}
	for _, s := range shapes {
		if seen[partOf(s)] {
			return false
		}
		seen[partOf(s)] = true
	}
	return true
}

// setWorld takes the world of a case from the results of a generator.
func setWorld(in *engine.Input, shapes []*value.Shape, results value.Tuple) (err error) {
	for i, v := range results {
		switch partOf(shapes[i]) {
		case inputPart:
			in.Stdin = v.Text
		case argvPart:
			for _, item := range v.Items {
				in.Argv = append(in.Argv, item.Text)
			}
		default:
			texts := map[string]string{}
			for entry := range slices.Chunk(v.Items, 2) {
				texts[entry[0].Text] = entry[1].Text
			}
			in.Files, err = suite.DiskFiles(texts)
		}
	}
	return err
}

func textValue(text string) value.Value { return value.Value{Kind: value.String, Text: text} }

func intValue(n int) value.Value { return value.Value{Kind: value.Int, Int: int64(n)} }

func filesValue(files []protocol.DiskFile) value.Value {
	v := value.Value{Kind: value.Map}
	for _, file := range files {
		v.Items = append(v.Items, textValue(file.Name), textValue(string(file.Data)))
	}
	return v
}

// CheckArgs returns what the test's checker is told of a case.
func (t *Test) CheckArgs(in engine.Input) (value.Tuple, error) {
	all := slices.Clone(in.Args)
	for _, s := range t.Checker.Params[len(t.Signature.Params):] {
		switch partOf(s) {
		case inputPart:
			all = append(all, textValue(in.Stdin))
		case argvPart:
			list := value.Value{Kind: value.List}
			for _, arg := range in.Argv {
				list.Items = append(list.Items, textValue(arg))
			}
			all = append(all, list)
		default:
			all = append(all, filesValue(in.Files))
		}
	}
	return value.FitAll(t.Checker.Params, all)
}

// Answer returns what the test's checker is to judge: the results, or else the effects.
func (t *Test) Answer(results value.Tuple, effects Effects) value.Tuple {
	if !t.ChecksEffects() {
		return results
	}
	answer := value.Tuple{textValue(effects.Prints)}
	for _, s := range t.Checker.Results[1:] {
		if s.Kind == value.Map {
			answer = append(answer, filesValue(effects.Left))
		} else {
			answer = append(answer, intValue(effects.Status))
		}
	}
	return answer
}

// outputParam returns the place of the output among a checker's parameters, of which the first n are the call's arguments.
func outputParam(params []*value.Shape, n int) (int, error) {
	at := len(params) - 1
	for at >= n && !isText(params[at]) && (params[at].Kind == value.Int || partOf(params[at]) == filesPart) {
		at--
	}
	if at < n || !isText(params[at]) || !isWorld(params[n:at]) {
		return 0, lang.T("there are none, so it must take what is printed, as in func(input, output string) error",
			"il n'y en a pas, il doit donc prendre ce qui est affiché, comme dans func(entree, sortie string) error")
	}
	return at, nil
}

// CompareFiles returns nil if the same files are left, byte for byte, and otherwise puts the first difference in words.
func CompareFiles(got, want []protocol.DiskFile) error {
	for _, file := range want {
		i := slices.IndexFunc(got, func(f protocol.DiskFile) bool { return f.Name == file.Name })
		if i < 0 {
			return lang.T("there is no file %s", "il n'y a pas de fichier %s", quote(file.Name))
		}
		text := []*value.Shape{{Kind: value.String}}
		if difference := value.Compare(text, value.Tuple{textValue(string(got[i].Data))}, value.Tuple{textValue(string(file.Data))}, false); difference != nil {
			return lang.T("in the file %s, %s", "dans le fichier %s, %s", quote(file.Name), difference)
		}
	}
	for _, file := range got {
		if !slices.ContainsFunc(want, func(f protocol.DiskFile) bool { return f.Name == file.Name }) {
			return lang.T("the file %s should not be there", "le fichier %s est en trop", quote(file.Name))
		}
	}
	return nil
}
