// Package fs is the real one, which reaches no file by itself.
package fs
