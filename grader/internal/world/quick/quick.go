// Package quick stands in for Go's testing/quick. Its values come from the case's seed.
package quick

import (
	"fmt"
	"math/rand"
	"reflect"
	"strings"

	"github.com/bareme/bareme/grader/internal/world"
)

const usualCount = 100

type Config struct {
	MaxCount      int
	MaxCountScale float64
	Rand          *rand.Rand
	Values        func([]reflect.Value, *rand.Rand)
}

// complete returns a copy of c, which may be nil, with a count and a source of chance.
func (c *Config) complete() (full Config) {
	if c != nil {
		full = *c
	}
	switch {
	case full.MaxCount != 0:
	case full.MaxCountScale != 0:
		full.MaxCount = int(full.MaxCountScale * usualCount)
	default:
		full.MaxCount = usualCount
	}
	if full.Rand == nil {
		full.Rand = rand.New(rand.NewSource(world.Now().UnixNano()))
	}
	return full
}

// arguments draws those of one call of a function.
func (c *Config) arguments(function reflect.Type) ([]reflect.Value, error) {
	args := make([]reflect.Value, function.NumIn())
	if c.Values != nil {
		c.Values(args, c.Rand)
		return args, nil
	}
	for i := range args {
		var ok bool
		if args[i], ok = Value(function.In(i), c.Rand); !ok {
			return nil, SetupError(fmt.Sprintf("cannot create arbitrary value of type %s for argument %d", function.In(i), i))
		}
	}
	return args, nil
}

func Check(f any, config *Config) error {
	property := reflect.ValueOf(f)
	switch {
	case property.Kind() != reflect.Func:
		return SetupError("argument is not a function")
	case property.Type().NumOut() != 1:
		return SetupError("function does not return one value")
	case property.Type().Out(0).Kind() != reflect.Bool:
		return SetupError("function does not return a bool")
	}
	c := config.complete()
	for i := range c.MaxCount {
		args, err := c.arguments(property.Type())
		if err != nil {
			return err
		}
		if !property.Call(args)[0].Bool() {
			return &CheckError{i + 1, opened(args)}
		}
	}
	return nil
}

func CheckEqual(f, g any, config *Config) error {
	first, second := reflect.ValueOf(f), reflect.ValueOf(g)
	switch {
	case first.Kind() != reflect.Func:
		return SetupError("f is not a function")
	case second.Kind() != reflect.Func:
		return SetupError("g is not a function")
	case first.Type() != second.Type():
		return SetupError("functions have different types")
	}
	c := config.complete()
	for i := range c.MaxCount {
		args, err := c.arguments(first.Type())
		if err != nil {
			return err
		}
		if a, b := opened(first.Call(args)), opened(second.Call(args)); !reflect.DeepEqual(a, b) {
			return &CheckEqualError{CheckError{i + 1, opened(args)}, a, b}
		}
	}
	return nil
}

func opened(values []reflect.Value) []any {
	all := make([]any, len(values))
	for i, v := range values {
		all[i] = v.Interface()
	}
	return all
}

type SetupError string

func (s SetupError) Error() string { return string(s) }

type CheckError struct {
	Count int
	In    []any
}

func (s *CheckError) Error() string {
	return fmt.Sprintf("#%d: failed on input %s", s.Count, listed(s.In))
}

type CheckEqualError struct {
	CheckError
	Out1, Out2 []any
}

func (s *CheckEqualError) Error() string {
	return s.CheckError.Error() + ". Output 1: " + listed(s.Out1) + ". Output 2: " + listed(s.Out2)
}

func listed(values []any) string {
	return strings.TrimPrefix(fmt.Sprintf(strings.Repeat(", %#v", len(values)), values...), ", ")
}
