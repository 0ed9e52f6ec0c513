package machine

import (
	"fmt"
	"go/token"
	"io"
	"reflect"
	"slices"
	"testing"
	"unsafe"

	"github.com/bareme/bareme/grader/internal/protocol"
)

// here is the position that the tests give to every operation.
const here token.Pos = 7

// A program stands for lowered code: it fills slots and calls operations.
type program struct {
	*Machine
	integer, text, ints, iface, table, channel *Type
}

func run(job Job, body func(program)) (protocol.Outcome, token.Pos) {
	p := program{Machine: New()}
	for _, v := range p.Vars() {
		v.Bind(reflect.New(v.Repr).Elem())
	}
	p.integer = p.AddType(&Type{Kind: reflect.Int, Name: "int", Repr: reflect.TypeFor[int](), Comparable: true, Flat: true})
	p.text = p.AddType(&Type{Kind: reflect.String, Name: "string", Repr: reflect.TypeFor[string](), Comparable: true, Flat: true})
	p.ints = p.AddType(&Type{Kind: reflect.Slice, Name: "[]int", Repr: reflect.TypeFor[[]int](), Elem: p.integer})
	p.iface = p.AddType(&Type{Kind: reflect.Interface, Name: "interface {}", Repr: IfaceRepr, Comparable: true})
	p.table = p.AddType(&Type{Kind: reflect.Map, Repr: PointerRepr, Key: p.iface, Elem: p.integer})
	p.channel = p.AddType(&Type{Kind: reflect.Chan, Repr: PointerRepr, Elem: p.integer})
	job.IsStudents = func(string) bool { return true }
	return p.Run(job, &Closure{&Code{Run: func() { body(p) }}})
}

// do calls an operation with arguments of any representation.
func (p program) do(op Op, args ...any) program {
	for i, arg := range args {
		p.slot(i, reflect.TypeOf(arg)).value.Set(reflect.ValueOf(arg))
	}
	op()
	return p
}

func result[T any](p program, index int) T { return *(*T)(p.slot(index, reflect.TypeFor[T]()).ptr) }

func box[T any](p program, v T) Iface {
	return result[Iface](p.do(p.MakeInterface(p.TypeNamed(fmt.Sprintf("%T", v)), here), v), 0)
}

func (p program) newMap(keys ...int) unsafe.Pointer {
	m := result[unsafe.Pointer](p.do(p.MakeMap()), 0)
	for _, key := range keys {
		p.do(p.MapUpdate(p.table, here), m, box(p, key), key*10)
	}
	return m
}

// elements ranges over a map, and calls each after every entry.
func (p program) elements(m unsafe.Pointer, each func()) (all []int) {
	cursor := result[unsafe.Pointer](p.do(p.RangeMap(), m), 0)
	for result[bool](p.do(p.NextEntry(p.table), cursor), 0) {
		all = append(all, result[int](p, 2))
		each()
	}
	return all
}

// deferring runs body as a function that has deferred the calls, in that order.
func (p program) deferring(body func(), calls ...func()) {
	p.CallWithDefers(&Code{Run: func() {
		*p.Depth.int()--
		for _, call := range calls {
			*p.Env.pointer() = unsafe.Pointer(&Closure{&Code{Run: func() { *p.Depth.int()--; call(); *p.Depth.int()++ }}})
			p.do(p.Defer(nil, "", here), unsafe.Pointer(nil))
		}
		body()
	}}, 0)()
}

// step counts a step as lowered code does.
func (p program) step(site Site) {
	if *p.Steps.int()--; *p.Steps.int() < 0 {
		p.moreSteps(&site)
	}
}

func TestOperations(t *testing.T) {
	for name, c := range map[string]struct {
		got  func(program) string
		want string
	}{
		"append within the capacity shares the array": {func(p program) string {
			s := []int{1, 2, 3}
			return fmt.Sprint(result[[]int](p.do(p.Append(p.ints, here), s[:1], []int{9}), 0), s)
		}, "[1 9] [1 9 3]"},
		"append grows as Go does": {func(p program) string {
			return fmt.Sprint(cap(result[[]int](p.do(p.Append(p.ints, here), []int{1, 2, 3}, []int{4}), 0)))
		}, "6"},
		"a third bound sets the capacity": {func(p program) string {
			s := result[[]int](p.do(p.Slice(p.ints, p.ints, Bounds{Low: true, High: true, Max: true}, here), []int{1, 2, 3, 4}, 1, 2, 3), 0)
			return fmt.Sprint(s, cap(s))
		}, "[2] 2"},
		"keys of different types differ": {func(p program) string {
			m := p.newMap(1, 2, 1)
			found := func(key Iface) string {
				return fmt.Sprint(result[int](p.do(p.Lookup(p.table, here), m, key), 0), result[bool](p, 1))
			}
			return fmt.Sprint(found(box(p, 1)), ", ", found(box(p, "1")), ", ", result[int](p.do(p.MapLen(), m), 0))
		}, "10 true, 0 false, 2"},
		"a range skips deleted entries": {func(p program) string {
			m := p.newMap(1, 2, 3)
			return fmt.Sprint(len(p.elements(m, func() { p.do(p.Clear(p.table, here), m) })))
		}, "1"},
		"interfaces compare by type and value": {func(p program) string {
			equal := func(a, b Iface) bool { return result[bool](p.do(p.Compare(p.iface, here), a, b), 0) }
			return fmt.Sprint(equal(box(p, 1), box(p, 1)), equal(box(p, 1), box(p, 2)), equal(box(p, 0), Iface{}))
		}, "true false false"},
		"a failed assertion gives zero": {func(p program) string {
			return fmt.Sprint(result[int](p.do(p.Assert(p.iface, p.integer, true, here), box(p, "a")), 0), result[bool](p, 1))
		}, "0 false"},
		"deferred calls run last first, and one recovers": {func(p program) (log string) {
			recovers := func() { log += fmt.Sprint(result[Iface](p.do(p.Recover()), 0).T == p.text.ID, " ") }
			p.deferring(func() { p.PanicString("a") }, func() { log += "end" }, recovers, recovers)
			return log
		}, "true false end"},
	} {
		var got string
		if outcome, _ := run(Job{}, func(p program) { got = c.got(p) }); outcome.Ending != protocol.Returned || got != c.want {
			t.Errorf("%s: got %q, want %q (%+v)", name, got, c.want, outcome)
		}
	}
}

func TestOrderOfAMapDependsOnTheSeedAlone(t *testing.T) {
	order := func(seed uint64) (all []int) {
		run(Job{Seed: seed}, func(p program) { all = p.elements(p.newMap(1, 2, 3, 4, 5, 6), func() {}) })
		return all
	}
	first, other := order(1), order(2)
	if !slices.Equal(first, order(1)) || slices.Equal(first, other) || fmt.Sprint(slices.Sorted(slices.Values(first))) != "[10 20 30 40 50 60]" {
		t.Errorf("seed 1 gives %v and then %v, seed 2 gives %v", first, order(1), other)
	}
}

func TestPanicMessages(t *testing.T) {
	const prefix = "runtime error: "
	var null unsafe.Pointer
	for want, body := range map[string]func(program){
		prefix + "index out of range [3] with length 2":           func(p program) { p.do(p.OutOfRange(false, here), 3, 2) },
		prefix + "index out of range [-1]":                        func(p program) { p.do(p.OutOfRange(false, here), -1, 2) },
		prefix + "slice bounds out of range [:3] with capacity 1": func(p program) { p.do(p.Slice(p.ints, p.ints, Bounds{High: true}, here), []int{1}, 0, 3) },
		prefix + "slice bounds out of range [3:2]":                func(p program) { p.do(p.Slice(p.text, p.text, Bounds{Low: true}, here), "ab", 3) },
		prefix + "makeslice: cap out of range":                    func(p program) { p.do(p.MakeSlice(p.ints, here), 2, 1) },
		prefix + "hash of unhashable type []int":                  func(p program) { p.do(p.Lookup(p.table, here), p.newMap(), box(p, []int{})) },
		prefix + "comparing uncomparable type []int":              func(p program) { p.do(p.Compare(p.iface, here), box(p, []int{}), box(p, []int{})) },
		prefix + NilPointer:                                       func(p program) { p.do(p.Call("String", here), Iface{}) },
		"assignment to entry in nil map":                          func(p program) { p.do(p.MapUpdate(p.table, here), null, box(p, 1), 1) },
		"close of nil channel":                                    func(p program) { p.do(p.Close(here), null) },
		"interface conversion: interface {} is string, not int":   func(p program) { p.do(p.Assert(p.iface, p.integer, false, here), box(p, "a")) },
		"42": func(p program) {
			p.deferring(func() { p.PanicString("replaced") }, func() { p.do(p.Panic(here), box(p, 42)) })
		},
	} {
		if got, at := run(Job{}, body); got.Ending != protocol.Panicked || got.Panic != want || at != here {
			t.Errorf("got %+v at %d, want the panic %q", got, at, want)
		}
	}
}

func TestEndings(t *testing.T) {
	const budget = 20_000 // granted in several parts
	steps := func(n int, sites ...Site) func(program) {
		return func(p program) {
			for i := range n {
				p.step(sites[i%len(sites)])
			}
		}
	}
	tooLarge := func(p program) { p.do(p.MakeSlice(p.ints, here), 0, protocol.MaxMemory) }
	for name, c := range map[string]struct {
		body func(program)
		want protocol.Ending
		at   token.Pos
	}{
		"the whole budget":         {steps(budget, Site{Pos: here}), protocol.Returned, token.NoPos},
		"one step more":            {steps(budget+1, Site{Pos: here}), protocol.OutOfSteps, here},
		"the outer loop is blamed": {steps(2*budget, Site{Pos: here + 1}, Site{Pos: here}, Site{}), protocol.OutOfSteps, here},
		"the caller is blamed":     {steps(2*budget, Site{Pos: 1, Rank: 1}, Site{Pos: here, Rank: 2}), protocol.OutOfSteps, here},
		"out of steps, far down":   {func(p program) { *p.Depth.int() = 0; steps(2*budget, Site{Pos: here})(p) }, protocol.TooDeep, here},
		"too much memory":          {tooLarge, protocol.OutOfMemory, here},
		"recover misses a limit":   {func(p program) { p.deferring(func() { tooLarge(p) }, p.Recover()) }, protocol.OutOfMemory, here},
		"too much work":            {func(p program) { *p.Line.int() = int(here); p.Charge(protocol.MaxWork + 1) }, protocol.OutOfMemory, here},
		"too much output":          {func(p program) { fmt.Fprintf(p.Stdout(), "%s", make([]byte, protocol.MaxOutput+1)) }, protocol.TooMuchOutput, token.NoPos},
		"a nil channel":            {func(p program) { p.do(p.Receive(p.channel, here), unsafe.Pointer(nil)) }, protocol.Blocked, here},
		"a Go panic is our fault":  {func(program) { panic("oops") }, protocol.Fault, token.NoPos},
	} {
		if got, at := run(Job{Steps: budget, Stdout: io.Discard}, c.body); got.Ending != c.want || at != c.at {
			t.Errorf("%s: got %+v at %d, want ending %d at %d", name, got, at, c.want, c.at)
		}
	}
}
