package export

import (
	"encoding/json"
	"io"

	"github.com/bareme/bareme/grader/result"
)

// Comparison writes one as JSON.
func Comparison(w io.Writer, c result.Comparison) error {
	text, err := json.MarshalIndent(c, "", "  ")
	if err == nil {
		_, err = w.Write(append(escapeControls(text), '\n'))
	}
	return err
}
