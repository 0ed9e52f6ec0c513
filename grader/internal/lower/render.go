package lower

import (
	"go/token"
	"reflect"
	"strings"

	"github.com/bareme/bareme/grader/internal/machine"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/lang"
)

// render puts the program's text together, and lists its functions in code.
//
// yaegi allocates a function's variables one by one on each call. So only
// recursive functions have any: the registers of the others are package variables.
func (p *program) render(code map[string]*machine.Code) string {
	var text strings.Builder
	var shared []local
	for _, f := range p.queue {
		f.render(&text, code)
		if !f.recursive {
			shared = append(shared, f.locals...)
		}
	}
	for _, v := range p.m.Vars() {
		shared = append(shared, local{v.Name, v.Repr})
	}
	return "package " + Package + "\nimport . \"" + HostPackage + "\"\n" + p.declare(shared) + text.String()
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

func (f *function) render(text *strings.Builder, code map[string]*machine.Code) {
	name := f.name
	code[name] = f.closure.Code
	if f.body != nil {
		text.WriteString("func " + name + "() {\n" + f.op(f.m.Guard(f.body, f.fn.Signature.Results().Len())) + "\n}\n")
		name += "body"
		code[name] = f.body
	}
	text.WriteString("func " + name + "() {\n")
	if f.recursive && len(f.locals) > 0 {
		// Running a declaration would allocate its variables a second time.
		text.WriteString("goto Start\n" + f.declare(f.locals) + "Start:\n")
	}
	enter, leave := f.counters()
	text.WriteString(enter)
	for _, line := range f.lines {
		label, labels := strings.CutSuffix(line, ":")
		if labels && !f.labels[label] {
			continue
		}
		if line == "return" {
			text.WriteString(leave)
		}
		if (labels || line == "return") && strings.HasSuffix(text.String(), ":\n") {
			text.WriteString("Line = Line\n") // yaegi cannot put a label on a label or on a bare return
		}
		text.WriteString(line + "\n")
	}
	text.WriteString("}\n")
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
	enter = "Steps--\n"
	if f.recursive {
		enter = f.step(pos) + "\n"
	}
	if f.recovers && !wrapper || !f.recovers && f.recursive {
		enter += "Depth--\nif Depth < 0 {\n" + f.op(f.m.Trap(protocol.TooDeep, pos, lang.Text{})) + "\n}\n"
		leave = "Depth++\n"
	}
	return enter, leave
}
