// Package json is the real one, led through the program's types by the library's package json.
package json
