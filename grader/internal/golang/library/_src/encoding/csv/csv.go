// Package csv is the real one.
package csv
