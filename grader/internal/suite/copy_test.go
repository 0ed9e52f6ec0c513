package suite

import (
	"strings"
	"testing"
)

func TestCopyChangesOnlyTheID(t *testing.T) {
	const questions = "questions:   [{func: f, id: q, manual: true}] # kept"
	for text, asWritten := range map[string]bool{
		questions:                           true,
		"---\nid: old # gone\n" + questions: true,
		questions + "\n'id': old":           true,
		schemaComment + "other.json\nid: old\n" + questions: true,
		"id:\n  old\n" + questions:                          false,
		"  id: old\n  " + questions:                         false,
		"{id: old, " + questions + "\n}":                    false,
	} {
		for _, id := range []string{"", "new", "12", "a #b"} {
			copied, err := Copy("suite.yaml", text, id)
			if err != nil {
				t.Fatal(err)
			}
			s, err := Parse("suite.yaml", []byte(copied))
			if err != nil || s.ID != id || s.Questions[0].ID != "q" || asWritten && !strings.Contains(copied, questions) ||
				strings.LastIndex(copied, schemaComment) != 0 {
				t.Errorf("%q with the id %q: %v\n%s", text, id, err, copied)
			}
		}
	}
}
