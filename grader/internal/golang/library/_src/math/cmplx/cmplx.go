// Package cmplx is the real one.
package cmplx
