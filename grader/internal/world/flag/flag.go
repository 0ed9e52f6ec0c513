// Package flag stands in for Go's own, with the case's arguments, standard error and exit.
// The real package does the work, as a world.Flags. This one holds what is the program's:
// its values, its functions and its writers.
package flag

import (
	"errors"
	"io"

	"github.com/bareme/bareme/grader/internal/world"
	"github.com/bareme/bareme/grader/internal/world/os"
)

// ErrHelp is what Parse returns for -h or -help, unless they are defined.
var ErrHelp = errors.New("flag: help requested")

type ErrorHandling int

// What Parse does about a mistake.
const (
	ContinueOnError ErrorHandling = iota
	ExitOnError
	PanicOnError
)

type FlagSet struct {
	Usage func()

	name     string
	handling ErrorHandling
	output   io.Writer
	parsed   bool
	inner    *world.Flags // see host
	flags    map[string]*Flag
	refusal  error // what a Value of the program's last answered to Set
}

func NewFlagSet(name string, errorHandling ErrorHandling) *FlagSet {
	f := new(FlagSet)
	f.Init(name, errorHandling)
	f.Usage = f.plainUsage
	return f
}

func (f *FlagSet) Init(name string, errorHandling ErrorHandling) {
	f.name, f.handling = name, errorHandling
	f.host().Rename(name)
}

// host makes the real set on first use, since the zero FlagSet is ready for use.
func (f *FlagSet) host() *world.Flags {
	if f.inner == nil {
		f.inner, f.flags = world.NewFlags(f.print, f.explain), map[string]*Flag{}
	}
	return f.inner
}

func (f *FlagSet) print(text string) { _, _ = f.Output().Write([]byte(text)) }

func (f *FlagSet) explain() {
	if f.Usage != nil {
		f.Usage()
	} else {
		f.plainUsage()
	}
}

func (f *FlagSet) plainUsage() {
	if f.name == "" {
		f.print("Usage:\n")
	} else {
		f.print("Usage of " + f.name + ":\n")
	}
	f.PrintDefaults()
}

func (f *FlagSet) PrintDefaults() {
	complaints := ""
	f.VisitAll(func(flag *Flag) {
		initial, complaint := flag.shownDefault()
		f.host().Describe(flag.Name, flag.Usage, initial)
		complaints += complaint
	})
	f.host().PrintDefaults()
	if complaints != "" {
		f.print("\n" + complaints)
	}
}

func (f *FlagSet) Parse(arguments []string) error {
	f.parsed = true
	text, help := f.host().Parse(arguments)
	err, status := failure(text), 2
	if help {
		err, status = ErrHelp, 0
	}
	if err != nil && f.handling == ExitOnError {
		os.Exit(status)
	}
	if err != nil && f.handling == PanicOnError {
		panic(err)
	}
	return err
}

func (f *FlagSet) Set(name, value string) error {
	f.refusal = nil
	text := f.host().Set(name, value)
	if f.refusal != nil {
		return f.refusal
	}
	return failure(text)
}

func (f *FlagSet) Output() io.Writer {
	if f.output == nil {
		return os.Stderr
	}
	return f.output
}

func (f *FlagSet) Arg(i int) string {
	if args := f.Args(); 0 <= i && i < len(args) {
		return args[i]
	}
	return ""
}

func (f *FlagSet) Args() []string               { return f.host().Args() }
func (f *FlagSet) ErrorHandling() ErrorHandling { return f.handling }
func (f *FlagSet) Lookup(name string) *Flag     { return f.flags[name] }
func (f *FlagSet) NArg() int                    { return len(f.Args()) }
func (f *FlagSet) NFlag() int                   { return len(f.host().Names(false)) }
func (f *FlagSet) Name() string                 { return f.name }
func (f *FlagSet) Parsed() bool                 { return f.parsed }
func (f *FlagSet) SetOutput(output io.Writer)   { f.output = output }
func (f *FlagSet) Visit(fn func(*Flag))         { f.visit(false, fn) }
func (f *FlagSet) VisitAll(fn func(*Flag))      { f.visit(true, fn) }

func (f *FlagSet) visit(all bool, fn func(*Flag)) {
	for _, name := range f.host().Names(all) {
		fn(f.flags[name])
	}
}

// CommandLine is the set on which the functions of this package work.
var CommandLine *FlagSet

// Usage is called after a mistake in the program's arguments.
var Usage func()

func init() {
	world.AtStart(func() {
		CommandLine = NewFlagSet(os.Args[0], ExitOnError)
		CommandLine.Usage = func() { Usage() }
		Usage = func() {
			CommandLine.print("Usage of " + os.Args[0] + ":\n")
			PrintDefaults()
		}
	})
	world.DefineTestFlags = defineTestFlags
	world.ParseFlags = func() {
		if !Parsed() {
			Parse()
		}
	}
}

// defineTestFlags defines those of go test that tests look up or set. Only short and verbose have an effect.
func defineTestFlags(test string, short, verbose *bool) {
	BoolVar(short, "test.short", false, "leave out the long tests")
	BoolVar(verbose, "test.v", false, "tell of every test")
	Bool("test.failfast", false, "stop at the first failure")
	String("test.run", "^"+test+"$", "the tests to run")
	for _, name := range []string{"test.bench", "test.coverprofile", "test.fuzz", "test.list", "test.skip"} {
		String(name, "", "has no effect")
	}
	Uint("test.count", 1, "has no effect")
	Int("test.parallel", 1, "has no effect")
	Duration("test.timeout", 0, "has no effect")
}

func Arg(i int) string                                   { return CommandLine.Arg(i) }
func Args() []string                                     { return CommandLine.Args() }
func BoolFunc(name, usage string, fn func(string) error) { CommandLine.BoolFunc(name, usage, fn) }
func Func(name, usage string, fn func(string) error)     { CommandLine.Func(name, usage, fn) }
func Lookup(name string) *Flag                           { return CommandLine.Lookup(name) }
func NArg() int                                          { return CommandLine.NArg() }
func NFlag() int                                         { return CommandLine.NFlag() }
func Parse()                                             { _ = CommandLine.Parse(os.Args[1:]) }
func Parsed() bool                                       { return CommandLine.Parsed() }
func PrintDefaults()                                     { CommandLine.PrintDefaults() }
func Set(name, value string) error                       { return CommandLine.Set(name, value) }
func Var(value Value, name, usage string)                { CommandLine.Var(value, name, usage) }
func Visit(fn func(*Flag))                               { CommandLine.Visit(fn) }
func VisitAll(fn func(*Flag))                            { CommandLine.VisitAll(fn) }
