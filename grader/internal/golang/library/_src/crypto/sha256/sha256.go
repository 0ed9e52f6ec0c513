// Package sha256 is the real one.
package sha256
