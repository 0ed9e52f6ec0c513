package suite

import "gopkg.in/yaml.v3"

// bytesPerNode makes a long text count as many nodes towards maxExpanded.
const bytesPerNode = 16

// document parses the one YAML document in data. Its aliases are safe to follow.
func document(file string, data []byte) (*yaml.Node, error) {
	root, next, err := decode(data)
	switch {
	case err != nil:
		return nil, invalid(file, data, err)
	case root.IsZero():
		return nil, Position{file, 1}.Errorf("the suite is empty", "la suite est vide")
	case !next.IsZero() && !isNull(next.Content[0]):
		return nil, Position{file, next.Line}.Errorf("a suite is a single YAML document", "une suite tient en un seul document YAML")
	}
	if excess := (expansion{}).excess(&root); excess != nil {
		return nil, Position{file, excess.Line}.Errorf(
			"this is too large or endless once its aliases are followed",
			"ceci est trop grand ou sans fin une fois ses alias suivis")
	}
	return root.Content[0], nil
}

// An expansion holds the size of nodes with their aliases followed.
type expansion map[*yaml.Node]int

// excess returns the first node found to pass maxExpanded, or nil.
func (e expansion) excess(n *yaml.Node) *yaml.Node {
	e[n] = maxExpanded + 1 // what an alias finds from inside its own anchor
	size := 1 + len(n.Value)/bytesPerNode
	if n.Alias != nil {
		size = e[n.Alias]
	}
	for _, child := range n.Content {
		if excess := e.excess(child); excess != nil {
			return excess
		}
		if size += e[child]; size > maxExpanded {
			break
		}
	}
	if e[n] = size; size > maxExpanded {
		return n
	}
	return nil
}

func resolved(n *yaml.Node) *yaml.Node {
	if n.Alias != nil {
		return n.Alias
	}
	return n
}

func isNull(n *yaml.Node) bool {
	return resolved(n).Kind == yaml.ScalarNode && n.ShortTag() == "!!null"
}
