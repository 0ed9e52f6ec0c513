package submission

import (
	"os"
	"path/filepath"
	"testing"
)

func TestLaterWorkWithoutCodeReplacesNothing(t *testing.T) {
	first := tree{"ana/a.go": answer, "bob/a.go": answer, "cy/a.go": answer, "dan/a.pdf": "%PDF"}.write(t, "rendus")
	late := tree{"bob/a.pdf": "%PDF", "cy/a.zip": "cut short", "dan/b.go": answer}.write(t, "retards")
	must(t, os.Mkdir(filepath.Join(late, "ana"), 0o777))
	class, notes := readAll(t, first, late)
	wantEqual(t, outline(class...), "ana: a.go; bob: a.go; cy: a.go; dan: b.go")
	wantMention(t, notes, "ana: the work in retards has no code that can be read, so the one in rendus still counts")
	wantMention(t, class[2].Doubt.En, "the earlier work still counts")
}
