package lower

import (
	"go/constant"
	"go/types"
	"reflect"
	"slices"
	"strconv"

	"golang.org/x/tools/go/ssa"

	"github.com/bareme/bareme/grader/internal/golang/machine"
)

// place returns the variable that an address points to.
func (f *function) place(address ssa.Value) expr {
	if place, ok := f.places[address]; ok {
		return place
	}
	t := pointee(address.Type())
	global, ok := address.(*ssa.Global)
	if !ok || f.large(t) {
		return f.deref(f.typeOf(t).Repr, f.value(address))
	}
	if f.globals[global] == nil {
		f.globals[global] = variable{f.m.Global("G"+strconv.Itoa(len(f.globals)), f.typeOf(t))}
	}
	return f.globals[global]
}

// alloc makes a variable: a register, unless it escapes or is large.
func (f *function) alloc(instr *ssa.Alloc) {
	t := pointee(instr.Type())
	result := f.resultIndex(instr)
	switch {
	case instr.Comment == "makeslice": // see slice
	case f.large(t):
		f.callHost(f.m.New(f.typeOf(t), f.pos))
		f.values[instr] = f.save(instr.Type(), f.slot(0, pointerType))
	case instr.Heap || result >= 0: // a result is read once its function has left its registers
		f.values[instr] = f.save(instr.Type(), f.newVariable(f.typeOf(t).Repr))
	case f.setAtOnce(instr):
		f.places[instr] = f.register(t)
	default:
		f.places[instr] = f.save(t, f.constant(t, nil))
	}
	if result >= 0 {
		f.callHost(f.m.KeepResult(result, f.typeOf(t)), f.operand(instr))
	}
}

// setAtOnce reports whether the first use of a variable assigns all of it, so that it
// need not be zeroed.
func (f *function) setAtOnce(alloc *ssa.Alloc) bool {
	users := f.users[alloc]
	if len(users) == 0 {
		return true
	}
	store, ok := users[0].(*ssa.Store)
	return ok && store.Addr == alloc && store.Block() == alloc.Block()
}

// resultIndex returns i if the function may recover and alloc holds its result number i, or else -1.
func (f *function) resultIndex(alloc *ssa.Alloc) int {
	if f.body == nil {
		return -1
	}
	code := f.fn.Recover.Instrs
	return slices.IndexFunc(code[len(code)-1].(*ssa.Return).Results, func(result ssa.Value) bool {
		return result.(*ssa.UnOp).X == alloc
	})
}

func (f *function) load(instr *ssa.UnOp) {
	t := instr.Type()
	f.checkNil(instr.X, !f.large(t))
	switch {
	case !f.large(t):
		f.define(instr, f.place(instr.X))
	case f.users[instr] != nil && !f.onlyMoved(instr):
		f.values[instr] = f.storage(t)
		f.callHost(f.m.Move(f.typeOf(t), f.pos), addressOf(f.values[instr]), f.operand(instr.X))
	}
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
		f.callHost(f.m.Zero(f.typeOf(t), f.pos), f.operand(instr.Addr))
	case load != nil && f.values[load] == nil: // see onlyMoved
		f.callHost(f.m.Move(f.typeOf(t), f.pos), f.operand(instr.Addr), f.operand(load.X))
	default:
		f.callHost(f.m.Move(f.typeOf(t), f.pos), f.operand(instr.Addr), addressOf(f.value(instr.Val)))
	}
}

func (f *function) chargeCopy(t types.Type) {
	if f.large(t) {
		f.callHost(f.m.ChargeCopy(f.typeOf(t).Size(), f.pos))
	}
}

func isOpaque(t *machine.Type) bool {
	return t.Repr == machine.OpaqueSlice && t.Elem.Repr != t.Repr.Elem()
}

// elements returns a slice with its real element type, which machine.OpaqueSlice hides.
func (f *function) elements(slice operand) expr {
	t := f.typeOf(slice.typ)
	if !isOpaque(t) {
		return slice.expr
	}
	return f.deref(reflect.SliceOf(t.Elem.Repr), addressOf(slice.expr).expr)
}

func (f *function) slice(instr *ssa.Slice) {
	if f.packed[instr] != nil {
		f.makeInterfaces(instr)
		return
	}
	// go/ssa turns a make of constant capacity into a slice of a new array. Turn it
	// back, or a wrong length would panic with another message than Go's.
	if array, ok := instr.X.(*ssa.Alloc); ok && array.Comment == "makeslice" {
		capacity := f.constant(intType, constant.MakeInt64(pointee(array.Type()).(*types.Array).Len()))
		f.callHost(f.m.MakeSlice(f.typeOf(instr.Type()), f.pos), f.integer(instr.High), operand{capacity, intType})
		return
	}
	given := machine.Bounds{Low: instr.Low != nil, High: instr.High != nil, Max: instr.Max != nil}
	given.Appended = func() bool { return comesFromAppend(instr.X) }
	f.callHost(f.m.Slice(f.typeOf(instr.X.Type()), f.typeOf(instr.Type()), given, f.pos),
		f.operand(instr.X), f.integer(instr.Low), f.integer(instr.High), f.integer(instr.Max))
}
