// Package stdlib knows the names in Go's own library, whether or not package
// library has them. It tells a gap of ours from a student's misspelling.
//
// The names are one text, which is searched where it lies, so they cost nothing
// until they are asked for. Each line is a package's path, then its members as
// "Name", and the methods and fields of its types as "Type.Name", each followed by a space.
package stdlib

import (
	_ "embed"
	"path"
	"slices"
	"strings"
)

//go:generate go run ./generate

//go:embed names.txt
var names string

// namesOf returns the line of a package, from the space after its path.
func namesOf(pkg string) (line string, found bool) {
	if strings.ContainsAny(pkg, " \n") {
		return "", false
	}
	start := strings.Index(names, "\n"+pkg+" ")
	if start < 0 {
		return "", false
	}
	line, _, _ = strings.Cut(names[start+1+len(pkg):], "\n")
	return line, true
}

// Exists reports whether Go has a package that a program may import by this path.
func Exists(pkg string) bool {
	_, found := namesOf(pkg)
	return found
}

// Has reports whether a package exports a name, such as "Builder" or "Builder.Grow".
func Has(pkg, name string) bool {
	line, _ := namesOf(pkg)
	return strings.Contains(line, " "+name+" ")
}

// Paths lists the packages, in order.
func Paths() []string {
	var paths []string
	for line := range strings.Lines(names) {
		if pkg, _, _ := strings.Cut(line, " "); pkg != "#" {
			paths = append(paths, pkg)
		}
	}
	return paths
}

// Members lists the constants, variables, functions and types of a package, in order.
func Members(pkg string) []string {
	line, _ := namesOf(pkg)
	return slices.DeleteFunc(strings.Fields(line), func(name string) bool { return strings.Contains(name, ".") })
}

// Name returns the name of the package at a path: "rand" for math/rand/v2. Outside
// Go's library it is a guess, which goes by custom: "yaml" for gopkg.in/yaml.v3.
func Name(pkg string) string {
	name := path.Base(pkg)
	if version, ok := strings.CutPrefix(name, "v"); ok && version != "" && strings.Trim(version, "0123456789") == "" && name != pkg {
		name = path.Base(path.Dir(pkg))
	}
	if stem, _, _ := strings.Cut(strings.TrimPrefix(name, "go-"), "."); stem != "" {
		return stem
	}
	return name
}

// ReachesOut reports whether a package is one that lets a program reach the network,
// another program or raw memory. Graded code may not use those.
func ReachesOut(pkg string) bool {
	return slices.ContainsFunc([]string{"C", "net", "os/exec", "os/signal", "os/user", "plugin", "runtime/cgo", "syscall", "unsafe"},
		func(refused string) bool { return pkg == refused || strings.HasPrefix(pkg, refused+"/") })
}
