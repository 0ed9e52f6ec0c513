package desk

import (
	"errors"
	"go/format"
	"go/scanner"

	"github.com/bareme/bareme/grader/lang"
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
