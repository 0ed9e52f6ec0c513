// Package binary is the real one, shown the program's values by the library's package binary.
package binary
