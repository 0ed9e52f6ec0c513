package lower

import (
	"go/constant"
	"go/types"
	"reflect"
	"slices"
	"strconv"

	"golang.org/x/tools/go/ssa"

	"github.com/bareme/bareme/grader/internal/machine"
)

// place returns the variable that an address points to.
func (f *function) place(address ssa.Value) string {
	if place, ok := f.places[address]; ok {
		return place
	}
	t := pointee(address.Type())
	global, ok := address.(*ssa.Global)
	if !ok || f.large(t) {
		return f.deref(f.typeOf(t).Repr, f.value(address))
	}
	if f.globals[global] == "" {
		f.globals[global] = f.m.Variable("G"+strconv.Itoa(len(f.globals)), f.typeOf(t)).Name
	}
	return f.globals[global]
}

// locate says what an address points to.
func (f *function) locate(address ssa.Value, place string) { f.places[address] = place }

// alloc makes a variable: a register, unless it escapes or is large.
func (f *function) alloc(instr *ssa.Alloc) {
	t := pointee(instr.Type())
	result := f.resultIndex(instr)
	switch {
	case instr.Comment == "makeslice": // see slice
	case f.large(t):
		f.ask(f.m.New(f.typeOf(t), f.pos))
		f.values[instr] = f.keep(pointerType, f.slot(0, pointerType))
	case instr.Heap:
		f.values[instr] = f.keep(pointerType, "U(new("+f.spell(f.typeOf(t).Repr)+"))")
	case result < 0 && f.setAtOnce(instr):
		f.locate(instr, f.register(t))
	default:
		f.locate(instr, f.keep(t, f.constant(t, nil)))
	}
	if result >= 0 {
		f.ask(f.m.KeepResult(result, f.typeOf(t)), f.operand(instr))
	}
}

// setAtOnce reports whether the first use of a variable is to set it whole.
func (f *function) setAtOnce(variable *ssa.Alloc) bool {
	users := f.users[variable]
	if len(users) == 0 {
		return true
	}
	store, ok := users[0].(*ssa.Store)
	return ok && store.Addr == variable && store.Block() == variable.Block()
}

// resultIndex tells which result of a function that defers a variable is, or -1.
func (f *function) resultIndex(variable *ssa.Alloc) int {
	if f.fn.Recover == nil {
		return -1
	}
	code := f.fn.Recover.Instrs
	return slices.IndexFunc(code[len(code)-1].(*ssa.Return).Results, func(result ssa.Value) bool {
		return result.(*ssa.UnOp).X == variable
	})
}

func (f *function) load(instr *ssa.UnOp) {
	t := instr.Type()
	f.checkNil(instr.X, !f.large(t))
	switch {
	case !f.large(t):
		f.define(instr, f.place(instr.X))
	case f.users[instr] != nil && !f.onlyMoved(instr):
		f.values[instr] = f.register(t)
		f.ask(f.m.Move(f.typeOf(t), f.pos), addressOf(f.values[instr]), f.operand(instr.X))
	}
}

func addressOf(variable string) operand {
	return operand{"U(&" + parenthesise(variable) + ")", pointerType}
}

// onlyMoved reports whether a load is followed at once by its only use, a store.
func (f *function) onlyMoved(load *ssa.UnOp) bool {
	code := f.code[f.block]
	next := code[slices.Index(code, ssa.Instruction(load))+1]
	_, stores := next.(*ssa.Store)
	return stores && len(f.users[load]) == 1 && f.users[load][0] == next
}

func (f *function) store(instr *ssa.Store) {
	t := instr.Val.Type()
	f.checkNil(instr.Addr, !f.large(t))
	switch load, _ := instr.Val.(*ssa.UnOp); {
	case !f.large(t):
		f.assign(f.place(instr.Addr), f.value(instr.Val))
	case isZero(instr.Val):
		f.ask(f.m.Zero(f.typeOf(t), f.pos), f.operand(instr.Addr))
	case load != nil && f.values[load] == "": // only moved
		f.ask(f.m.Move(f.typeOf(t), f.pos), f.operand(instr.Addr), f.operand(load.X))
	default:
		f.ask(f.m.Move(f.typeOf(t), f.pos), f.operand(instr.Addr), addressOf(f.value(instr.Val)))
	}
}

func (f *function) chargeCopy(t types.Type) {
	if f.large(t) {
		f.ask(f.m.Charge(f.typeOf(t).Size(), f.pos))
	}
}

// checkNil panics if a pointer is nil. touched says that yaegi is about to follow it.
func (f *function) checkNil(pointer ssa.Value, touched bool) {
	switch pointer.(type) {
	case *ssa.Alloc, *ssa.Global, *ssa.FieldAddr, *ssa.IndexAddr:
		return
	}
	dominates := func(block *ssa.BasicBlock) bool { return block.Dominates(f.block) }
	if touched && f.Unchecked || slices.ContainsFunc(f.checked[pointer], dominates) {
		return
	}
	f.checked[pointer] = append(f.checked[pointer], f.block)
	f.failIf(parenthesise(f.value(pointer))+" == nil", f.m.RuntimeError(machine.NilPointer, f.pos))
}

func (f *function) fieldAddress(instr *ssa.FieldAddr) {
	f.checkNil(instr.X, f.folded[instr])
	if !f.large(pointee(instr.Type())) {
		f.locate(instr, field(f.place(instr.X), instr.Field))
		return
	}
	f.ask(f.m.FieldAddress(f.typeOf(pointee(instr.X.Type())), instr.Field), f.operand(instr.X))
	f.results(instr)
}

func (f *function) indexAddress(instr *ssa.IndexAddr) {
	var of string
	t, byHost := instr.X.Type(), f.large(pointee(instr.Type()))
	if _, ok := t.Underlying().(*types.Slice); ok {
		of = f.elements(f.operand(instr.X))
	} else {
		f.checkNil(instr.X, f.folded[instr])
		if t, of = pointee(t), f.place(instr.X); of[0] == '*' {
			// Indexing the pointer spares the room for a whole array on each call. But yaegi
			// still makes one when it compiles this, and cannot take the element's address.
			of = "(*" + f.spell(f.typeOf(t).Repr) + ")(" + f.value(instr.X) + ")"
			escapes := slices.ContainsFunc(f.users[instr], func(user ssa.Instruction) bool { return !accesses(user, instr) })
			byHost = byHost || escapes || f.typeOf(t).Size() > largeSize*largeSize
		}
	}
	i := f.checkIndex(of, t, instr.Index, f.folded[instr])
	if !byHost {
		f.locate(instr, parenthesise(of)+"["+i+"]")
		return
	}
	f.ask(f.m.ElementAddress(f.typeOf(instr.X.Type())), f.operand(instr.X), operand{i, intType})
	f.results(instr)
}

// checkIndex checks an index in an array, a slice or a string, and returns it as an int.
func (f *function) checkIndex(of string, t types.Type, index ssa.Value, touched bool) string {
	length, i := "len("+of+")", f.integer(index).text
	n, small := natural(index)
	array, fixed := t.Underlying().(*types.Array)
	if fixed {
		length = f.constant(intType, constant.MakeInt64(array.Len()))
	}
	safe := small && fixed && int64(n) < array.Len()
	if !safe && (!touched || !f.Unchecked) {
		outside := i + " >= " + length
		if !small {
			outside = i + " < 0 || " + outside
		}
		f.failIf(outside, f.m.OutOfRange(is(index.Type(), types.IsUnsigned), f.pos), operand{i, intType}, operand{length, intType})
	}
	if safe || small && !fixed {
		return strconv.Itoa(n)
	}
	return i
}

func isOpaque(t *machine.Type) bool { return t.Repr == machine.OpaqueSlice && t.Elem.Repr != t.Repr.Elem() }

// elements returns a slice under its true type, even if it is opaque.
func (f *function) elements(slice operand) string {
	t := f.typeOf(slice.typ)
	if !isOpaque(t) {
		return slice.text
	}
	return f.deref(reflect.SliceOf(t.Elem.Repr), addressOf(slice.text).text)
}

func (f *function) slice(instr *ssa.Slice) {
	// go/ssa turns a make of constant capacity into a slice of a new array, whose panics read otherwise.
	if array, ok := instr.X.(*ssa.Alloc); ok && array.Comment == "makeslice" {
		capacity := f.constant(intType, constant.MakeInt64(pointee(array.Type()).(*types.Array).Len()))
		f.ask(f.m.MakeSlice(f.typeOf(instr.Type()), f.pos), f.integer(instr.High), operand{capacity, intType})
		return
	}
	given := machine.Bounds{Low: instr.Low != nil, High: instr.High != nil, Max: instr.Max != nil}
	f.ask(f.m.Slice(f.typeOf(instr.X.Type()), f.typeOf(instr.Type()), given, f.pos),
		f.operand(instr.X), f.integer(instr.Low), f.integer(instr.High), f.integer(instr.Max))
}
