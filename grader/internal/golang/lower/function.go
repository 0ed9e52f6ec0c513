package lower

import (
	"go/token"
	"go/types"
	"reflect"
	"slices"
	"strconv"
	"unsafe"

	"golang.org/x/tools/go/ssa"

	"github.com/bareme/bareme/grader/internal/golang/machine"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/lang"
)

const (
	// A value of more than largeSize bytes is charged for when it is made or copied.
	largeSize = 1 << 10
	// A value of more than hugeSize bytes can be reached through its address only.
	hugeSize = protocol.MaxMemory / 8
)

// A function is one function of the core, while it is written and after.
type function struct {
	*program
	fn        *ssa.Function // nil for the wrapper of a deferred built-in
	name      string
	closure   *machine.Closure
	body      *machine.Code // of a function that defers, which the machine calls
	stmts     []stmt
	registers []*machine.Var
	sites     []*machine.Site
	node
	sharing

	blocks    []*ssa.BasicBlock // in the order of writing
	loops     map[*ssa.BasicBlock]bool
	code      map[*ssa.BasicBlock][]ssa.Instruction
	positions map[ssa.Instruction]token.Pos
	users     map[ssa.Value][]ssa.Instruction
	folded    map[ssa.Value]bool
	appended  map[*ssa.Call]ssa.Value
	packed    map[*ssa.Slice][]ssa.Value

	values  map[ssa.Value]expr   // the expression for each value
	places  map[ssa.Value]expr   // for an address, the variable that it points to
	tuples  map[ssa.Value][]expr // the registers of several results
	checked map[ssa.Value][]*ssa.BasicBlock
	targets map[label]bool // the labels that are jumped to

	block, next *ssa.BasicBlock
	pos         token.Pos // of the current instruction, if it is the student's
}

// An operand is an expression of the core, with its type in Go.
type operand struct {
	expr expr
	typ  types.Type
}

// declined is the panic that gives up on a function.
type declined lang.Text

// lower writes the function's body. If it cannot, calling the function declines.
func (f *function) lower() {
	if f.fn == nil {
		return
	}
	defer func() {
		switch problem := recover().(type) {
		case nil:
		case declined:
			f.replace(protocol.Declined, lang.Text(problem))
		default:
			f.replace(protocol.Fault, machine.FaultText(problem))
		}
	}()
	if f.fn.Blocks == nil {
		f.callNative(f.fn)
		f.emit(returnStmt{})
		return
	}
	f.prepare()
	f.enter()
	for i, block := range f.blocks {
		f.block, f.next = block, nil
		if i+1 < len(f.blocks) {
			f.next = f.blocks[i+1]
		}
		f.beginBlock()
		for _, instr := range f.code[block] {
			f.moveTo(f.positions[instr])
			f.instruction(instr)
		}
	}
}

func (f *function) replace(ending protocol.Ending, reason lang.Text) {
	f.stmts, f.registers, f.body = []stmt{f.op(f.m.Trap(ending, f.pos, reason)), returnStmt{}}, nil, nil
}

func (f *function) prepare() {
	f.code, f.positions = map[*ssa.BasicBlock][]ssa.Instruction{}, map[ssa.Instruction]token.Pos{}
	f.users, f.folded, f.appended = map[ssa.Value][]ssa.Instruction{}, map[ssa.Value]bool{}, map[*ssa.Call]ssa.Value{}
	f.values, f.places, f.tuples = map[ssa.Value]expr{}, map[ssa.Value]expr{}, map[ssa.Value][]expr{}
	f.checked, f.targets, f.packed = map[ssa.Value][]*ssa.BasicBlock{}, map[label]bool{}, map[*ssa.Slice][]ssa.Value{}
	f.blocks, f.loops = order(f.fn)
	all := statements(f.fn.Syntax())
	for _, block := range f.blocks {
		f.schedule(block, all)
	}
	f.analyse()
}

// enter reads the arguments and the captured variables.
func (f *function) enter() {
	f.moveTo(f.fn.Pos())
	for i, param := range f.fn.Params {
		if f.users[param] != nil {
			f.define(param, f.slot(i, param.Type()))
		}
	}
	for i, captured := range f.fn.FreeVars {
		f.define(captured, field(f.deref(environment(f.fn), variable{f.m.Env}), i+1))
	}
	if f.fn.Recover != nil {
		f.body = new(machine.Code)
	}
}

func (f *function) moveTo(pos token.Pos) {
	if !pos.IsValid() {
		return
	}
	if f.pos = pos; !f.Own(pos) {
		f.pos = token.NoPos
	}
}

func (f *function) emit(s stmt) { f.stmts = append(f.stmts, s) }

func (f *function) assign(to, from expr) { f.emit(assignStmt{to, from}) }

// emitIf puts the statements that body emits under a condition.
func (f *function) emitIf(condition expr, body func()) {
	start := len(f.stmts)
	body()
	f.stmts = append(f.stmts[:start], ifStmt{condition, slices.Clone(f.stmts[start:])})
}

// storable returns the representation of a type that a variable is about to hold.
func (f *function) storable(t types.Type) reflect.Type {
	repr := f.typeOf(t).Repr
	if repr.Size() > hugeSize {
		panic(declined(lang.T("the copy of an array of %d MiB", "la copie d'un tableau de %d Mio", repr.Size()>>20)))
	}
	return repr
}

func (f *function) large(t types.Type) bool { return f.typeOf(t).Size() > largeSize }

// typeOfValue returns the type of v, or nil if it has none or several.
func (f *function) typeOfValue(v ssa.Value) *machine.Type {
	if _, several := v.Type().(*types.Tuple); several {
		return nil
	}
	if _, iterator := v.(*ssa.Range); iterator {
		return nil
	}
	return f.typeOf(v.Type())
}

// register returns a new variable of the function.
func (f *function) register(t types.Type) variable {
	v := &machine.Var{Name: "V" + strconv.Itoa(len(f.registers)) + f.name, Repr: f.storable(t)}
	f.registers = append(f.registers, v)
	return variable{v}
}

// keep stores a value in a new register.
func (f *function) keep(t types.Type, value expr) variable {
	register := f.register(t)
	f.assign(register, value)
	return register
}

// define says what v is.
func (f *function) define(v ssa.Value, value expr) {
	switch {
	case f.folded[v]:
		f.values[v] = value
	case f.advances(v) != nil:
		f.values[v] = f.value(f.advances(v))
		f.assign(f.values[v], value)
	default:
		f.values[v] = f.keep(v.Type(), value)
	}
}

func (f *function) slot(index int, t types.Type) expr {
	f.storable(t)
	return variable{f.m.Slot(index, f.typeOf(t))}
}

// results takes v from the slots, after a call.
func (f *function) results(v ssa.Value) {
	if f.users[v] == nil {
		return
	}
	tuple, several := v.Type().(*types.Tuple)
	if !several {
		f.define(v, f.slot(0, v.Type()))
		return
	}
	f.tuples[v] = make([]expr, tuple.Len())
	for _, user := range f.users[v] {
		if part := user.(*ssa.Extract); f.users[part] != nil {
			f.tuples[v][part.Index] = f.keep(part.Type(), f.slot(part.Index, part.Type()))
		}
	}
}

// pass fills the slots, before a call. An operand without an expression is skipped.
func (f *function) pass(args ...operand) {
	for i, arg := range args {
		if arg.expr != nil && arg.expr != f.slot(i, arg.typ) {
			f.assign(f.slot(i, arg.typ), arg.expr)
		}
	}
}

// ask has the host carry out an operation.
func (f *function) ask(op machine.Op, args ...operand) {
	f.pass(args...)
	f.emit(f.op(op))
}

// failIf has the host end the case, or panic, on a condition.
func (f *function) failIf(condition expr, op machine.Op, args ...operand) {
	f.emitIf(condition, func() { f.ask(op, args...) })
}

// value returns the expression for v. It may write statements that use the
// slots, so all the operands of a call are found before any is passed.
func (f *function) value(v ssa.Value) expr {
	if known, ok := f.values[v]; ok {
		return known
	}
	switch v := v.(type) {
	case *ssa.Const:
		return f.constant(v.Type(), v.Value)
	case *ssa.Function:
		return f.pointerConstant(unsafe.Pointer(f.escape(v)))
	case *ssa.Phi:
		if next := f.passesTo(v); next != nil {
			f.values[v] = f.value(next)
		} else {
			f.values[v] = f.register(v.Type())
		}
		return f.values[v]
	case *ssa.Global:
		if t := pointee(v.Type()); f.large(t) {
			f.ask(f.m.LargeGlobal(v.String(), f.typeOf(t), f.pos))
			return f.keep(pointerType, f.slot(0, pointerType))
		}
	}
	return addressOf(f.place(v)).expr
}

func (f *function) operand(v ssa.Value) operand { return operand{f.value(v), v.Type()} }

func (f *function) arguments(values ...ssa.Value) []operand {
	all := make([]operand, len(values))
	for i, v := range values {
		all[i] = f.operand(v)
	}
	return all
}

// integer returns v, if there is one, as an int.
func (f *function) integer(v ssa.Value) operand {
	switch {
	case v == nil:
		return operand{}
	case isInt(v):
		return f.operand(v)
	}
	return operand{f.keep(intType, callExpr{ident("int"), f.value(v)}), intType}
}
