// Package reflect has what inspects, makes or sets a value, and calls a function. It knows nothing of methods.
package reflect

import "iter"

type Type interface {
	Bits() int
	Comparable() bool
	Elem() Type
	Field(i int) StructField
	FieldByName(name string) (StructField, bool)
	Fields() iter.Seq[StructField]
	Implements(u Type) bool
	In(i int) Type
	IsVariadic() bool
	Key() Type
	Kind() Kind
	Len() int
	Name() string
	NumField() int
	NumIn() int
	NumOut() int
	Out(i int) Type
	PkgPath() string
	Size() uintptr
	String() string
}

func TypeFor[T any]() Type { return TypeOf((*T)(nil)).Elem() }

func DeepEqual(x, y any) bool
