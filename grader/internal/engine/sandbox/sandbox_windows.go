package sandbox

import (
	"os"
	"unsafe"

	"golang.org/x/sys/windows"
)

// lock puts the process in a job that allows no other, and bounds its memory.
func lock(string) Status {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return Status{}
	}
	limits := windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION{ProcessMemoryLimit: uintptr(inForce(mappedMemory))}
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_PROCESS_MEMORY | windows.JOB_OBJECT_LIMIT_ACTIVE_PROCESS
	limits.BasicLimitInformation.ActiveProcessLimit = 1
	_, err = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	return Status{Limits: err == nil && windows.AssignProcessToJobObject(job, windows.CurrentProcess()) == nil}
}

// watchParent returns a function that reports whether the parent has ended.
func watchParent() func() bool {
	parent, err := windows.OpenProcess(windows.SYNCHRONIZE, false, uint32(os.Getppid()))
	return func() bool {
		if err != nil {
			return false // the end of its pipe will tell
		}
		event, _ := windows.WaitForSingleObject(parent, 0) // a failure is no such event
		return event == windows.WAIT_OBJECT_0
	}
}
