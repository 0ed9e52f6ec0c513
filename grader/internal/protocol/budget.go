package protocol

// The budget of a case is one number, Steps. The other budgets follow from it.
const (
	// InitSteps is the least that the initialisation of package variables gets, apart from the call.
	InitSteps = 5_000_000

	// With a budget of LongSteps or more, or with none, LongDepth replaces MaxDepth.
	LongSteps = 50_000_000
	LongDepth = 100_000

	// A case may allocate, copy or scan WorkPerStep bytes for each step of its budget:
	// at least MaxWork, and at most mostWork.
	WorkPerStep = 512
	mostWork    = 8 * MaxWork
)

// WorkFor returns how many bytes may be allocated, copied or scanned in all, with a
// budget of steps and a limit on memory.
func WorkFor(steps, memory int) int64 {
	return max(min(int64(steps)*WorkPerStep, mostWork), MaxWork/MaxMemory*int64(memory))
}

// DepthFor returns how many calls may be in progress, with a budget of steps.
func DepthFor(steps int) int {
	if steps == 0 || steps >= LongSteps {
		return LongDepth
	}
	return MaxDepth
}

// MemoryLimit returns the bytes that the case may have in use at one time.
func (c Case) MemoryLimit() int { return max(c.Memory, MaxMemory) }
