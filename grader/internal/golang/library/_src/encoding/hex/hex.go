// Package hex is the real one.
package hex
