// Package base64 is the real one.
package base64
