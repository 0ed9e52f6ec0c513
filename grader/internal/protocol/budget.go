package protocol

// The budget of a case is one number, Steps. The other budgets follow from it.
const (
	// InitSteps is the least that the initialisation of package variables gets, apart from the call.
	InitSteps = 5_000_000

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

// MemoryLimit returns the bytes that the case may have in use at one time.
func (c Case) MemoryLimit() int { return max(c.Memory, MaxMemory) }
