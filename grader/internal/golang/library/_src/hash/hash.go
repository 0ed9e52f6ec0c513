// Package hash is the real one.
package hash
