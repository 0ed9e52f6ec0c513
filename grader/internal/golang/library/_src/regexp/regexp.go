// Package regexp is the real one.
package regexp
