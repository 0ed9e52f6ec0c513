// Carry builds the engine of the student's page from the module in the current folder, for a release to carry.
// In the folder that it is given, it writes the engine and overlay.json, which is for go build's flag -overlay.
package main

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"

	"github.com/bareme/bareme/grader/internal/engine/toolchain"
	"github.com/bareme/bareme/grader/internal/web"
)

func main() {
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "usage: carry FOLDER")
		os.Exit(2)
	}
	if err := carry(os.Args[1]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func carry(folder string) error {
	installed, err := toolchain.Find(nil)
	if err != nil {
		return err
	}
	engine, err := web.Build(context.Background(), installed, ".")
	if err != nil {
		return err
	}
	archive := filepath.Join(folder, "engine.zip")
	overlay, err := json.Marshal(struct{ Replace map[string]string }{map[string]string{"grader/internal/web/" + web.CarriedName: archive}})
	return cmp.Or(err, os.WriteFile(archive, engine.Archive(), 0o666), os.WriteFile(filepath.Join(folder, "overlay.json"), overlay, 0o666))
}
