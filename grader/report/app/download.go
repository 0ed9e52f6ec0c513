package app

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"io"
	"mime"
	"net/http"
	"net/url"
	"path"
	"slices"
	"time"

	"github.com/bareme/bareme/grader"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/report"
	"github.com/bareme/bareme/grader/report/internal/ledger"
	"github.com/bareme/bareme/grader/report/internal/store"
)

// handouts is the zip of every student's page. Moodle's feedback.zip needs a worksheet; this needs none.
const handouts = "students.zip"

// An offer is a file that can be downloaded.
type offer struct {
	Name, Link string
	About      lang.Text
}

var abouts = []offer{
	{Name: "grades.xlsx", About: lang.T("The gradebook, for Excel or LibreOffice.", "Le tableau des notes, pour Excel ou LibreOffice.")},
	{Name: "grades.csv", About: lang.T("The same gradebook, as CSV.", "Le même tableau, en CSV.")},
	{Name: "worksheet.csv", About: lang.T(
		"Moodle's grading worksheet, filled in. Upload it first, and tick “Allow updating records that have been modified more recently in Moodle”.",
		"Le formulaire d'évaluation de Moodle, rempli. Déposez-le en premier, en autorisant la mise à jour des enregistrements modifiés plus récemment dans Moodle.")},
	{Name: "feedback.zip", About: lang.T("The feedback files, to upload to Moodle after the worksheet.", "Les fichiers de feedback, à déposer dans Moodle après le formulaire.")},
	{Name: handouts, About: lang.T("The feedback: a page to hand back to each student.", "Les corrections : une page à rendre à chaque élève.")},
}

type offers struct {
	Reports, Pages []offer
	Unmarked       int // students who have no mark to paste yet
	Unconfirmed    int // students with a mark that was given to an earlier work
	HasWorksheet   bool
}

func (c *class) fileLink(name string) string { return c.root + "file?name=" + url.QueryEscape(name) }

func showDownloads(c *class, r *register, _ url.Values) (screen, error) {
	files, err := downloads(r.Desk)
	o := offers{HasWorksheet: r.Settings().Worksheet != ""}
	for _, file := range abouts {
		if slices.ContainsFunc(files, func(f store.File) bool { return f.Name == file.Name }) {
			o.Reports = append(o.Reports, offer{file.Name, c.fileLink(file.Name), file.About})
		}
	}
	for _, e := range r.Class.Exercises {
		o.Pages = append(o.Pages, offer{e.Name + ".html", c.root + "file?exercise=" + url.QueryEscape(e.Name), lang.Same(e.Title)})
	}
	for _, s := range r.Class.Students {
		if s.Pending > 0 {
			o.Unmarked++
		}
		if slices.ContainsFunc(r.questions, func(q question) bool { return q.of(&s).Stale }) {
			o.Unconfirmed++
		}
	}
	return screen{Tab: "downloads", Title: lang.T("Downloads", "Téléchargements"), Body: filling("downloads", o)}, err
}

// downloads returns the reports, made from the marks of this moment rather than read from the folder.
func downloads(desk *ledger.Desk) ([]store.File, error) {
	files, err := desk.Reports()
	pages := files[len(files)-len(desk.Class.Students):]
	return append(files, store.File{Name: handouts, Write: func(w io.Writer) error {
		archive := zip.NewWriter(w)
		for _, file := range pages {
			member, err := archive.CreateHeader(&zip.FileHeader{Name: path.Base(file.Name), Method: zip.Deflate, Modified: time.Now()})
			if err == nil {
				err = file.Write(member)
			}
			if err != nil {
				return err
			}
		}
		return archive.Close()
	}}), err
}

func (s *server) download(w http.ResponseWriter, r *http.Request) {
	c := s.known(r.PathValue("class"))
	if c == nil {
		http.Redirect(w, r, s.root, http.StatusSeeOther)
		return
	}
	name, content, err := c.file(r.Context(), r.URL.Query())
	if err != nil {
		http.Error(w, sentence(lang.Of(err).In(c.language())), http.StatusBadRequest)
		return
	}
	w.Header().Set("Content-Type", "application/octet-stream")
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": path.Base(name)}))
	_, _ = w.Write(content) // nobody is left to tell
}

func (c *class) file(ctx context.Context, query url.Values) (name string, content []byte, err error) {
	desk, err := c.current(nil)
	if err != nil {
		return "", nil, err
	}
	if query.Has("exercise") {
		content, err = c.exercisePage(ctx, desk.Settings(), query.Get("exercise"))
		return query.Get("exercise") + ".html", content, err
	}
	files, err := downloads(desk)
	i := slices.IndexFunc(files, func(f store.File) bool { return f.Name == query.Get("name") })
	if err != nil || i < 0 {
		return "", nil, cmp.Or[error](err, errNoSuchFile)
	}
	var out bytes.Buffer
	err = files[i].Write(&out)
	return files[i].Name, out.Bytes(), err
}

var errNoSuchFile = lang.T("the class has no such file", "la classe n'a pas ce fichier")

func (c *class) exercisePage(ctx context.Context, settings report.Settings, name string) ([]byte, error) {
	loaded, err := c.options.Load(settings.Exercises)
	i := slices.IndexFunc(loaded, func(e *grader.Exercise) bool { return e.Name() == name })
	if err != nil || i < 0 {
		return nil, cmp.Or[error](err, errNoSuchFile)
	}
	content, _, err := loaded[i].Page(ctx, grader.PageOptions{Seed: settings.Seed})
	return content, err
}
