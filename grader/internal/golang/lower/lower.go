// Package lower compiles Go to the small core of it that yaegi runs correctly.
//
// go/ssa first reduces generics, loops, closures, tuple assignments, promoted
// methods and the order of initialisation to some forty instructions. Each is
// then written in one plain form. The core has only:
//
//   - functions without parameters or results, and variables declared bare;
//   - single assignments, labels, goto, return, and if without else;
//   - arithmetic, comparisons, numeric conversions, indexes and fields;
//   - len and cap;
//   - the conversions between a typed pointer and an untyped one;
//   - calls of the host's operations, for everything else (see package machine).
//
// So yaegi never sees a declared type, a method, an interface, a map, a closure,
// a literal, a defer or a panic.
//
// Each function's instructions are put in the compiler's order (schedule.go),
// analysed (fold.go), and turned into typed statements (instruction.go, syntax.go).
// The functions are then put together (assemble.go), several to a frame (frame.go,
// jump.go). Their copies are left to the host (delegate.go), and the result is tidied
// (tidy.go) and printed (print.go).
//
// The host is the compiled code around yaegi. A register is a variable of one
// function, and a slot is a variable that carries an argument or a result.
// In the text, F1 is a frame, Do(H1) a call to the host, T1 a type, P1 a pointer
// type, U the untyped pointer, G1 a package variable, K1 a constant, X1 a slot, S1 a
// scratch variable, V1F2 a register of function 2 and B1F2 one of its blocks.
package lower

import (
	"fmt"
	"go/token"
	"go/types"
	"reflect"
	"slices"
	"strconv"

	"golang.org/x/tools/go/ssa"
	"golang.org/x/tools/go/types/typeutil"

	"github.com/bareme/bareme/grader/internal/golang/library"
	"github.com/bareme/bareme/grader/internal/golang/machine"
)

const (
	// Package is the name of the package that Program.Text declares.
	Package = "core"
	// HostPackage is the import path under which Program.Host must be found.
	HostPackage = "host"
)

// Options say what to lower, and how.
type Options struct {
	Entries []string             // functions of the main package, without parameters
	Own     func(token.Pos) bool // whether a position is in the student's code

	// Unchecked leaves out the checks of indexes and nil pointers that yaegi, or the
	// host, makes anyway. Where Go would panic, the case then ends in a fault, and must be run
	// again with the checks.
	Unchecked bool
}

// A Program is ready for an interpreter. Once Text is loaded, each of the
// machine's variables must be bound, and each Code given its function.
type Program struct {
	Text    string
	Host    map[string]reflect.Value // types, as nil pointers, and operations
	Machine *machine.Machine
	Code    map[string]*machine.Code
	Entries [][]*machine.Closure // for each, the functions to call in turn
}

// program is the state of one lowering.
type program struct {
	Options
	*Source
	m    *machine.Machine
	host map[string]reflect.Value

	functions map[*ssa.Function]*function
	queue     []*function // every function, in the order of discovery
	entries   []*function
	globals   map[*ssa.Global]expr
	constants map[constantKey]expr
	numbers   map[number]*machine.Var // the constants that the host reads in their place
	loopTops  map[label]bool
	helpers   map[*ssa.Function]bool // the cache of isHelper
	recovers  bool                   // some function calls recover
	metCaller bool                   // some function calls runtime.Caller

	types   typeutil.Map // of *machine.Type
	reprs   map[reflect.Type]expr
	boxed   typeutil.Map    // the types that can be found through an interface
	methods []method        // the methods of those types
	invoked map[string]bool // the names of the methods that can be called through an interface

	crossing
	dispatch
	jumps
}

// Lower lowers the entries of a main package, and all that they reach.
func Lower(main *Source, options Options) (*Program, error) {
	p := &program{
		Options: options, Source: main, m: machine.New(),
		host:      map[string]reflect.Value{string(untypedPointer): reflect.Zero(reflect.PointerTo(machine.PointerRepr))},
		functions: map[*ssa.Function]*function{},
		globals:   map[*ssa.Global]expr{},
		constants: map[constantKey]expr{},
		loopTops:  map[label]bool{},
		helpers:   map[*ssa.Function]bool{},
		reprs:     map[reflect.Type]expr{},
		invoked:   map[string]bool{},
		numbers:   map[number]*machine.Var{},
		dispatch:  dispatch{targets: map[callKind][]*function{}, hostCalls: map[callKind]bool{}},
	}
	p.m.Library = library.Services()
	p.addHostTypes()
	out := &Program{Machine: p.m, Host: p.host}
	var initialise []*machine.Closure
	if init := main.Func("init"); !initialisesNothing(init) {
		initialise = append(initialise, p.entry(init))
	}
	for _, name := range options.Entries {
		entry := main.Func(name)
		if entry == nil {
			return nil, fmt.Errorf("lower: no function %s", name)
		}
		out.Entries = append(out.Entries, append(slices.Clip(initialise), p.entry(entry)))
	}
	for done := 0; done < len(p.queue); { // the queue grows meanwhile
		p.queue[done].lower()
		if p.queue[done].starts() && !main.concurrent {
			main.concurrent = true
			return Lower(main, options)
		}
		if p.metCaller && !main.usesCaller {
			main.usesCaller = true
			return Lower(main, options)
		}
		if done++; done == len(p.queue) {
			p.addMethods()
		}
	}
	rank(p.queue)
	frames := p.assemble()
	out.Text, out.Code = p.print(frames), map[string]*machine.Code{}
	for _, frame := range frames {
		out.Code[frame.name] = &frame.code
	}
	return out, nil
}

// function returns the lowered form of fn, which is queued if it is new.
func (p *program) function(fn *ssa.Function) *function {
	f := p.functions[fn]
	if f == nil {
		f = p.newFunction(fn)
		p.functions[fn] = f
	}
	return f
}

func (p *program) newFunction(fn *ssa.Function) *function {
	f := &function{
		program: p, fn: fn, name: "F" + strconv.Itoa(len(p.queue)),
		closure: &machine.Closure{Code: new(machine.Code)},
	}
	p.queue = append(p.queue, f)
	return f
}

// entry returns fn as a function that the host calls. The host never calls an entry
// while another one is running.
func (p *program) entry(fn *ssa.Function) *machine.Closure {
	f := p.function(fn)
	p.entries, f.isEntry = append(p.entries, f), true
	return f.closure
}

// funcValue returns fn as a value, or as the method of that name. fn then escapes: any dynamic call may reach it.
func (p *program) funcValue(fn *ssa.Function, method string) *machine.Closure {
	f := p.function(fn)
	f.escapes, f.closure.Code.Layout = true, p.closureType(fn)
	p.addTarget(f, method)
	return f.closure
}

func pointee(t types.Type) types.Type { return t.Underlying().(*types.Pointer).Elem() }

// is reports whether t is a basic type with one of the properties.
func is(t types.Type, info types.BasicInfo) bool {
	basic, ok := t.Underlying().(*types.Basic)
	return ok && basic.Info()&info != 0
}

var (
	intType     = types.Typ[types.Int]
	boolType    = types.Typ[types.Bool]
	stringType  = types.Typ[types.String]
	pointerType = types.Typ[types.UnsafePointer]
	anyType     = types.NewInterfaceType(nil, nil).Complete()
)
