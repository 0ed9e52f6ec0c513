// Package stdio lets fmt follow os.Stdin and os.Stdout without importing os, which
// a program that only prints would then pay for.
package stdio

import "io"

// Both are nil unless the program imports os. Each returns the file that the
// program has put in place of the standard one, or nil if it has not.
var (
	In  func() io.Reader
	Out func() io.Writer
)
