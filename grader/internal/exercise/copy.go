package exercise

import (
	"github.com/bareme/bareme/grader/internal/suite"
	"github.com/bareme/bareme/grader/lang"
)

// Copy returns, by name, the files of a folder that marks as the exercise does.
func (e *Exercise) Copy(id string, language lang.Code) (map[string]string, error) {
	text, err := suite.Copy(e.Path(SuiteFile), e.suiteText, id)
	if err != nil {
		return nil, err
	}
	files := map[string]string{
		SuiteFile:        text,
		suite.SchemaFile: suite.Schema(language),
		StarterFile:      e.Starter,
		ReferenceFile:    e.Reference,
	}
	if e.Driver != "" {
		files[DriverFile] = e.Driver
	}
	if e.Statement.En == e.Statement.Fr {
		files[StatementFile] = e.Statement.En
	} else {
		files["statement.en.md"], files["statement.fr.md"] = e.Statement.En, e.Statement.Fr
	}
	return files, nil
}
