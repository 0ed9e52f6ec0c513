package sandbox

import (
	"os"
	"runtime"
	"slices"

	seccomp "github.com/elastic/go-seccomp-bpf"
	"github.com/elastic/go-seccomp-bpf/arch"
	"github.com/landlock-lsm/go-landlock/landlock"
	landlocksys "github.com/landlock-lsm/go-landlock/landlock/syscall"
	"golang.org/x/sys/unix"
)

// lock confines the process. It may then become program, if that is not empty.
func lock(program string) Status {
	// no_new_privs, which the last two need, is set on the calling thread.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	return Status{Limits: setLimits(), Landlock: hideFiles(program), Seccomp: filterCalls(program != "")}
}

// setLimits leaves alone the address space, of which Go reserves over a
// gigabyte, and the number of descriptors, without which its timers crash.
func setLimits() bool {
	for resource, most := range map[int]uint64{unix.RLIMIT_DATA: inForce(mappedMemory), unix.RLIMIT_FSIZE: 0, unix.RLIMIT_CORE: 0} {
		var limit unix.Rlimit
		if unix.Getrlimit(resource, &limit) != nil {
			return false
		}
		if unix.Setrlimit(resource, &unix.Rlimit{Cur: min(most, limit.Cur), Max: min(most, limit.Max)}) != nil {
			return false
		}
	}
	return true
}

func hideFiles(program string) bool {
	// Best effort adapts to the kernel's version, but would also hide its having none.
	if version, err := landlocksys.LandlockGetABIVersion(); err != nil || version < 1 {
		return false
	}
	var rules []landlock.Rule
	if program != "" {
		rules = append(rules, landlock.ROFiles(program))
	}
	return landlock.V6.BestEffort().Restrict(rules...) == nil
}

// allowedCalls are what Go's runtime needs, and the C library's threads in a
// build with cgo. Some do not exist on every architecture.
var allowedCalls = []string{
	"futex", "read", "write", "nanosleep", "epoll_pwait", "mmap", "madvise", "rt_sigreturn", "getppid", "getpid",
	"arch_prctl", "brk", "clock_gettime", "clock_nanosleep", "close", "dup", "dup2", "dup3", "epoll_create1", "epoll_ctl",
	"epoll_wait", "eventfd2", "exit", "exit_group", "fcntl", "getrandom", "getrlimit", "getrusage", "gettid", "gettimeofday",
	"mincore", "mprotect", "munmap", "pipe2", "restart_syscall", "rseq", "rt_sigaction", "rt_sigprocmask",
	"sched_getaffinity", "sched_yield", "set_robust_list", "sigaltstack", "uname",
}

func filterCalls(mayExec bool) bool {
	known, err := arch.GetInfo("")
	if err != nil || runtime.GOARCH != "amd64" && runtime.GOARCH != "arm64" {
		return false // the list is not right for the others
	}
	names := slices.DeleteFunc(slices.Clone(allowedCalls), func(name string) bool {
		_, exists := known.SyscallNames[name]
		return !exists
	})
	if mayExec {
		names = append(names, "execve")
	}
	only := func(name string, argument uint32, operation seccomp.Operation, value int) seccomp.NameWithConditions {
		return seccomp.NameWithConditions{Name: name, Conditions: seccomp.ArgumentConditions{
			{Argument: argument, Operation: operation, Value: uint64(value)},
		}}
	}
	policy := seccomp.Policy{DefaultAction: seccomp.ActionErrno, Syscalls: []seccomp.SyscallGroup{
		// A filter cannot read the flags of clone3. On this error, the C library falls back on clone.
		{Action: seccomp.ActionErrno | seccomp.Action(unix.ENOSYS), Names: []string{"clone3"}},
		{Action: seccomp.ActionAllow, Names: names, NamesWithCondtions: []seccomp.NameWithConditions{
			only("clone", 0, seccomp.BitsSet, unix.CLONE_THREAD),
			only("tgkill", 0, seccomp.Equal, os.Getpid()),
		}},
	}}
	return seccomp.LoadFilter(seccomp.Filter{NoNewPrivs: true, Flag: seccomp.FilterFlagTSync, Policy: policy}) == nil
}
