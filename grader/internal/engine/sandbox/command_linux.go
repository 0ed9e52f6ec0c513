package sandbox

import (
	"fmt"
	"os"
	"os/exec"
	"slices"
	"syscall"

	"golang.org/x/sys/unix"
)

// launchVariable, in the environment, names a program for this process to become.
const launchVariable = "BAREME_LAUNCH"

// Command returns the command that runs a static program under the limits of
// Lock: this executable, which locks itself and then becomes that program.
func Command(program string, env []string) (*exec.Cmd, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	cmd := exec.Command(self)
	cmd.Env = append(slices.Clip(env), launchVariable+"="+program)
	return cmd, nil
}

func init() {
	program := os.Getenv(launchVariable)
	if program == "" {
		return
	}
	shrinkStacks()
	_ = unix.Prctl(unix.PR_SET_PDEATHSIG, uintptr(unix.SIGKILL), 0, 0, 0) // failing that, the end of its pipe ends the program
	_ = os.Unsetenv(launchVariable)                                       // cannot fail here
	lock(program)
	err := syscall.Exec(program, []string{program}, os.Environ())
	fmt.Fprintln(os.Stderr, "starting the program:", err)
	os.Exit(1)
}

// HasPlenty reports whether a confined program is refused memory only at the limit that it is given here.
// So it is if the system promises memory freely, and this process has no limit of its own to pass on.
func HasPlenty() bool {
	for _, resource := range []int{unix.RLIMIT_DATA, unix.RLIMIT_AS} {
		var limit unix.Rlimit
		if unix.Getrlimit(resource, &limit) != nil || limit.Cur != unix.RLIM_INFINITY {
			return false
		}
	}
	const strict = "2\n"
	policy, err := os.ReadFile("/proc/sys/vm/overcommit_memory")
	return err == nil && string(policy) != strict
}
