// Package sha1 is the real one.
package sha1
