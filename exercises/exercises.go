// Package exercises holds the built-in exercises: their folders, embedded, and
// the compiled references that they are bound to.
package exercises

import (
	"embed"
	"io/fs"
	"path"
	"strings"

	"github.com/bareme/bareme/grader"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/reference/creer_labyrinthe"
	"github.com/bareme/bareme/reference/labyrinthe"
	"github.com/bareme/bareme/reference/soupe_de_nombres"
)

// The underscore keeps Go's tools away from the starters, which are not our code.
const root = "_builtin"

//go:generate go test ../grader -count=1 -run TestStoredTracesAreFresh -write-traces

//go:embed all:_builtin
var folders embed.FS

// builtins lists the exercises in the order in which a class would meet them.
var builtins = []struct {
	name   string
	source fs.FS
	funcs  func() map[string]any
}{
	{"labyrinthe", labyrinthe.Source, labyrinthe.Funcs},
	{"creer_labyrinthe", creer_labyrinthe.Source, creer_labyrinthe.Funcs},
	{"soupe_de_nombres", soupe_de_nombres.Source, soupe_de_nombres.Funcs},
}

// Names returns the names of the built-in exercises, the easiest first.
func Names() []string {
	names := make([]string, len(builtins))
	for i, builtin := range builtins {
		names[i] = builtin.name
	}
	return names
}

// Load returns the built-in exercise of that name.
func Load(name string) (*grader.Exercise, error) {
	for _, builtin := range builtins {
		if builtin.name != name {
			continue
		}
		folder, err := fs.Sub(folders, path.Join(root, name))
		if err != nil {
			return nil, err
		}
		return grader.LoadCompiled(folder, name, builtin.source, builtin.funcs())
	}
	return nil, lang.T("unknown exercise %q; the built-in ones are %s",
		"exercice inconnu : %q ; les exercices intégrés sont %s", name, strings.Join(Names(), ", "))
}
