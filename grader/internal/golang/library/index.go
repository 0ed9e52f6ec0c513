package library

// The library's source is laid out by gofmt, so its declarations can be found from the starts
// of its lines, many times faster than by parsing. A test holds the one against the other.

import (
	"io/fs"
	"iter"
	"path"
	"slices"
	"strings"
)

// An index is the text of a package, split into declarations.
type index struct {
	path, name string
	files      []*sourceFile
	named      map[string][]*declaration // by the names that they declare; "init" may have several
	methods    map[string][]*declaration // by the name of their type
}

type sourceFile struct {
	owner        *index
	name, text   string
	imports      []string // their paths, as written
	declarations []*declaration
}

// A declaration is a function, a method, a type, a variable, or a group of constants.
type declaration struct {
	file    *sourceFile
	keyword string
	text    string // after the keyword
	method  string // its name, if it is one
}

// readIndex returns nil for a package that is not in the library.
func readIndex(pkgPath string) *index {
	x := &index{path: pkgPath, named: map[string][]*declaration{}, methods: map[string][]*declaration{}}
	tree, folder := folderOf(pkgPath)
	entries, _ := fs.ReadDir(tree, folder)
	for _, entry := range entries {
		if text, err := fs.ReadFile(tree, path.Join(folder, entry.Name())); err == nil { // and not a folder
			x.addFile(path.Join(pkgPath, entry.Name()), string(text))
		}
	}
	if len(x.files) == 0 {
		return nil
	}
	return x
}

func (x *index) addFile(name, text string) {
	f := &sourceFile{owner: x, name: name, text: text}
	x.files = append(x.files, f)
	for paragraph := range paragraphs(text, "") {
		keyword, rest, _ := strings.Cut(paragraph, " ")
		specs := []string{rest}
		if group, ok := strings.CutPrefix(rest, "("); ok && keyword != "func" {
			specs = slices.Collect(paragraphs(group[:strings.Index(group, "\n)")+1], "\t"))
		}
		switch keyword {
		case "package":
			x.name = firstWord(rest)
		case "import":
			for _, spec := range specs {
				f.imports = append(f.imports, strings.Split(spec, `"`)[1])
			}
		case "const": // whole, for the sake of iota
			x.add(&declaration{file: f, keyword: keyword, text: rest}, specs...)
		default:
			for _, spec := range specs {
				x.add(&declaration{file: f, keyword: keyword, text: spec}, spec)
			}
		}
	}
}

// add files a declaration under the names with which its specs begin.
func (x *index) add(d *declaration, specs ...string) {
	d.file.declarations = append(d.file.declarations, d)
	if receiver, rest, _ := strings.Cut(d.text, ") "); d.keyword == "func" && receiver[0] == '(' {
		receiver, _, _ = strings.Cut(receiver, "[")
		receiver, d.method = receiver[strings.LastIndexAny(receiver, "( *")+1:], firstWord(rest)
		x.methods[receiver] = append(x.methods[receiver], d)
		return
	}
	for _, spec := range specs {
		for more := true; more; {
			name := firstWord(spec)
			x.named[name] = append(x.named[name], d)
			spec, more = strings.CutPrefix(spec[len(name):], ", ")
		}
	}
}

// paragraphs splits a text before each line that has a word, or a quoted path, just after that indent.
// What comes before the first is dropped, and so is the indent of each.
func paragraphs(text, indent string) iter.Seq[string] {
	return func(yield func(string) bool) {
		start, at := -1, 0
		for line := range strings.Lines(text) {
			if rest, ok := strings.CutPrefix(line, indent); ok && rest != "" && (inWord(rest[0]) || rest[0] == '"') && !isLabel(rest) {
				if start >= 0 && !yield(text[start:at]) {
					return
				}
				start = at + len(indent)
			}
			at += len(line)
		}
		if start >= 0 {
			yield(text[start:])
		}
	}
}

func isLabel(line string) bool { return line[len(firstWord(line)):] == ":\n" }

func inWord(c byte) bool {
	return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' || '0' <= c && c <= '9' || c == '_'
}

func firstWord(text string) string {
	n := 0
	for n < len(text) && inWord(text[n]) {
		n++
	}
	return text[:n]
}

// header returns a declaration without its body, if it is a function's.
func (d *declaration) header() string {
	if line, _, _ := strings.Cut(d.text, "\n"); d.keyword == "func" {
		header, _, _ := strings.Cut(line, " {")
		return header
	}
	return d.text
}

// interfaceMethods returns those that a declaration lists, if it is of an interface.
func (d *declaration) interfaceMethods() (names []string) {
	line, rest, _ := strings.Cut(d.text, "\n")
	_, inside, found := strings.Cut(strings.Replace(line, " interface {", " interface{", 1), " interface{")
	if d.keyword != "type" || !found || strings.Contains(line, " struct") {
		return nil
	}
	for line := range strings.Lines(inside + "\n" + rest) {
		line = strings.TrimSpace(line)
		if name := firstWord(line); name != "" && strings.HasPrefix(line[len(name):], "(") {
			names = append(names, name)
		}
	}
	return names
}
