// Package reflect has what inspects a value or sets its parts. It makes no type, and calls nothing.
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
	Key() Type
	Kind() Kind
	Len() int
	Name() string
	NumField() int
	PkgPath() string
	Size() uintptr
	String() string
}

func TypeFor[T any]() Type { return TypeOf((*T)(nil)).Elem() }

func DeepEqual(x, y any) bool
