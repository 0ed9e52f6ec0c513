package pack

// This file tells which of an exercise's data students may have. Code often makes up
// a file's name from pieces, so a file goes with the side that names it more exactly.

import (
	"go/scanner"
	"go/token"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"github.com/bareme/bareme/grader/internal/protocol"
)

// How exactly some code names a file. Below these, it is the depth of a folder that it names.
const (
	byFormat = 1000 + iota // "case%d.txt"
	byStem                 // "big.in", for big.out
	byName                 // "big.out", "big" or "*.out"
)

// mentions are the strings of some code, its go:embed patterns, and the names of its tests.
type mentions struct {
	texts, embeds []string
}

func mentionsIn(code ...string) (m mentions) {
	for _, text := range code {
		var s scanner.Scanner
		s.Init(token.NewFileSet().AddFile("", -1, len(text)), []byte(text), nil, scanner.ScanComments)
		for _, kind, word := s.Scan(); kind != token.EOF; _, kind, word = s.Scan() {
			if patterns, ok := strings.CutPrefix(word, "//go:embed "); ok {
				for pattern := range strings.FieldsSeq(patterns) {
					m.embeds = append(m.embeds, strings.TrimPrefix(strings.Trim(pattern, "\"`"), "all:"))
				}
			} else if plain, err := strconv.Unquote(word); err == nil && kind == token.STRING {
				m.texts = append(m.texts, plain)
			} else if kind == token.IDENT && (strings.HasPrefix(word, "Test") || strings.HasPrefix(word, "Fuzz")) {
				m.texts = append(m.texts, word)
			}
		}
	}
	return m
}

var verb = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`%\d*[a-z]`) })

// exactness returns 0 if the code does not name the file at all.
func (m mentions) exactness(file string) (best int) {
	steps, base := strings.Split(file, "/"), path.Base(file)
	for _, pattern := range m.embeds {
		for from := range steps {
			to := min(from+strings.Count(pattern, "/")+1, len(steps))
			if matches(pattern, path.Join(steps[from:to]...)) {
				return byName
			}
		}
	}
	for _, text := range m.texts {
		folder, last := path.Split(strings.TrimSuffix(text, "/"))
		for step := range strings.SplitSeq(text, "/") {
			best = max(best, slices.Index(steps[:len(steps)-1], step)+1)
		}
		if parent := path.Base(folder); strings.ContainsFunc(parent, unicode.IsLetter) && !strings.Contains(parent, "%") && !slices.Contains(steps, parent) {
			continue // a namesake in another folder
		}
		format := verb().ReplaceAllString(last, "*")
		switch telling := strings.ContainsFunc(folder+format, unicode.IsLetter); {
		case last == "":
		case last == base || last == stem(base) || telling && matches(last, base):
			return byName
		case stem(last) == stem(base):
			best = max(best, byStem)
		case telling && matches(format, base):
			best = max(best, byFormat)
		}
	}
	return best
}

func matches(pattern, name string) bool {
	ok, _ := path.Match(pattern, name) // most strings are no pattern
	return ok
}

func stem(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }

// openData returns the files that open code or the statement names, and those of a testdata
// folder, less those that the secret code names more exactly.
func openData(data []protocol.DiskFile, statement string, open, secret mentions) []protocol.DiskFile {
	return slices.DeleteFunc(slices.Clone(data), func(file protocol.DiskFile) bool {
		exactness := open.exactness(file.Name)
		wanted := exactness > 0 || strings.Contains(statement, path.Base(file.Name)) || strings.Contains("/"+file.Name, "/testdata/")
		return !wanted || secret.exactness(file.Name) > exactness
	})
}
