package source

import (
	"go/scanner"
	"go/token"
	"slices"
	"strings"
)

// maxSpelling is the length past which a name is not compared with others.
const maxSpelling = 100

// Key returns name without case or underscores. Names with one key match.
func Key(name string) string {
	return strings.ToLower(strings.ReplaceAll(name, "_", ""))
}

// Nearest returns the one of among that name most plausibly misspells, or "" if
// none is close. Of equally close ones it takes the first.
func Nearest(name string, among []string) string {
	want := []rune(Key(name))
	if len(want) == 0 || len(want) > maxSpelling {
		return ""
	}
	best, least := "", max(1, len(want)/3)+1
	for _, other := range among {
		got := []rune(Key(other))
		if len(got) > maxSpelling {
			continue
		}
		if d := distance(want, got); d < least && d < max(len(want), len(got)) {
			best, least = other, d
		}
	}
	return best
}

// distance counts the insertions, deletions, changes and swaps of neighbours
// that turn a into b.
func distance(a, b []rune) int {
	d := make([][]int, len(a)+1)
	for i := range d {
		d[i] = make([]int, len(b)+1)
		for j := range d[i] {
			if i == 0 || j == 0 {
				d[i][j] = i + j
				continue
			}
			d[i][j] = min(d[i-1][j], d[i][j-1], d[i-1][j-1]) + 1
			if a[i-1] == b[j-1] {
				d[i][j] = min(d[i][j], d[i-1][j-1])
			}
			if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				d[i][j] = min(d[i][j], d[i-2][j-2]+1)
			}
		}
	}
	return d[len(a)][len(b)]
}

// Declared lists the functions that a file declares, as "f" or "Type.method".
// It only scans, so it is safe on any bytes.
func Declared(text string) []string {
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile("", -1, len(text)), []byte(text), nil, 0)
	var names []string
	for last := token.ILLEGAL; ; {
		_, tok, lit := s.Scan()
		if tok == token.EOF {
			return slices.Clip(names)
		}
		if last == token.FUNC && tok == token.IDENT {
			names = append(names, lit)
		}
		last = tok
	}
}
