package submission

import (
	"errors"
	"io"
)

// The student's page never calls this. Merely to import the package would make it a tenth larger.
func (s *stream) readSevenZip(*io.SectionReader) error { return errors.ErrUnsupported }
