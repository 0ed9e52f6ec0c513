// Package path is the real one.
package path
