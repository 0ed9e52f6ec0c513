// Package filepath stands in for path/filepath, in the case's world. Its paths
// are Linux's on any host, so package path does most of the work.
package filepath

import (
	"errors"
	"io/fs"
	"path"
	"strings"

	"github.com/bareme/bareme/grader/internal/world/os"
)

// How paths are written.
const (
	Separator     = os.PathSeparator
	ListSeparator = os.PathListSeparator
)

// ErrBadPattern is the error of Match and Glob.
var ErrBadPattern = path.ErrBadPattern

func Base(name string) string                  { return path.Base(name) }
func Clean(name string) string                 { return path.Clean(name) }
func Dir(name string) string                   { return path.Dir(name) }
func Ext(name string) string                   { return path.Ext(name) }
func IsAbs(name string) bool                   { return path.IsAbs(name) }
func Join(elem ...string) string               { return path.Join(elem...) }
func Match(pattern, name string) (bool, error) { return path.Match(pattern, name) }
func Split(name string) (dir, file string)     { return path.Split(name) }
func FromSlash(name string) string             { return name }
func ToSlash(name string) string               { return name }
func VolumeName(string) string                 { return "" }
func HasPrefix(p, prefix string) bool          { return strings.HasPrefix(p, prefix) }

func IsLocal(name string) bool {
	return name != "" && !IsAbs(name) && !strings.HasPrefix(Clean(name)+"/", "../")
}

func Localize(name string) (string, error) {
	if !fs.ValidPath(name) || strings.Contains(name, "\x00") {
		return "", errors.New("invalid path")
	}
	return name, nil
}

func SplitList(list string) []string {
	if list == "" {
		return []string{}
	}
	return strings.Split(list, string(ListSeparator))
}

func Abs(name string) (string, error) {
	if IsAbs(name) {
		return Clean(name), nil
	}
	dir, err := os.Getwd()
	if err != nil {
		return "", err
	}
	return Join(dir, name), nil
}

// EvalSymlinks has no link to follow. Its error names the first part of the path that is missing.
func EvalSymlinks(name string) (string, error) {
	for end := 1; end <= len(name); end++ {
		if end == len(name) || name[end] == Separator {
			if _, err := os.Lstat(name[:end]); err != nil {
				return "", err
			}
		}
	}
	return Clean(name), nil
}

// Rel drops the names with which both paths begin, and climbs out of what is left of the base.
func Rel(basePath, targPath string) (string, error) {
	from, to := names(basePath), names(targPath)
	for len(from) > 0 && len(to) > 0 && from[0] == to[0] {
		from, to = from[1:], to[1:]
	}
	if IsAbs(basePath) != IsAbs(targPath) || len(from) > 0 && from[0] == ".." {
		return "", errors.New("Rel: can't make " + targPath + " relative to " + basePath)
	}
	return Clean(strings.Repeat("../", len(from)) + Join(to...)), nil
}

func names(name string) []string {
	if name = strings.TrimPrefix(Clean(name), "/"); name == "" || name == "." {
		return nil
	}
	return strings.Split(name, "/")
}
