// Package utf16 is the real one.
package utf16
