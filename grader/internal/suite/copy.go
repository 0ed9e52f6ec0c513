package suite

import (
	"slices"
	"strings"

	"gopkg.in/yaml.v3"
)

// schemaComment starts the line from which editors learn where a suite's schema is.
const schemaComment = "# yaml-language-server: $schema="

// Copy returns the text of a suite for another exercise: with that id, or none
// if it is empty, and a first line that names SchemaFile. Comments are kept.
func Copy(file, text, id string) (string, error) {
	root, err := document(file, []byte(text))
	if err != nil {
		return "", err
	}
	if len(root.Content) == 0 {
		return Copy(file, "format: 1\n", id)
	}
	var entry []*yaml.Node
	if id != "" {
		entry = []*yaml.Node{{Kind: yaml.ScalarNode, Value: "id"}, {Kind: yaml.ScalarNode, Tag: "!!str", Value: id}}
	}
	for i := 0; i < len(root.Content); i += 2 {
		if root.Content[i].Value == "id" {
			return edited(text, root, i, i+2, entry)
		}
	}
	return edited(text, root, 0, 0, entry)
}

// edited replaces root.Content[from:to] by entry. It touches only that line
// where it can, since writing YAML again would undo the author's layout.
func edited(text string, root *yaml.Node, from, to int, entry []*yaml.Node) (string, error) {
	lines := slices.Collect(strings.Lines(text))
	key := root.Content[from]
	first, last, written := key.Line-1, key.Line-1, &yaml.Node{Kind: yaml.MappingNode, Content: entry}
	if to > from {
		last++
	}
	if root.Style&yaml.FlowStyle != 0 || key.Column != 1 || last > len(lines) || !onlyID(lines[first:last], root.Content[from:to]) {
		root.Content = slices.Replace(root.Content, from, to, entry...)
		first, last, written = 0, len(lines), root
	}
	var replacement []byte
	if len(written.Content) > 0 {
		var err error
		if replacement, err = yaml.Marshal(written); err != nil {
			return "", err
		}
	}
	text = strings.Join(slices.Replace(lines, first, last, string(replacement)), "")
	lines = slices.DeleteFunc(slices.Collect(strings.Lines(text)), func(line string) bool { return strings.HasPrefix(line, schemaComment) })
	return schemaComment + SchemaFile + "\n" + strings.Join(lines, ""), nil
}

// onlyID reports whether lines hold the whole of an entry, which may be empty.
func onlyID(lines []string, entry []*yaml.Node) bool {
	var alone struct{ ID string }
	return len(entry) == 0 || yaml.Unmarshal([]byte(lines[0]), &alone) == nil && alone.ID == entry[1].Value
}
