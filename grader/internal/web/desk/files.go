package desk

import (
	"errors"
	"go/format"
	"go/scanner"
	"strings"
	"unicode/utf8"

	"github.com/bareme/bareme/grader/internal/text"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/submission"
)

// format lays a file out as gofmt does, or says where it cannot be read.
func (d *desk) format(file File) Reply {
	formatted, err := format.Source([]byte(file.Text))
	if list, ok := errors.AsType[scanner.ErrorList](err); ok && len(list) > 0 {
		why := lang.T("the code cannot be formatted until this is mended: %s", "le code ne peut pas être formaté tant que ceci n'est pas corrigé : %s", list[0].Msg)
		return Reply{Problems: []Problem{{file.Name, list[0].Pos.Line, list[0].Pos.Column, d.in(why)}}}
	}
	if err != nil {
		return Reply{Error: err.Error()}
	}
	return Reply{Files: []File{{file.Name, string(formatted)}}}
}

// open returns the files for the editor: the Go code in each upload, read as work that is handed in, or else its text.
func open(uploads []Upload) (files []File, err error) {
	for _, upload := range uploads {
		work := submission.Of(submission.File{Name: upload.Name, Text: string(upload.Data)})
		if work.Unreadable != (lang.Text{}) {
			return nil, work.Unreadable
		}
		for _, file := range append(work.Files, work.Assets...) {
			if utf8.ValidString(file.Text) {
				files = append(files, File{strings.TrimPrefix(file.Name, upload.Name+"/"), file.Text})
			}
		}
		if len(work.Files) > 0 {
			continue
		}
		decoded, _ := text.Decode(upload.Data)
		if strings.ContainsRune(decoded, 0) {
			return nil, lang.T("%s holds neither Go code nor plain text.", "%s ne contient ni code Go, ni texte simple.", upload.Name)
		}
		if strings.HasSuffix(upload.Name, "_test.go") {
			return nil, lang.T("%s holds tests, and this page runs only its own.", "%s contient des tests, or cette page ne lance que les siens.", upload.Name)
		}
		files = append(files, File{upload.Name, strings.ReplaceAll(decoded, "\r\n", "\n")})
	}
	return files, nil
}
