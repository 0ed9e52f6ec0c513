// Package cost tells what the library's expensive functions are charged.
package cost

import "github.com/bareme/bareme/grader/internal/golang/machine"

// Of returns the cost of the native of that name, or nil.
func Of(string) machine.Cost { return nil }
