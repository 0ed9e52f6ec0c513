// Package glue serves the code that is generated around a student's.
// Every operand but Cast's is a pointer to a variable.
package glue

import "unsafe"

// Initialise reports whether the package variables are to get their first values.
// If so, Initialised must be called once they have.
func Initialise() bool

// Initialised ends what Initialise began.
func Initialised()

// Args stores the case's arguments.
func Args(dst ...any)

// Return reads the case's results.
func Return(src ...any)

// Observe reads the causes of an error, a []string, and the arguments as the call left them.
func Observe(causes any, args ...any)

// Reshape converts a value by shape, in place where it can.
func Reshape(dst, src any)

// Pack converts several results to one composite.
func Pack(dst any, src ...any)

// Unpack converts one composite to several results.
func Unpack(src any, dst ...any)

// NotCompiled stands for the body of a method that does not compile.
func NotCompiled(en, fr string)

// Declined stands for the body of a method that needs what the library lacks.
func Declined(en, fr string)

// Cast converts between two types that have the same layout in memory.
func Cast[To, From any](v From) To { return *(*To)(unsafe.Pointer(&v)) }
