// Package big is the real one.
package big
