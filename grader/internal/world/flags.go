package world

import (
	"errors"
	"flag"
	"time"
)

// Flags is Go's own flag.FlagSet, behind calls on plain data. It reads the arguments and
// words the messages, but neither exits nor writes to a real stream. An error is its text.
type Flags struct{ set flag.FlagSet }

// NewFlags returns an empty set. It prints with write, and calls usage after a mistake.
func NewFlags(write func(string), usage func()) *Flags {
	f := new(Flags)
	f.set.SetOutput(textWriter(write))
	f.set.Usage = usage
	return f
}

type textWriter func(string)

func (write textWriter) Write(p []byte) (int, error) {
	write(string(p))
	return len(p), nil
}

// Rename sets the name that messages give.
func (f *Flags) Rename(name string) { f.set.Init(name, flag.ContinueOnError) }

// Each of these defines a flag that is stored at p, whose value is its default.

func (f *Flags) Bool(p *bool, name string)              { f.set.BoolVar(p, name, *p, "") }
func (f *Flags) Duration(p *time.Duration, name string) { f.set.DurationVar(p, name, *p, "") }
func (f *Flags) Float64(p *float64, name string)        { f.set.Float64Var(p, name, *p, "") }
func (f *Flags) Int(p *int, name string)                { f.set.IntVar(p, name, *p, "") }
func (f *Flags) Int64(p *int64, name string)            { f.set.Int64Var(p, name, *p, "") }
func (f *Flags) String(p *string, name string)          { f.set.StringVar(p, name, *p, "") }
func (f *Flags) Uint(p *uint, name string)              { f.set.UintVar(p, name, *p, "") }
func (f *Flags) Uint64(p *uint64, name string)          { f.set.Uint64Var(p, name, *p, "") }

// Custom defines a flag of the program's own type. set returns whether it failed, and why.
func (f *Flags) Custom(name string, isBool bool, set func(string) (string, bool)) {
	f.set.Var(custom{isBool, set}, name, "")
}

type custom struct {
	isBool bool
	set    func(string) (string, bool)
}

func (c custom) IsBoolFlag() bool { return c.isBool }
func (c custom) String() string   { return "" }

func (c custom) Set(text string) error {
	if why, failed := c.set(text); failed {
		return errors.New(why)
	}
	return nil
}

// Text returns the value of a flag that is not Custom.
func (f *Flags) Text(name string) string { return f.set.Lookup(name).Value.String() }

// Store sets that value, without counting the flag as given.
func (f *Flags) Store(name, text string) string { return textOf(f.set.Lookup(name).Value.Set(text)) }

// Set sets any flag, and counts it as given.
func (f *Flags) Set(name, text string) string { return textOf(f.set.Set(name, text)) }

// Parse reads arguments, and says whether they ask for help.
func (f *Flags) Parse(arguments []string) (failure string, help bool) {
	err := f.set.Parse(arguments)
	return textOf(err), errors.Is(err, flag.ErrHelp)
}

func textOf(err error) string {
	if err == nil {
		return ""
	}
	return err.Error()
}

// Args returns the arguments that are left after the flags.
func (f *Flags) Args() []string { return f.set.Args() }

// Names returns the names of all the flags, or of those that were given, in order.
func (f *Flags) Names(all bool) (names []string) {
	visit := f.set.Visit
	if all {
		visit = f.set.VisitAll
	}
	visit(func(each *flag.Flag) { names = append(names, each.Name) })
	return names
}

// Describe sets what Unquote and PrintDefaults say of a flag.
func (f *Flags) Describe(name, usage, initial string) {
	described := f.set.Lookup(name)
	described.Usage, described.DefValue = usage, initial
}

// Unquote is flag.UnquoteUsage.
func (f *Flags) Unquote(name string) (operand, usage string) {
	return flag.UnquoteUsage(f.set.Lookup(name))
}

// PrintDefaults prints the list of the flags.
func (f *Flags) PrintDefaults() { f.set.PrintDefaults() }
