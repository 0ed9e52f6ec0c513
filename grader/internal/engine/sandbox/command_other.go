//go:build !linux

package sandbox

import "os/exec"

// Command returns the command that runs a program. Only Linux can confine it.
func Command(program string, env []string) (*exec.Cmd, error) {
	cmd := exec.Command(program)
	cmd.Env = env
	return cmd, nil
}

// HasPlenty is false, since the system may refuse memory because the machine is short of it.
func HasPlenty() bool { return false }
