package exercise

import (
	"path"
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
	statement := strings.ReplaceAll(e.Statement.En+"\n"+e.Statement.Fr, "%20", " ")
	if !strings.Contains(statement, "![") {
		return nil, nil
	}
	f := &Folder{FS: e.Source, Name: e.Folder}
	shown := slices.DeleteFunc(f.walk(".", "").others, func(name string) bool {
		isAddress := func(before string) bool {
			return strings.Contains(statement, before+name) || strings.Contains(statement, before+"./"+name)
		}
		return PictureType(name) == "" || !slices.ContainsFunc([]string{"](", "](<", "]: ", "]: <"}, isAddress)
	})
	return f.unchanged(shown), f.Err
}
