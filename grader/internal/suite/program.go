package suite

import (
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/value"
	"github.com/bareme/bareme/grader/lang"
)

// comparison applies to c the keys on comparing that are given.
func (r *reader) comparison(f map[string]*yaml.Node, c Comparison) Comparison {
	if n := f["output"]; n != nil {
		switch unit := Unit(resolved(n).Value); {
		case unit == Words || unit == Numbers:
			c.Output, c.By = true, unit
		case isNull(n) || n.Decode(&c.Output) != nil:
			r.expected(n, lang.T("true, false, words or numbers", "true, false, words ou numbers"))
		default:
			c.By = Lines
		}
	}
	c.FreePrompts = r.either(f["prompts"], "exact", "free", c.FreePrompts)
	c.SameErrors = r.either(f["errors"], "any", "same", c.SameErrors)
	c.Exit, c.Writes = r.bool(f["exit"], c.Exit), r.bool(f["writes"], c.Writes)
	if n := f["tolerance"]; n != nil {
		v, ok := number(n)
		tolerance, err := (&value.Shape{Kind: value.Float}).Fit(v)
		if inRange := tolerance.Float >= 0 && tolerance.Float <= maxPoints; !ok || err != nil || !inRange {
			r.expected(n, lang.T("a tolerance such as 0.005", "une tolérance comme 0.005"))
		}
		c.Tolerance = tolerance.Float
	}
	return c
}

// either reads a key that has two words for its values, and reports whether it has the second.
func (r *reader) either(n *yaml.Node, first, second string, absent bool) bool {
	if n == nil {
		return absent
	}
	word := r.string(n)
	if word != first && word != second {
		r.fail(n, "unknown value %s%s", "valeur inconnue %s%s", describe(n), choices(word, slices.Sorted(slices.Values([]string{first, second}))))
	}
	return word == second
}

func (r *reader) argv(n *yaml.Node) (argv []string) {
	for _, item := range r.list(n) {
		argv = append(argv, r.string(item))
	}
	return argv
}

func (r *reader) files(n *yaml.Node) []protocol.DiskFile {
	if n == nil || isNull(n) {
		return nil
	}
	if resolved(n).Kind != yaml.MappingNode {
		r.expected(n, lang.T("names of files and their texts, as in {a.txt: hello}", "des noms de fichiers et leurs textes, comme {a.txt: bonjour}"))
		return nil
	}
	texts := map[string]string{}
	for _, e := range r.entries(n) {
		texts[e.key.Value] = r.string(e.value)
	}
	files, err := DiskFiles(texts)
	if err != nil {
		r.fail(n, "%s", "%s", err)
	}
	return files
}

// DiskFiles turns names and texts into the files of a case.
func DiskFiles(texts map[string]string) (files []protocol.DiskFile, err error) {
	for _, name := range slices.Sorted(maps.Keys(texts)) {
		if inside := strings.TrimSuffix(name, "/"); !fs.ValidPath(inside) || inside == "." {
			return nil, lang.T("%q is not a path inside the program's folder, such as data/a.txt", "%q n'est pas un chemin dans le dossier du programme, comme data/a.txt", name)
		}
		for folder := path.Dir(name); folder != "."; folder = path.Dir(folder) {
			if _, isFile := texts[folder]; isFile {
				return nil, lang.T("%s is both a file and a folder", "%s est à la fois un fichier et un dossier", folder)
			}
		}
		files = append(files, protocol.DiskFile{Name: name, Data: []byte(texts[name])})
	}
	return files, nil
}
