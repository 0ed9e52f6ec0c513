// Package glue stands in for the engines' own: it gives every int argument the
// value 3, and prints the results.
package glue

import (
	"fmt"
	"reflect"
	"unsafe"

	"bareme/value"
)

func Run(entries []func()) {
	for _, entry := range entries {
		func() {
			defer func() {
				if r := recover(); r != nil {
					fmt.Println("panic:", r)
				}
			}()
			entry()
		}()
	}
}

func Args(dst ...any) {
	for _, p := range dst {
		if n, ok := p.(*int); ok {
			*n = 3
		}
	}
}

func Return(src ...any) {
	for i, p := range src {
		src[i] = reflect.ValueOf(p).Elem().Interface()
	}
	fmt.Println(src...)
}

func convert(dst, src []any) {
	var shapes []*value.Shape
	var values value.Tuple
	for _, p := range dst {
		shapes = append(shapes, value.ShapeOf(reflect.TypeOf(p).Elem()))
	}
	for _, p := range src {
		v, err := value.Read(reflect.ValueOf(p).Elem())
		if err != nil {
			panic(err)
		}
		values = append(values, v)
	}
	fitted, err := value.FitAll(shapes, values)
	if err != nil {
		panic(err)
	}
	for i, p := range dst {
		value.Store(reflect.ValueOf(p).Elem(), fitted[i])
	}
}

func Reshape(dst, src any)         { convert([]any{dst}, []any{src}) }
func Pack(dst any, src ...any)     { convert([]any{dst}, src) }
func Unpack(src any, dst ...any)   { convert(dst, []any{src}) }
func Cast[To, From any](v From) To { return *(*To)(unsafe.Pointer(&v)) }
func NotCompiled(en, _ string)     { panic(en) }
func Declined(en, _ string)        { panic("declined: " + en) }

func Initialise() bool { return true }
func Initialised()     {}

func Observe(any, ...any) {}
