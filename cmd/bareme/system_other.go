//go:build !windows

package main

import (
	"os"
	"os/exec"
	"runtime"
	"syscall"
)

// interfaceLanguage is empty where the environment alone tells the language.
func interfaceLanguage() string { return "" }

// enableColour has nothing to do where terminals obey escape sequences from the start.
func enableColour(*os.File) bool { return true }

// browse shows an address in the user's browser.
func browse(address string) error {
	opener := "xdg-open"
	if runtime.GOOS == "darwin" {
		opener = "open"
	}
	cmd := exec.Command(opener, address)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} // so that Ctrl-C here does not close the browser
	return cmd.Run()
}
