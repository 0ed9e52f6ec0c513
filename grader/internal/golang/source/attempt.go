package source

// A student's files may hold several attempts at the same work. Only their
// paths tell which came later: "Version 10/maze.go" after "Version 9/maze.go",
// or "maze (1).go" after "maze.go".

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

// A segment is the name of one folder or file in a path, without its extensions.
type segment struct {
	name, base string // with and without its number
	number     string // as sortKey gives it, or "" if it has none
	isCopy     bool   // the number marks a copy, as in "maze (1)", so it comes after the bare name
}

// These are compiled when first used, and not in every worker's start.
var (
	attemptName = sync.OnceValue(func() *regexp.Regexp {
		const word = `v|versi[oó]n|attempt|essai|tentative|rendu|submission|try|depot|dépôt`
		return regexp.MustCompile(`^(?:(.*?) ?\((\d+)\)|(?:(.*?)[ _-]+)??(?:` + word + `)[ _-]*(\d+(?:\.\d+)*)|()(\d[\d _t:.h-]*)|(.*)-(\d+))$`)
	})
	partName = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(^|\PL)(ex|exo|exerci[cs]e|part|partie|q|question)$`)
	})
	extensions = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(\.(\pL[\pL\d]*|7z))+$`) })
	digits     = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\d+`) })
)

func segmentsOf(path string) []segment {
	var segments []segment
	for name := range strings.SplitSeq(strings.ToLower(path), "/") {
		name = extensions().ReplaceAllString(name, "")
		s := segment{name: name, base: name}
		// Each form has two groups: the base, then the number.
		if m := attemptIn(name); m != nil && !partName().MatchString(m[7]) {
			s.base, s.number, s.isCopy = m[1]+m[3]+m[5]+m[7], sortKey(m[2]+m[4]+m[6]+m[8]), m[2]+m[8] != ""
		}
		segments = append(segments, s)
	}
	return segments
}

// attemptIn matches a name against attemptName, which most names spare a worker from compiling.
func attemptIn(name string) []string {
	if !strings.ContainsAny(name, "0123456789") {
		return nil
	}
	return attemptName().FindStringSubmatch(name)
}

// path returns the segments of the file's name.
func (f *file) path() []segment {
	if f.segments == nil {
		f.segments = segmentsOf(f.name)
	}
	return f.segments
}

// isLaterAttempt reports whether the path later leads to a later attempt than the path earlier.
func isLaterAttempt(later, earlier []segment) bool {
	for i := range min(len(later), len(earlier)) {
		if l, e := later[i], earlier[i]; l.name != e.name {
			return l.base == e.base && l.number > e.number && (e.number != "" || l.isCopy)
		}
	}
	return false
}

// supersedes reports whether a file is a later attempt than another. A draft is never later than a file that is not one.
func supersedes(later, earlier *file) bool {
	return isLaterAttempt(later.path(), earlier.path()) && (isDraft(earlier.name) || !isDraft(later.name))
}

// laterAttempts returns, for each file, those of a later attempt that answer a question.
func laterAttempts(files []*file) map[*file][]*file {
	if len(files) < 2 {
		return nil
	}
	later := map[*file][]*file{}
	for _, f := range files {
		for _, g := range files {
			if g.answers > 0 && supersedes(g, f) {
				later[f] = append(later[f], g)
			}
		}
	}
	return later
}

// lastFirst sorts files by path, from the last: "10.go" before "9.go", and "a (1).go" before "a.go".
func lastFirst(files []*file) []*file {
	sorted := slices.Clone(files)
	if len(files) < 2 {
		return sorted
	}
	keys := map[*file]string{}
	for _, f := range files {
		keys[f] = sortKey(f.name)
	}
	slices.SortStableFunc(sorted, func(a, b *file) int { return strings.Compare(keys[a], keys[b]) })
	slices.Reverse(sorted)
	return sorted
}

// sortKey returns a text that sorts with numbers in numeric order, and a name before its longer forms.
func sortKey(path string) string {
	const width = 20
	padded := digits().ReplaceAllStringFunc(path, func(n string) string { return strings.Repeat("0", max(width-len(n), 0)) + n })
	return strings.ReplaceAll(strings.ReplaceAll(padded, "/", "\x00"), ".", "\x01")
}
