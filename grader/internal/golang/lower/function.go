package lower

import (
	"go/ast"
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

// A function holds the lowered form of one function, and the state needed to write it.
type function struct {
	*program
	fn        *ssa.Function // nil for the wrapper of a deferred built-in
	name      string
	closure   *machine.Closure
	body      *machine.Code // set if the function may recover: the machine then calls its body
	stmts     []stmt
	registers []*machine.Var
	sites     []*machine.Site
	loop      machine.Loop // what the machine sees of any of its loops
	prologue  int          // how many of stmts read the arguments
	watched   bool         // see watch.go
	node
	tenancy

	blocks     []*ssa.BasicBlock        // in the order of writing
	loops      map[*ssa.BasicBlock]bool // the blocks that begin a loop
	loopSyntax []sourceLoop
	mapSyntax  map[*ssa.MakeMap]ast.Expr             // the cache of syntaxOf
	code       map[*ssa.BasicBlock][]ssa.Instruction // in the compiler's order
	positions  map[ssa.Instruction]token.Pos
	users      map[ssa.Value][]ssa.Instruction
	folded     map[ssa.Value]bool         // the values that are written inside their only user
	appended   map[*ssa.Call]ssa.Value    // the element, for an append of just one
	packed     map[*ssa.Slice][]ssa.Value // the variadic arguments that the host puts in a slice

	values  map[ssa.Value]expr              // the expression for each value
	places  map[ssa.Value]expr              // for an address, the variable that it points to
	tuples  map[ssa.Value][]expr            // the registers of several results
	checked map[ssa.Value][]*ssa.BasicBlock // where each pointer has been tested for nil

	block, next *ssa.BasicBlock
	pos         token.Pos // of the current instruction, if it is the student's
	calledFrom  expr      // in a test's helper, the value of Line at its entry
	callers     operand   // see callers.go
}

// An operand is an expression of the core, with its type in Go.
type operand struct {
	expr expr
	typ  types.Type
}

// declined is panicked with when a function uses something that cannot be lowered.
type declined lang.Text

// lower writes the body of the function. If that fails, the body becomes a trap, so
// that only the cases that call the function are lost.
func (f *function) lower() {
	if f.fn == nil {
		return
	}
	defer func() {
		switch problem := recover().(type) {
		case nil:
		case declined:
			f.replaceWithTrap(protocol.Declined, lang.Text(problem))
		default:
			f.replaceWithTrap(protocol.Fault, machine.FaultText(problem))
		}
	}()
	if f.fn.Blocks == nil {
		f.callNative(f.fn)
		f.emit(returnStmt{})
		return
	}
	f.watched = f.concurrent && f.isExposed()
	f.prepare()
	f.readArguments()
	f.prologue = len(f.stmts)
	f.keepCallers()
	f.beginDefers()
	for i, block := range f.blocks {
		f.block, f.next = block, nil
		if i+1 < len(f.blocks) {
			f.next = f.blocks[i+1]
		}
		f.beginBlock()
		for _, instr := range f.code[block] {
			f.moveTo(f.positions[instr])
			if f.watched {
				f.watch(instr)
			}
			if f.listsCalls() {
				f.listCall(instr)
			}
			f.instruction(instr)
		}
	}
}

func (f *function) replaceWithTrap(ending protocol.Ending, reason lang.Text) {
	f.stmts, f.registers, f.body, f.prologue = []stmt{ask(f.m.Trap(ending, f.pos, reason)), returnStmt{}}, nil, nil, 0
}

func (f *function) prepare() {
	f.code, f.positions = map[*ssa.BasicBlock][]ssa.Instruction{}, map[ssa.Instruction]token.Pos{}
	f.folded, f.appended = map[ssa.Value]bool{}, map[*ssa.Call]ssa.Value{}
	f.values, f.places, f.tuples = map[ssa.Value]expr{}, map[ssa.Value]expr{}, map[ssa.Value][]expr{}
	f.checked, f.packed = map[ssa.Value][]*ssa.BasicBlock{}, map[*ssa.Slice][]ssa.Value{}
	f.blocks, f.loops = orderBlocks(f.fn)
	f.stmts = make([]stmt, 0, 4*len(f.blocks)) // about as many as there will be
	all := sourceStatements(f.fn.Syntax())
	for _, block := range f.blocks {
		f.schedule(block, all)
	}
	f.analyse()
}

// readArguments reads the arguments and the captured variables.
func (f *function) readArguments() {
	f.moveTo(f.fn.Pos())
	f.keepCaller()
	for i, param := range f.fn.Params {
		if f.users[param] != nil {
			f.define(param, f.slot(i, param.Type()))
		}
	}
	for i, captured := range f.fn.FreeVars {
		f.define(captured, field(f.deref(environment(f.fn), variable{f.m.Env}), i+1))
	}
}

// moveTo sets the current position, unless pos is unknown.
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

// storableRepr returns the representation of a type that a variable is about to hold.
func (f *function) storableRepr(t types.Type) reflect.Type {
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
	v := &machine.Var{Name: "V" + strconv.Itoa(len(f.registers)) + f.name, Repr: f.storableRepr(t), Type: f.typeOf(t)}
	f.registers = append(f.registers, v)
	return variable{v}
}

// storage returns a new register. In a program with goroutines, a large value
// is put behind a pointer instead, since each switch copies the registers.
func (f *function) storage(t types.Type) expr {
	if !f.concurrent || !f.large(t) {
		return f.register(t)
	}
	repr := f.storableRepr(t)
	return f.deref(repr, f.save(types.NewPointer(t), f.newVariable(repr)))
}

// newVariable allocates a variable that is not charged for. Its address must be saved at once.
func (f *function) newVariable(repr reflect.Type) expr {
	f.callHost(f.m.NewUncharged(repr))
	return variable{f.m.Made}
}

// save stores a value in a new register.
func (f *function) save(t types.Type, value expr) expr {
	register := f.storage(t)
	f.assign(register, value)
	return register
}

// define records the expression for v, and saves it in a register unless v is folded.
func (f *function) define(v ssa.Value, value expr) {
	switch {
	case f.folded[v]:
		f.values[v] = value
	case f.updatedPhi(v) != nil:
		f.values[v] = f.value(f.updatedPhi(v))
		f.assign(f.values[v], value)
	default:
		f.values[v] = f.save(v.Type(), value)
	}
}

func (f *function) slot(index int, t types.Type) expr {
	f.storableRepr(t)
	return variable{f.m.Slot(index, f.typeOf(t))}
}

// readResults takes v from the slots, after a call.
func (f *function) readResults(v ssa.Value) {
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
			f.tuples[v][part.Index] = f.save(part.Type(), f.slot(part.Index, part.Type()))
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

// callHost has the host carry out an operation.
func (f *function) callHost(op machine.Op, args ...operand) {
	f.pass(args...)
	f.emit(ask(op))
}

// failIf calls an operation that panics or ends the case, if the condition holds.
func (f *function) failIf(condition expr, op machine.Op, args ...operand) {
	f.emitIf(condition, func() { f.callHost(op, args...) })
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
		return f.pointerConstant(unsafe.Pointer(f.funcValue(v, "")))
	case *ssa.Phi:
		if next := f.nextPhi(v); next != nil {
			f.values[v] = f.value(next)
		} else {
			f.values[v] = f.register(v.Type())
		}
		return f.values[v]
	case *ssa.Global:
		if t := pointee(v.Type()); f.large(t) {
			f.callHost(f.m.LargeGlobal(v.String(), f.typeOf(t), f.pos))
			return f.save(v.Type(), f.slot(0, pointerType))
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

// integer converts v to an int. It returns the zero operand if v is nil.
func (f *function) integer(v ssa.Value) operand {
	switch {
	case v == nil:
		return operand{}
	case isInt(v):
		return f.operand(v)
	}
	return operand{f.save(intType, callExpr{ident("int"), f.value(v)}), intType}
}
