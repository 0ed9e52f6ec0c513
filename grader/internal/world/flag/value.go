package flag

import (
	"errors"
	"fmt"

	"github.com/bareme/bareme/grader/internal/world"
)

type Value interface {
	String() string
	Set(string) error
}

type Getter interface {
	Value
	Get() any
}

type Flag struct {
	Name     string
	Usage    string
	Value    Value
	DefValue string
}

// A builtin is the Value of a flag whose type Go's own package knows.
type builtin struct {
	host *world.Flags
	name string
	get  func() any
}

func (b *builtin) Get() any              { return b.get() }
func (b *builtin) Set(text string) error { return failure(b.host.Store(b.name, text)) }

func (b *builtin) String() string {
	if b.host == nil {
		return ""
	}
	return b.host.Text(b.name)
}

func (b *builtin) IsBoolFlag() bool {
	_, isBool := b.get().(bool)
	return isBool
}

func failure(text string) error {
	if text == "" {
		return nil
	}
	return errors.New(text)
}

func define[T any](f *FlagSet, bind func(*T, string), p *T, name string, value T, usage string) *T {
	*p = value
	bind(p, name)
	f.add(&builtin{f.host(), name, func() any { return *p }}, name, usage)
	return p
}

func (f *FlagSet) add(value Value, name, usage string) {
	f.flags[name] = &Flag{name, usage, value, value.String()}
}

func (f *FlagSet) Var(value Value, name, usage string) {
	switched, ok := value.(interface{ IsBoolFlag() bool })
	f.host().Custom(name, ok && switched.IsBoolFlag(), func(text string) (string, bool) {
		if f.refusal = value.Set(text); f.refusal != nil {
			return f.refusal.Error(), true
		}
		return "", false
	})
	f.add(value, name, usage)
}

// A callback is the Value of Func and of BoolFunc.
type callback struct {
	set    func(string) error
	isBool bool
}

func (c callback) String() string        { return "" }
func (c callback) Set(text string) error { return c.set(text) }
func (c callback) IsBoolFlag() bool      { return c.isBool }

func (f *FlagSet) Func(name, usage string, fn func(string) error) {
	f.Var(callback{fn, false}, name, usage)
}
func (f *FlagSet) BoolFunc(name, usage string, fn func(string) error) {
	f.Var(callback{fn, true}, name, usage)
}

func UnquoteUsage(flag *Flag) (name, usage string) {
	own, ok := flag.Value.(*builtin)
	if !ok {
		var scratch FlagSet
		scratch.Var(flag.Value, flag.Name, flag.Usage)
		own = &builtin{host: scratch.host(), name: flag.Name}
	}
	own.host.Describe(own.name, flag.Usage, flag.DefValue)
	return own.host.Unquote(own.name)
}

// shownDefault returns the default that the host is to print. Go leaves out that of a zero
// value, but the host cannot make one of the program's type. The complaint says if that panicked.
func (flag *Flag) shownDefault() (text, complaint string) {
	if _, ok := flag.Value.(*builtin); ok {
		return flag.DefValue, ""
	}
	defer func() {
		if thrown := recover(); thrown != nil {
			kind := fmt.Sprintf("%T", flag.Value)
			if kind[0] == '*' {
				kind = kind[1:]
			}
			complaint = fmt.Sprintf("panic calling String method on zero %s for flag %s: %v\n", kind, flag.Name, thrown)
		}
	}()
	if world.Blank(flag.Value).(Value).String() == flag.DefValue {
		return "", ""
	}
	return flag.DefValue, ""
}
