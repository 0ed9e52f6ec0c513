package main

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"
)

// release is set by .ci/release.
var release string

// version names this build: its release, or else what Go knows of its commit.
func version() string {
	stamped := ""
	if info, ok := debug.ReadBuildInfo(); ok {
		stamped = info.Main.Version
	}
	return fmt.Sprintf("%s (%s, %s/%s)", cmp.Or(release, stamped, "(devel)"), runtime.Version(), runtime.GOOS, runtime.GOARCH)
}
