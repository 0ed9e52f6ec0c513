package source

import (
	"go/build"
	"io"
	"path"
	"strings"
)

// Builds reports whether go build would take a file, going by its name and its
// build constraints. The system is Linux on amd64, so that a mark is the same on any machine.
func Builds(name, text string) bool {
	context := build.Context{
		GOOS: "linux", GOARCH: "amd64", Compiler: "gc", ReleaseTags: build.Default.ReleaseTags,
		OpenFile: func(string) (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(text)), nil },
	}
	taken, err := context.MatchFile(".", strings.TrimSuffix(path.Base(name), ".go")+".go")
	return taken || err != nil // what does not parse is reported later
}
