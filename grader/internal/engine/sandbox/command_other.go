//go:build !linux

package sandbox

import "os/exec"

// Command returns the command that runs a program. Only Linux can confine it.
func Command(program string, env []string) (*exec.Cmd, error) {
	cmd := exec.Command(program)
	cmd.Env = env
	return cmd, nil
}
