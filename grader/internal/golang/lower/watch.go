package lower

// This file shows the race detector each access that another goroutine could make too, just before it is made.
// go/ssa reads and writes a little more than the compiler does, and that must not be taken for a race.

import (
	"go/constant"
	"go/token"
	"go/types"
	"reflect"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/bareme/bareme/grader/internal/golang/library"
	"github.com/bareme/bareme/grader/internal/golang/machine"
	"github.com/bareme/bareme/grader/internal/golang/race"
)

const read race.Kind = 0

// watch writes the statements that show an instruction's accesses.
func (f *function) watch(instr ssa.Instruction) {
	switch instr := instr.(type) {
	case *ssa.UnOp:
		if instr.Op == token.MUL && f.watches(instr.X) {
			f.watchLoad(instr.X, instr, 0, nameOf(instr.X))
		}
	case *ssa.Store:
		if load, ok := instr.Val.(*ssa.UnOp); f.watches(instr.Addr) && (!ok || !isLoad(load) || load.X != instr.Addr) { // as `return result` does
			f.show(f.m.Access(0, f.typeOf(instr.Val.Type()).Size(), f.use(nameOf(instr.Addr), race.Write)), instr.Addr)
		}
	case *ssa.MapUpdate:
		f.watchContents(instr.Map, race.Write)
	case *ssa.Lookup:
		f.watchContents(instr.X, read)
	case *ssa.Next:
		f.watchContents(instr.Iter.(*ssa.Range).X, read)
	case *ssa.Convert:
		f.watchContents(instr.X, read)
	case *ssa.Call:
		f.watchBuiltin(instr)
	}
}

// watches reports whether accesses to an address are shown. They are not if it is
// in a variable that stays in its function, or in the array of a slice that is being made.
func (f *function) watches(address ssa.Value) bool {
	switch address := address.(type) {
	case *ssa.Alloc:
		return f.watched && address.Heap && address.Comment != "varargs" && address.Comment != "slicelit"
	case *ssa.FieldAddr:
		return f.watches(address.X)
	case *ssa.IndexAddr:
		if !isSlice(address.X.Type()) {
			return f.watches(address.X)
		}
	}
	return f.watched
}

// watchLoad shows the part of a loaded value that is used. To call a method of an embedded field, go/ssa loads the whole struct.
func (f *function) watchLoad(address, part ssa.Value, offset int, name string) {
	t := f.typeOf(part.Type())
	for _, user := range f.users[part] {
		if _, selects := user.(*ssa.Field); !selects {
			f.show(f.m.Access(offset, t.Size(), f.use(name, read)), address)
			return
		}
	}
	for _, user := range f.users[part] {
		field := t.Fields[user.(*ssa.Field).Field]
		f.watchLoad(address, user.(*ssa.Field), offset+int(field.Offset), selected(name, field.Name))
	}
}

// watchContents shows an access to all of a slice or a map, and does nothing for any other value.
func (f *function) watchContents(v ssa.Value, kind race.Kind) {
	if t := f.typeOf(v.Type()); t.Kind == reflect.Slice || t.Kind == reflect.Map {
		f.show(f.m.AccessContents(t, f.use(nameOf(v), kind)), v)
	}
}

func (f *function) watchBuiltin(instr *ssa.Call) {
	args := instr.Call.Args
	switch builtinName(&instr.Call) {
	case "len":
		if !isSlice(args[0].Type()) {
			f.watchContents(args[0], read)
		}
	case "clear", "delete":
		f.watchContents(args[0], race.Write)
	case "append":
		count := f.constant(intType, constant.MakeInt64(1))
		if f.appended[instr] == nil {
			f.watchContents(args[1], read)
			count = f.lengthOf(args[1])
		}
		f.showOperands(f.m.AccessAppend(f.typeOf(args[0].Type()), f.use(nameOf(args[0]), race.Write)), f.operand(args[0]), operand{}, operand{count, intType})
	case "copy":
		var from operand
		if isSlice(args[1].Type()) {
			from = f.operand(args[1])
		}
		op := f.m.AccessCopy(f.typeOf(args[0].Type()), f.use(nameOf(args[0]), race.Write), f.use(nameOf(args[1]), read), from.expr != nil)
		f.showOperands(op, f.operand(args[0]), from, operand{f.lengthOf(args[1]), intType})
	}
}

func (f *function) lengthOf(v ssa.Value) expr { return callExpr{ident("len"), f.value(v)} }

// watchNative shows what a native does to its first argument, which is in its slot.
func (f *function) watchNative(name string, signature reflect.Type, first []*machine.Type) {
	switch reads, writes := library.Touches(name, signature); {
	case writes:
		f.showOperands(f.m.AccessContents(first[0], machine.Use{Name: first[0].Elem.Name, Kind: race.Write}))
	case reads:
		f.showOperands(f.m.AccessContents(first[0], machine.Use{}))
	}
}

func (f *function) use(name string, kind race.Kind) machine.Use {
	if f.inLibrary() { // its own names would mean nothing to the student
		if name = ""; f.fn.Signature.Recv() != nil {
			name = strings.TrimPrefix(typeName(f.fn.Signature.Recv().Type()), "*")
		}
	}
	return machine.Use{Pos: f.origin(), Name: name, Kind: kind}
}

func (f *function) show(op machine.Op, v ssa.Value) { f.showOperands(op, f.operand(v)) }

func (f *function) showOperands(op machine.Op, args ...operand) {
	f.emitIf(variable{f.m.Racing}, func() { f.callHost(op, args...) })
}

// nameOf spells the variable at an address, or the one that a value comes from, as near to the source as it can. It may return "".
func nameOf(v ssa.Value) string {
	switch v := v.(type) {
	case *ssa.Global, *ssa.FreeVar, *ssa.Parameter:
		if strings.Contains(v.Name(), "$") { // it is go/ssa's own
			return ""
		}
		return v.Name()
	case *ssa.FieldAddr:
		return selected(nameOf(v.X), fieldOf(pointee(v.X.Type()), v.Field))
	case *ssa.Field:
		return selected(nameOf(v.X), fieldOf(v.X.Type(), v.Field))
	case *ssa.IndexAddr:
		return element(nameOf(v.X))
	case *ssa.Lookup:
		return element(nameOf(v.X))
	case *ssa.UnOp:
		if v.Op == token.MUL {
			return nameOf(v.X)
		}
	}
	return variableOf(v)
}

// variableOf returns the name of a variable that has been given v, or that v is the address of.
func variableOf(v ssa.Value) string {
	if v.Referrers() == nil {
		return ""
	}
	for _, user := range *v.Referrers() {
		if ref, ok := user.(*ssa.DebugRef); ok && ref.Object() != nil {
			return ref.Object().Name()
		}
	}
	if alloc, ok := v.(*ssa.Alloc); ok && literalAt(alloc) == nil && alloc.Comment != "new" && alloc.Comment != "makeslice" {
		return alloc.Comment
	}
	return ""
}

func fieldOf(t types.Type, index int) string {
	return t.Underlying().(*types.Struct).Field(index).Name()
}

func selected(of, field string) string {
	if of == "" {
		return field
	}
	return of + "." + field
}

func element(of string) string {
	if of == "" {
		return ""
	}
	return of + "[…]"
}
