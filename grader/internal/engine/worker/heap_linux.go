package worker

import (
	"runtime"

	"golang.org/x/sys/unix"
)

// warmHeap is about what a worker allocates before its first collection.
const warmHeap = 40 << 20

// useHugePages has the start of the heap backed by huge pages where the kernel
// gives them on request. A worker's life is short, and page faults would take a
// tenth of it.
func useHugePages() {
	// The block is never touched. Once collected, it is where the heap grows.
	_ = unix.Madvise(make([]byte, warmHeap), unix.MADV_HUGEPAGE) // only advice
	runtime.GC()
}
