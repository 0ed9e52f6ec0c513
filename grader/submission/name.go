package submission

import (
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/bareme/bareme/grader/internal/text"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"

	"github.com/bareme/bareme/grader/internal/person"
)

// The files that tell a teacher's exercise, which may lie among submissions or inside one.
const (
	suiteFile     = "suite.yaml"
	referenceFile = "reference.go"
)

// testData is the name of a folder that the go command never builds.
const testData = "testdata"

// decodeName returns a file's name as its author saw it: Windows zips names in
// code page 850, and macOS splits letters from their accents.
func decodeName(raw string) string {
	return norm.NFC.String(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) {
			return '_'
		}
		return r
	}, text.FromCodePage(charmap.CodePage850, raw)))
}

func extension(name string) string { return strings.ToLower(path.Ext(name)) }

// stem returns a folder's name, or a file's without its extensions. Other dots
// stay, as in "jean.dupont.go.txt".
func stem(n node) string {
	name := n.name
	for !n.isFolder() {
		ext := path.Ext(name)
		_, foreign := kindByExtension[strings.ToLower(ext)]
		packed := formatByExtension(name)
		isArchive := packed != noFormat && (packed != foreignFormat || name == n.name) // the "z" of "ana.z.go" is an initial
		if ext == name || !foreign && !isArchive && !slices.Contains([]string{".go", ".txt", ".md"}, strings.ToLower(ext)) {
			break
		}
		name = strings.TrimSuffix(name, ext)
	}
	return name
}

// namedGo reports whether a file claims to be Go, whatever it holds.
func namedGo(name string) bool {
	return extension(strings.TrimSuffix(strings.ToLower(name), ".txt")) == ".go"
}

// isDebris reports whether n was left by a tool rather than written by a student.
func isDebris(n node) bool {
	name := strings.ToLower(n.name)
	if strings.HasPrefix(name, ".") {
		return n.isFolder() || name != ".go"
	}
	if n.isFolder() {
		return slices.Contains([]string{"__macosx", "__pycache__", "node_modules", "vendor", "$recycle.bin"}, name)
	}
	return strings.HasSuffix(name, "~") || strings.HasPrefix(name, "~$") ||
		strings.HasPrefix(name, "#") && strings.HasSuffix(name, "#") ||
		slices.Contains([]string{".bak", ".old", ".orig", ".rej", ".save", ".swo", ".swp", ".tmp"}, extension(name)) ||
		slices.Contains([]string{"go.mod", "go.sum", "go.work", "thumbs.db", "desktop.ini", "tempcoderunnerfile.go"}, name)
}

var workName = pattern(`^(tp|td|dm|ds|v|ex|exos?|exercices?|exercises?|projet|project|rendu|devoir|homework|` +
	`hw|lab|partie|part|question|version|src|cmd|pkg|internal|bin|code|go|main|utils?|tests?|docs?|images?|` +
	`old|new|ancien|final|backup|brouillon|readme|statement|sujet|enonce)\d*( [\da-z]| \d+)?$`)

// isWorkName reports whether name is one that people give to work, such as
// "TP 3" or "src", rather than a person's.
func isWorkName(name string) bool {
	return workName().MatchString(strings.Join(person.Words(name), " "))
}

var (
	className     = pattern(`\b(rendus|retards|copies|eleves|classe?|submissions|students)\b`)
	versionSuffix = pattern(`(?i)(?:[ _-]*\(\d+\)|[ _-]+(?:v\d+|version ?\d+|copie|copy|old|ancien|final|bis))$`)
)

// isClassName reports whether name is one that teachers give to a batch, such as "rendus".
func isClassName(name string) bool {
	return className().MatchString(strings.Join(person.Words(name), " "))
}

func withoutVersion(name string) string {
	for {
		shorter := versionSuffix().ReplaceAllString(name, "")
		if shorter == name || shorter == "" {
			return name
		}
		name = shorter
	}
}

func hasTestName(n node) bool { return strings.HasSuffix(strings.ToLower(stem(n)), "_test") }
