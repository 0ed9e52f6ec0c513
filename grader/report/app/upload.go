package app

import (
	"errors"
	"io"
	"io/fs"
	"mime/multipart"
	"net/http"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/lang"
)

// The limits on one upload.
const (
	maxUpload = 1 << 30 // bytes
	maxFiles  = 50_000
)

var (
	errTooLarge = lang.T("this is more than the %d GiB that can be dropped at once: drop the class in several parts",
		"cela dépasse la limite de %d Gio par dépôt : déposez la classe en plusieurs fois", maxUpload>>30)
	errTooMany = lang.T("this is more than the %d files that can be dropped at once: zip them, or drop the class in several parts",
		"cela dépasse la limite de %d fichiers par dépôt : compressez-les en zip, ou déposez la classe en plusieurs fois", maxFiles)
)

// The fields of a form that take files. Each has a folder of that name in an upload.
const (
	workField      = "work"
	rosterField    = "roster"
	worksheetField = "worksheet"
	exerciseField  = "exercise"
	earlierField   = "earlier"
)

var fileFields = []string{workField, rosterField, worksheetField, exerciseField, earlierField}

// An upload is a temporary folder with the files of a form.
type upload struct{ dir string }

// receive reads a form that has files, and fills r.PostForm with its other fields. The caller removes the upload, even after an error.
func receive(r *request) (u upload, err error) {
	if r.ContentLength > maxUpload {
		return u, errTooLarge
	}
	parts, err := r.MultipartReader()
	if err != nil {
		return u, err
	}
	if u.dir, err = os.MkdirTemp("", "bareme-"); err != nil {
		return u, err
	}
	root, err := os.OpenRoot(u.dir)
	if err != nil {
		return u, err
	}
	defer func() { _ = root.Close() }() // it holds nothing unwritten
	r.PostForm = url.Values{}
	for range maxFiles + 1 {
		part, err := parts.NextPart()
		if err == io.EOF { //nolint:errorlint // a form that is cut short gives an error that wraps it
			return u, nil
		}
		if err == nil {
			err = take(root, part, r.PostForm)
		}
		if _, isCut := errors.AsType[*http.MaxBytesError](err); isCut {
			return u, errTooLarge
		} else if err != nil {
			return u, err
		}
	}
	return u, errTooMany
}

// take stores a file or a field. The page escapes a file's path as in a URL, since a browser would send only its last element.
func take(root *os.Root, part *multipart.Part, form url.Values) error {
	const maxField = 4 << 10
	field := part.FormName()
	if !slices.Contains(fileFields, field) {
		text, err := io.ReadAll(io.LimitReader(part, maxField))
		form.Add(field, string(text))
		return err
	}
	name, err := url.PathUnescape(part.FileName())
	if err != nil || !fs.ValidPath(name) || !filepath.IsLocal(name) || name == "." {
		return lang.T("%q cannot be the name of a file", "%q ne peut pas être le nom d'un fichier", part.FileName())
	}
	if err := root.MkdirAll(path.Join(field, path.Dir(name)), 0o700); err != nil {
		return err
	}
	file, err := root.OpenFile(path.Join(field, name), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if errors.Is(err, fs.ErrExist) {
		return lang.T("two files are called %s: rename one, or drop them one after the other",
			"deux fichiers s'appellent %s : renommez-en un, ou déposez-les l'un après l'autre", name)
	} else if err != nil {
		return err
	}
	_, err = io.Copy(file, part)
	return errors.Join(err, file.Close())
}

func (u upload) remove() {
	if u.dir != "" {
		_ = os.RemoveAll(u.dir) // the system clears its temporary folder in the end
	}
}

// names returns those of the files and folders that were given in a field.
func (u upload) names(field string) (names []string) {
	if u.dir == "" {
		return nil
	}
	entries, _ := os.ReadDir(filepath.Join(u.dir, field)) // there is no folder if nothing was given
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

// classes returns the paths of the submissions in a field. Each folder or archive is one, as on the command line. Several loose files are a class.
func (u upload) classes(field string) (paths []string) {
	loose := true
	for _, name := range u.names(field) {
		paths = append(paths, filepath.Join(u.dir, field, name))
		info, err := os.Stat(paths[len(paths)-1])
		isArchive := slices.Contains([]string{".zip", ".7z", ".rar", ".tar", ".gz", ".tgz", ".xz", ".bz2"}, strings.ToLower(path.Ext(name)))
		loose = loose && err == nil && !info.IsDir() && !isArchive
	}
	if loose && len(paths) > 1 {
		return []string{filepath.Join(u.dir, field)}
	}
	return paths
}

// keep copies what was given in a field into a folder, and returns the new paths.
func (u upload) keep(field, folder string) (paths []string, err error) {
	for _, name := range u.names(field) {
		paths = append(paths, filepath.Join(folder, field, name))
	}
	if len(paths) == 0 {
		return nil, nil
	}
	return paths, os.CopyFS(filepath.Join(folder, field), os.DirFS(filepath.Join(u.dir, field)))
}

// withoutFolder takes out of a message the folder of an upload or of its copy, which means nothing to the teacher.
func withoutFolder(message lang.Text, folder string) lang.Text {
	if folder == "" {
		return message
	}
	var pairs []string
	for _, field := range fileFields {
		pairs = append(pairs, filepath.Join(folder, field)+string(filepath.Separator), "")
	}
	bare := func(text, looseFiles string) string {
		return strings.NewReplacer(append(pairs, filepath.Join(folder, workField), looseFiles)...).Replace(text)
	}
	return lang.Text{En: bare(message.En, "what was dropped"), Fr: bare(message.Fr, "ce dépôt")}
}
