package submission

// This file picks, among a student's files that are not Go, those that the code may need.

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/bareme/bareme/grader/lang"
)

// A candidate is a file, or a folder of debris, that has not been read and may be an asset.
type candidate struct {
	node
	path string
}

// needs are the files that one Go file names.
type needs struct {
	folder   string          // its own, as it was handed in
	attempt  string          // what was put before that folder to number the upload
	patterns []string        // of its go:embed directives
	names    map[string]bool // the elements of the paths that it may hold, in lower case
}

var embedPattern = pattern("\"(?:[^\"\\\\]|\\\\.)*\"|`[^`]*`|\\S+")

func needsOf(s source) needs {
	n := needs{folder: path.Dir(s.path), attempt: strings.TrimSuffix(s.Name, s.path), names: map[string]bool{}}
	mention := func(text string) {
		for name := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '/' || r == '\\' }) {
			n.names[strings.ToLower(decodeName(name))] = true
		}
	}
	for text := s.Text; text != ""; {
		piece, isCode := nextPiece(text)
		text = text[len(piece):]
		if list, ok := strings.CutPrefix(piece, "//go:embed"); ok {
			for _, written := range embedPattern().FindAllString(list, -1) {
				n.patterns = append(n.patterns, unquoted(written))
				mention(unquoted(written)) // the platform may have dropped its folder
			}
		} else if !isCode && len(piece) < maxPathSize && (piece[0] == '"' || piece[0] == '`') {
			mention(unquoted(piece))
		}
	}
	return n
}

func unquoted(text string) string {
	if plain, err := strconv.Unquote(text); err == nil {
		return plain
	}
	return text
}

// embeds reports whether a pattern takes the file at name or, if that is a folder, may take a file in it.
func (n needs) embeds(name string, isFolder bool) bool {
	name, below := strings.CutPrefix(name, n.folder+"/")
	if !below && n.folder != "." {
		return false
	}
	steps := strings.Split(name, "/")
	return slices.ContainsFunc(n.patterns, func(written string) bool {
		glob, all := strings.CutPrefix(written, "all:")
		globs := strings.Split(glob, "/")
		for i, step := range steps {
			if i >= len(globs) {
				if !all && (strings.HasPrefix(step, ".") || strings.HasPrefix(step, "_")) {
					return false
				}
			} else if matches, _ := path.Match(decodeName(globs[i]), step); !matches {
				return false
			}
		}
		return isFolder || len(steps) >= len(globs)
	})
}

// An assetReader gathers the assets of one submission, within the limits.
type assetReader struct {
	needs   []needs
	uploads bool              // "x-1.txt" is a later "x.txt"
	texts   map[string]string // by name
	notes   []lang.Text
	size    int
	entries int
}

// readAssets returns the candidates that the sources may need. The error says
// that an embedded file cannot be kept, without which the code would not compile.
func readAssets(sources []source, candidates []candidate, uploads bool) ([]File, []lang.Text, error) {
	if len(candidates) == 0 {
		return nil, nil, nil
	}
	r := assetReader{uploads: uploads, texts: map[string]string{}}
	for _, s := range sources {
		r.needs = append(r.needs, needsOf(s))
	}
	for _, c := range candidates {
		if err := r.consider(c); err != nil {
			return nil, nil, err
		}
	}
	var assets []File
	for _, name := range slices.Sorted(maps.Keys(r.texts)) {
		assets = append(assets, File{name, r.texts[name]})
	}
	return assets, r.notes[:min(len(r.notes), maxAside)], nil
}

func (r *assetReader) consider(c candidate) error {
	if c.isFolder() {
		return r.folder(c)
	}
	names, embedded := r.namesOf(c.path)
	if len(names) == 0 && r.uploads {
		names, embedded = r.namesOf(withoutClashSuffix(c.path))
	}
	if len(names) == 0 || !c.isFile() || !embedded && isExecutable(c.node) {
		return nil
	}
	switch err := r.keep(c.node, names); {
	case err != nil && embedded:
		return about(c.path, err)
	case err != nil:
		r.notes = append(r.notes, lang.T("Not read: %v.", "Non lu : %v.", about(c.path, err)))
	}
	return nil
}

func (r *assetReader) folder(c candidate) error {
	if !slices.ContainsFunc(r.needs, func(n needs) bool { return n.embeds(c.path, true) }) || isOfVersionControl(c.name) {
		return nil
	}
	children, err := c.list()
	if r.entries += len(children); err != nil || r.entries > maxEntries {
		return about(c.path, cmp.Or[error](err, errTooManyEntries))
	}
	for _, child := range children {
		if err := r.consider(candidate{child, path.Join(c.path, child.name)}); err != nil {
			return err
		}
	}
	return nil
}

// isOfVersionControl reports whether go:embed leaves out a folder even when it is asked for all.
func isOfVersionControl(name string) bool {
	return slices.Contains([]string{".git", ".hg", ".svn", ".bzr"}, name)
}

// namesOf returns the names under which the code looks for a file: one for each attempt that needs it.
func (r *assetReader) namesOf(file string) (names []string, embedded bool) {
	base := strings.ToLower(path.Base(file))
	for _, n := range r.needs {
		embeds := n.embeds(file, false)
		if (embeds || n.names[base]) && !slices.Contains(names, n.attempt+file) {
			names = append(names, n.attempt+file)
		}
		embedded = embedded || embeds
	}
	return names, embedded
}

func (r *assetReader) keep(n node, names []string) error {
	if n.size > maxAssetSize {
		return errAssetTooLarge
	}
	if r.size+int(n.size)*len(names) > maxAssetsSize || len(r.texts)+len(names) > maxAssets {
		return errTooManyAssets
	}
	if n.whole != nil {
		return r.keep(n.whole(), names)
	}
	data, err := n.read(n.size)
	if err != nil {
		return err
	}
	for _, name := range names {
		r.texts[name] = string(data)
		r.size += len(data)
	}
	return nil
}

// isExecutable reports whether n is a built program, whose name its source often holds.
func isExecutable(n node) bool {
	head, _ := n.read(4) // if it fails, so will keeping it
	return extension(n.name) == ".exe" || string(head) == "\x7fELF" || string(head) == "\xcf\xfa\xed\xfe"
}

// withoutEmbedded drops the sources that are only text for go:embed, such as a template of Go code.
func withoutEmbedded(sources []source) []source {
	var embedders []needs
	for _, s := range sources {
		if namedGo(s.Name) && strings.Contains(s.Text, "//go:embed") {
			embedders = append(embedders, needsOf(s))
		}
	}
	return slices.DeleteFunc(sources, func(s source) bool {
		return extension(s.Name) != ".go" && !strings.Contains(s.Text, "//go:embed") &&
			slices.ContainsFunc(embedders, func(n needs) bool { return n.embeds(s.path, false) })
	})
}
