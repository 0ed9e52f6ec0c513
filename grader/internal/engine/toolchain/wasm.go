package toolchain

import (
	"context"
	"os"
	"path/filepath"
	"strings"
)

// BuildWasm compiles a main package of the module in dir for a browser. It also returns the script that loads
// the result, which must be that of the same Go. Unlike a student's program, this may fetch the modules that it needs.
func (t *Toolchain) BuildWasm(ctx context.Context, dir, pkg string, settings []string) (wasm []byte, loader string, err error) {
	root, err := t.command(ctx, "env", "GOROOT").Output()
	if err != nil {
		return nil, "", err
	}
	script, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return nil, "", err
	}
	scratch, err := os.MkdirTemp("", "bareme-")
	if err != nil {
		return nil, "", err
	}
	defer func() { _ = os.RemoveAll(scratch) }() // it is in the temporary folder
	built := filepath.Join(scratch, "engine.wasm")
	cmd := t.command(ctx, "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", built, pkg)
	cmd.Dir, cmd.Env = dir, append(append(cmd.Env, "GOOS=js", "GOARCH=wasm", "GOPROXY="+os.Getenv("GOPROXY")), settings...)
	if err := runBuild(cmd); err != nil {
		return nil, "", err
	}
	wasm, err = os.ReadFile(built)
	return wasm, string(script), err
}
