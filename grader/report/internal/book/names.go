package book

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

const (
	pageFolder  = "students/"
	maxPageName = 60 // bytes, before the suffix
)

// NameKey is the same for "Élise Dupont" and "DUPONT_elise".
func NameKey(name string) string {
	parts := words(name)
	if len(parts) == 0 {
		return name
	}
	slices.Sort(parts)
	return strings.Join(parts, " ")
}

func words(name string) []string {
	plain := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) || r == '\'' || r == '’' {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(name))
	return strings.FieldsFunc(plain, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// PagePath returns the path of a student's page. It depends on their id alone, so
// that a path never passes from one student to another. The suffix parts ids that
// read alike, and keeps clear of the names that Windows reserves.
func PagePath(id string) string {
	name := norm.NFC.String(strings.Join(words(id), "-"))
	name = strings.ToValidUTF8(name[:min(len(name), maxPageName)], "")
	sum := sha256.Sum256([]byte(id))
	return fmt.Sprintf("%s%s.html", pageFolder, strings.TrimLeft(fmt.Sprintf("%s-%x", name, sum[:4]), "-"))
}

// Label returns what to call student i: their id if another bears their name.
func (c *Class) Label(i int) string {
	for j := range c.Students {
		if j != i && c.Students[j].Name == c.Students[i].Name {
			return c.Students[i].ID
		}
	}
	return c.Students[i].Name
}
