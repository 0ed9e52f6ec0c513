package exercise

import (
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"
)

var pictureTypes = map[string]string{
	".gif": "image/gif", ".jpeg": "image/jpeg", ".jpg": "image/jpeg", ".png": "image/png", ".svg": "image/svg+xml", ".webp": "image/webp",
}

// PictureType returns the media type of a picture that a statement may show, or "" if the name is not that of one.
func PictureType(name string) string { return pictureTypes[strings.ToLower(path.Ext(name))] }

// Pictures returns, by name, those of the exercise's folder that its statement shows. They bear on no mark.
func (e *Exercise) Pictures() (map[string]string, error) {
	statement := e.Statement.En + "\n" + e.Statement.Fr
	if !strings.Contains(statement, "![") {
		return nil, nil
	}
	statement = unescaped(statement)
	f := &Folder{FS: e.Source, Name: e.Folder}
	shown := slices.DeleteFunc(f.walk(".", "").others, func(name string) bool {
		isAddress := func(before string) bool {
			return strings.Contains(statement, before+name) || strings.Contains(statement, before+"./"+name)
		}
		return PictureType(name) == "" || !slices.ContainsFunc([]string{"](", "](<", "]: ", "]: <"}, isAddress)
	})
	return f.unchanged(shown), f.Err
}

// unescaped decodes the addresses in a text, where an editor writes %20 for a space and %C3%A9 for é.
func unescaped(text string) string {
	return regexp.MustCompile(`%[[:xdigit:]]{2}`).ReplaceAllStringFunc(text, func(escape string) string {
		plain, _ := url.PathUnescape(escape) // it is well formed
		return plain
	})
}
