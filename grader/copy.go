package grader

import (
	"github.com/bareme/bareme/grader/internal/suite"
	"github.com/bareme/bareme/grader/lang"
)

// Copy returns, by name, the files of a folder that marks as the exercise does,
// for a teacher to edit. The copy is called id, or after its folder if id is
// empty. It comes with a JSON Schema of its suite, described in a language.
func (e *Exercise) Copy(id string, language lang.Code) (map[string]string, error) {
	if err := e.refusePack(); err != nil {
		return nil, err
	}
	text, err := suite.Copy(e.path(suiteFile), e.suiteText, id)
	if err != nil {
		return nil, err
	}
	files := map[string]string{
		suiteFile:        text,
		suite.SchemaFile: suite.Schema(language),
		starterFile:      e.starter,
		referenceFile:    e.reference,
	}
	if e.driver != "" {
		files[driverFile] = e.driver
	}
	if e.statement.En == e.statement.Fr {
		files[statementFile] = e.statement.En
	} else {
		files["statement.en.md"], files["statement.fr.md"] = e.statement.En, e.statement.Fr
	}
	return files, nil
}
