package grader

import (
	"context"
	"embed"

	"github.com/bareme/bareme/grader/internal/web"
	"github.com/bareme/bareme/grader/lang"
)

// ownSource is all that the WebAssembly of a page is built from.
//
//go:embed lang result submission all:internal
var ownSource embed.FS

// PageOptions say how to write a student's page.
type PageOptions struct {
	Seed     uint64    // as for [Exercise.Pack]; a pack has its own
	Language lang.Code // in which the page starts; the browser's if empty
	// Building, if set, is called before the page's WebAssembly is built. That takes about
	// a minute, and needs Go on the PATH. It is done once, and never by a release of bareme.
	Building func()
}

// Page returns one HTML file in which a student writes and checks their answer, with nothing
// installed; see docs/teacher/web.md. It holds what [Exercise.Pack] returns, and has the same warnings.
func (e *Exercise) Page(ctx context.Context, options PageOptions) (page []byte, warnings []lang.Text, err error) {
	var files map[string]string
	if e.Packed() {
		files, err = e.pack.Files()
	} else {
		files, warnings, err = e.Pack(ctx, options.Seed)
	}
	if err != nil {
		return nil, nil, err
	}
	engine, err := web.FindEngine(ctx, ownSource, func() {
		if options.Building != nil {
			options.Building()
		}
	})
	if err != nil {
		return nil, nil, err
	}
	if page, err = web.Write(files, options.Language, engine); len(page) > web.MaxSize {
		warnings = append(warnings, lang.T("the page takes %d MB, which some platforms refuse: look for large files among the exercise's data",
			"la page pèse %d Mo, ce que certaines plateformes refusent : cherchez de gros fichiers parmi les données de l'exercice", (len(page)+999_999)/1_000_000))
	}
	return page, warnings, err
}
