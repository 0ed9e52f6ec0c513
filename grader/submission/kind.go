package submission

import (
	"bytes"
	"strings"

	"github.com/bareme/bareme/grader/internal/person"
	"github.com/bareme/bareme/grader/lang"
)

// A kind is what a file holds.
type kind uint8

const (
	otherKind kind = iota
	goKind
	emptyKind
	pythonKind
	languageKind
	pdfKind
	documentKind
	archiveKind
	pictureKind
)

var kindNames = map[kind]lang.Text{
	otherKind:    lang.T("a file without Go code", "un fichier sans code Go"),
	emptyKind:    lang.T("an empty file", "un fichier vide"),
	pythonKind:   lang.T("Python code", "du code Python"),
	languageKind: lang.T("code in another language than Go", "du code dans un autre langage que Go"),
	pdfKind:      lang.T("a PDF document", "un document PDF"),
	documentKind: lang.T("a Word or similar document", "un document Word ou assimilé"),
	pictureKind:  lang.T("a picture", "une image"),
}

var kindByExtension = map[string]kind{
	".py": pythonKind, ".ipynb": pythonKind,
	".c": languageKind, ".cpp": languageKind, ".java": languageKind, ".js": languageKind, ".ml": languageKind, ".rs": languageKind,
	".pdf": pdfKind,
	".doc": documentKind, ".docx": documentKind, ".odt": documentKind, ".pages": documentKind, ".rtf": documentKind,
	".gif": pictureKind, ".heic": pictureKind, ".jpeg": pictureKind, ".jpg": pictureKind, ".png": pictureKind,
	".csv": otherKind, ".exe": otherKind, ".jar": otherKind, ".json": otherKind, ".ods": otherKind, ".pptx": otherKind,
	".xlsx": otherKind, ".xml": otherKind, ".htm": otherKind, ".html": otherKind, ".diff": otherKind, ".patch": otherKind,
}

var kindBySignature = []struct {
	prefix string
	kind   kind
}{
	{"%PDF", pdfKind}, {`{\rtf`, documentKind}, {"\xd0\xcf\x11\xe0", documentKind},
	{"\x89PNG", pictureKind}, {"\xff\xd8\xff", pictureKind},
}

var (
	goFunction     = pattern(`(?m)^[ \t]*func[ \t]*(?:\([^()\n]*\)[ \t]*|[ \t])([\pL_][\pL\d_]*)[ \t]*[(\[]`)
	goPackage      = pattern(`(?m)^[ \t]*package[ \t]+\w+[ \t]*(//.*)?$`)
	testFunction   = pattern(`^(test|benchmark|example|fuzz)`)
	pythonFunction = pattern(`(?m)^[ \t]*def [\pL_].*\(.*:`)
)

// holdsGo reports whether text has a package clause or a function.
func holdsGo(text string) bool {
	return strings.Contains(text, "package") && goPackage().MatchString(text) ||
		strings.Contains(text, "func") && goFunction().MatchString(text)
}

// identify tells what the file n holds, from its name and its first bytes.
func identify(n node) (kind, error) {
	namedArchive := formatByExtension(n.name) != noFormat
	if n.size == 0 && !namedArchive {
		return emptyKind, nil
	}
	byName, known := kindByExtension[extension(n.name)]
	if known && !isPage(n.name) && byName != pythonKind && byName != languageKind {
		return byName, nil
	}
	head, err := n.read(headSize)
	if err != nil {
		return otherKind, err
	}
	if formatBySignature(head) != noFormat {
		return archiveKind, nil
	}
	for _, signature := range kindBySignature {
		if bytes.HasPrefix(head, []byte(signature.prefix)) {
			return signature.kind, nil
		}
	}
	text, _ := repair(n.name, head)
	binary := strings.Count(text, "\x00") > len(text)/100
	switch {
	case holdsGo(text) && !binary && (!namedArchive || bytes.IndexByte(head, 0) < 0):
		return goKind, nil
	case namedArchive:
		return archiveKind, nil
	case binary:
		return otherKind, nil
	case known:
		return byName, nil
	case pythonFunction().Match(head):
		return pythonKind, nil
	case n.size <= headSize && len(bytes.Trim(head, " \t\r\n\x00\xff\xfe\ufeff")) == 0:
		return emptyKind, nil
	case namedGo(n.name):
		return goKind, nil
	}
	return otherKind, nil
}

// functions returns the names of the functions and methods in files, but for main and init.
func functions(files ...File) map[string]bool {
	names := map[string]bool{}
	for _, file := range files {
		for _, match := range goFunction().FindAllStringSubmatch(file.Text, -1) {
			names[functionKey(match[1])] = true
		}
	}
	delete(names, "main")
	delete(names, "init")
	return names
}

// functionKey is the same for "estValide", "est_valide" and "Est valide".
func functionKey(name string) string { return strings.Join(person.Words(name), "") }

// onlyTests reports whether every function of a file is one that go test calls.
func onlyTests(file File) bool {
	for name := range functions(file) {
		if !testFunction().MatchString(name) {
			return false
		}
	}
	return true
}

// common counts the names that are in both sets.
func common(a, b map[string]bool) int {
	count := 0
	for name := range a {
		if b[name] {
			count++
		}
	}
	return count
}
