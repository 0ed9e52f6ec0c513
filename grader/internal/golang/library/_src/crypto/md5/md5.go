// Package md5 is the real one.
package md5
