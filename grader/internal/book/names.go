package book

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/bareme/bareme/grader/internal/person"
)

const (
	pageFolder  = "students/"
	maxPageName = 60 // bytes, before the suffix
)

// PagePath returns the path of a student's page. It depends on their id alone, so
// that a path never passes from one student to another. The suffix parts ids that
// read alike, and keeps clear of the names that Windows reserves.
func PagePath(id string) string {
	name := norm.NFC.String(strings.Join(person.Words(id), "-"))
	name = strings.ToValidUTF8(name[:min(len(name), maxPageName)], "")
	sum := sha256.Sum256([]byte(id))
	return fmt.Sprintf("%s%s.html", pageFolder, strings.TrimLeft(fmt.Sprintf("%s-%x", name, sum[:4]), "-"))
}

// Label returns what to call student i: their name or, if another bears it,
// their id, after the name unless the id holds it.
func (c *Class) Label(i int) string {
	name, id := c.Students[i].Name, c.Students[i].ID
	for j := range c.Students {
		if j == i || c.Students[j].Name != name {
			continue
		}
		if slices.ContainsFunc(person.Words(name), func(word string) bool { return !slices.Contains(person.Words(id), word) }) {
			return fmt.Sprintf("%s (%s)", name, id)
		}
		return id
	}
	return name
}
