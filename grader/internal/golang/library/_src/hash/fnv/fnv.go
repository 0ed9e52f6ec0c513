// Package fnv is the real one.
package fnv
