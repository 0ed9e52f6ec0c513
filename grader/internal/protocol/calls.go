package protocol

import "github.com/bareme/bareme/grader/internal/value"

// maxBefore bounds the bytes of the answers in Outcome.Before, so that the outcome fits in a frame.
const maxBefore = MaxFrame / 8

// MakeCalls makes the calls of c.Before and then c's own, as an engine must. Only the first
// is fresh. It stops at one that does not return, or when the answers take too much room.
func (c Case) MakeCalls(call func(c Case, fresh bool) Outcome) Outcome {
	var before []Outcome
	size := 0
	for i, earlier := range c.Before {
		outcome := call(earlier, i == 0)
		kept := outcome
		if kept.Stderr = nil; earlier.DropOutput {
			kept.Output = nil
		}
		if size += len(kept.Output) + len(value.Encode(kept.Results)); outcome.Ending != Returned || size > maxBefore {
			outcome.Before = before
			return outcome
		}
		before = append(before, kept)
	}
	outcome := call(c, len(before) == 0)
	outcome.Before = before
	return outcome
}
