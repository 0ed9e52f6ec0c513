package lower

import (
	"go/token"
	"reflect"
	"strings"

	"github.com/bareme/bareme/grader/internal/golang/machine"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/lang"
)

// render puts the program's text together, and lists its functions in code.
//
// On each call, yaegi allocates a frame and then, one by one, a variable for
// every register and every expression. So only recursive functions have
// registers of their own: those of the others are package variables, which the
// machine clears, lest one case's memory count against the next. And most
// functions have no frame at all: see shared.go.
func (p *program) render(code map[string]*machine.Code) string {
	var text writer
	sharing := p.share()
	for _, f := range p.queue {
		if !f.shared {
			f.render(&text, code)
		}
		if !f.recursive {
			for _, register := range f.locals {
				p.m.Variable(register.name, register.repr)
			}
		}
	}
	sharing.render(&text, code)
	var global []local
	for _, v := range p.m.Vars() {
		global = append(global, local{v.Name, v.Repr})
	}
	return "package " + Package + "\nimport . \"" + HostPackage + "\"\n" + p.declare(global) + text.String()
}

// A writer holds lines of the core.
type writer struct {
	strings.Builder
	jump string // a goto, which is dropped if its label comes next
}

func (w *writer) line(line string) {
	if line == "" {
		return
	}
	if held := w.jump; held != "" {
		if w.jump = ""; line != strings.TrimPrefix(held, "goto ")+":" {
			w.WriteString(held + "\n")
		}
	}
	if strings.HasPrefix(line, "goto ") && !strings.Contains(line, "\n") {
		w.jump = line
		return
	}
	if (line == "return" || strings.HasSuffix(line, ":")) && strings.HasSuffix(w.String(), ":\n") {
		w.WriteString("Line = Line\n") // yaegi cannot put a label on a label or on a bare return
	}
	w.WriteString(line)
	w.WriteByte('\n')
}

// declare returns one declaration for the variables of each type.
func (p *program) declare(variables []local) string {
	var reprs []reflect.Type
	names := map[reflect.Type][]string{}
	for _, v := range variables {
		if names[v.repr] == nil {
			reprs = append(reprs, v.repr)
		}
		names[v.repr] = append(names[v.repr], v.name)
	}
	var text strings.Builder
	for _, repr := range reprs {
		text.WriteString("var " + strings.Join(names[repr], ", ") + " " + p.spell(repr) + "\n")
	}
	return text.String()
}

func (f *function) render(text *writer, code map[string]*machine.Code) {
	name := f.name
	code[name] = f.closure.Code
	if f.body != nil {
		text.line("func " + name + "() {\n" + f.op(f.m.Guard(f.body, f.fn.Signature.Results().Len())) + "\n}")
		name += "body"
		code[name] = f.body
	}
	text.line("func " + name + "() {")
	if f.recursive && len(f.locals) > 0 {
		// Running a declaration would allocate its variables a second time.
		text.line("goto Start\n" + f.declare(f.locals) + "Start:")
	}
	for _, line := range f.statements() {
		text.line(line)
	}
	text.line("}")
}

// statements returns the function's lines, with its counters and without unused labels.
func (f *function) statements() []string {
	enter, leave := f.counters()
	lines := []string{enter}
	for _, line := range f.lines {
		if label, ok := strings.CutSuffix(line, ":"); ok && !f.labels[label] {
			continue
		}
		if line == "return" {
			lines = append(lines, leave)
		}
		lines = append(lines, line)
	}
	return lines
}

// counters returns the statements that count a call, on the way in and out.
//
// Only a loop or a recursion can use up a budget, so other calls count their
// step without testing it, and do not count in the depth. But recover tells by
// the depth who called it: in a program that has one, every call counts there
// except those of go/ssa's wrappers, which Go does not see either.
func (f *function) counters() (enter, leave string) {
	if f.fn == nil || f.fn.Blocks == nil {
		return "", ""
	}
	pos, wrapper := f.fn.Pos(), f.fn.Syntax() == nil
	if wrapper || !f.Own(pos) {
		pos = token.NoPos
	}
	enter = "Steps--"
	if f.recursive {
		enter = f.step(pos)
	}
	if f.recovers && !wrapper || !f.recovers && f.recursive {
		enter += "\nDepth--\nif Depth < 0 {\n" + f.op(f.m.Trap(protocol.TooDeep, pos, lang.Text{})) + "\n}"
		leave = "Depth++"
	}
	return enter, leave
}
