package submission

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func readOne(t *testing.T, files tree) Submission {
	t.Helper()
	s, err := Read(files.write(t, "s"))
	must(t, err)
	return s
}

func TestWhatIsRead(t *testing.T) {
	large := strings.Repeat("\x7fELF\x00\x00\x00\x00", maxFileSize/4)
	for name, c := range map[string]struct {
		files      tree
		want, note string
	}{
		"any name":   {tree{"A.GO": answer, "b.go.txt": partB, "c.txt": answer, "d": answer}, "s: A.GO b.go.txt c.txt d", "read as Go"},
		"nested zip": {tree{"a.zip": tree{"b.zip": tree{"a.go": answer}.zip(t)}.zip(t)}, "s: a.zip/b.zip/a.go", "from the archive a.zip/b.zip"},
		"project": {tree{
			"TP/main.go": answer, "TP/go.mod": "module m", "TP/main_test.go": "package main\nimport \"testing\"\n",
			"TP/vendor/v/v.go": answer, "TP/.git/x.go": answer, "TP/._main.go": "\x00", "TP/main.go~": answer,
			"TP/#main.go#": answer, "TP/main.go.bak": answer, "TP/README.md": "```go\n" + answer + "```\n",
		}, "s: TP/main.go", "TP/main.go.bak was skipped"},
		"large files beside":     {tree{"a.go": answer, "tp": large, "a.jpg": large, "log.txt": strings.Repeat("ok\n", maxFileSize)}, "s: a.go", ""},
		"damaged zip beside":     {tree{"a.go": answer, "photos.zip": "PK\x03\x04"}, "s: a.go", "Not read: photos.zip: damaged"},
		"document beside":        {tree{"a.go": answer, "b.pdf": "%PDF"}, "s: a.go", "b.pdf was not graded"},
		"an exercise beside":     {tree{"a.go": answer, "tp/suite.yaml": "x", "tp/starter.go": answer, "tp/reference.go": answer}, "s: a.go", "tp/reference.go was skipped"},
		"only Markdown":          {tree{"a.md": "Voici :\n```go\n" + answer + "```\n"}, "s: a.md", "Markdown fences"},
		"Markdown beside":        {tree{"a.go": answer, "b.md": "```go\n" + partB + "```\n"}, "s: a.go", "b.md holds Go code"},
		"answer among its tests": {tree{"a_test.go": answer + "import \"testing\"\n"}, "s: a_test.go", ""},
		"named like a test":      {tree{"a_test.go": answer}, "s: a_test.go", ""},
		"Python":                 {tree{"a.py": "x = 1\n"}, "s:", "handed in is Python code: a.py"},
		"Python named Go":        {tree{"a.go": "def depart(lab):\n    return 0\n"}, "s:", "Python code: a.go"},
		"PDF named Go":           {tree{"a.go": "%PDF-1.7\n"}, "s:", "a PDF document"},
		"Word":                   {tree{"a.docx": tree{"word/document.xml": "x"}.zip(t)}, "s:", "Word"},
		"only a page":            {tree{"texteenligne.html": "<p>func f() int {</p><p>return 1 }</p>"}, "s: texteenligne.html", "from the online text"},
		"a page beside":          {tree{"a.go": answer, "cover.html": "<pre>" + partB + "</pre>"}, "s: a.go", "cover.html holds Go code"},
		"empty":                  {tree{"a.go": "\ufeff \r\n"}, "s:", "an empty file"},
		"nothing but its test":   {tree{"a_test.go": "package main\nimport \"testing\"\n"}, "s:", "No Go file"},
	} {
		t.Run(name, func(t *testing.T) {
			s := readOne(t, c.files)
			wantEqual(t, outline(s), c.want)
			wantEqual(t, s.Unreadable.En, "")
			wantMention(t, notesOf(s), c.note)
		})
	}
}

func TestLimitsRefuseOneSubmission(t *testing.T) {
	many := func(count int, pattern, text string) tree {
		files := tree{}
		for i := range count {
			files[fmt.Sprintf(pattern, i)] = text
		}
		return files
	}
	long := strings.Repeat("n", 60_000)
	nested := tree{"a.go": answer}
	for range maxArchiveDepth {
		nested = tree{"a.zip": nested.zip(t)}
	}
	for want, archive := range map[string]string{
		errFileTooLarge.En:            tree{"a.go": answer + strings.Repeat("\n", maxFileSize)}.zip(t),
		errTooMuchSource.En:           many(maxSourceSize/maxFileSize+1, "%d.go", answer+strings.Repeat(" ", maxFileSize-len(answer))).zip(t),
		errTooManyFiles.En:            many(maxFiles+1, "%d.go", answer).zip(t),
		errTooManyEntries.En:          many(maxEntries+1, "%d/", "").zip(t),
		errIndexTooLarge.En:           many(maxIndexSize/len(long)+1, long+"%d/", "").zip(t),
		errFoldersTooDeep.En:          tree{strings.Repeat("d/", 10_000) + "a.go": answer}.zip(t),
		errArchivesTooDeep.En:         nested.zip(t),
		unpacksTooBig(maxUnpacked).En: rawZip(t, zip.FileHeader{Name: "a.zip", UncompressedSize64: maxUnpacked + 1}, "PK\x03\x04"+strings.Repeat("x", headSize)),
		"password":                    rawZip(t, zip.FileHeader{Name: "a.go", Flags: 1, UncompressedSize64: 3}, "abc"),
		"damaged":                     tree{"a.go": answer}.zip(t)[:40],
	} {
		t.Run(want, func(t *testing.T) {
			class, _ := readAll(t, tree{"bad.zip": archive, "good/a.go": answer}.write(t, "class"))
			wantEqual(t, outline(class...), "bad:; good: a.go")
			wantMention(t, class[0].Unreadable.En, want)
		})
	}
}

// rawZip returns an archive of one stored entry, whose header need not be true.
func rawZip(t *testing.T, header zip.FileHeader, content string) string {
	t.Helper()
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	header.CompressedSize64 = uint64(len(content))
	entry, err := archive.CreateRaw(&header)
	must(t, err)
	_, err = entry.Write([]byte(content))
	must(t, err)
	must(t, archive.Close())
	return data.String()
}

func TestLinksAreNeverFollowed(t *testing.T) {
	link := zip.FileHeader{Name: "a.go", UncompressedSize64: uint64(len("ana/a.go"))}
	link.SetMode(fs.ModeSymlink)
	root := tree{"ana/a.go": answer, "bob/b.go": partB, "dan.zip": rawZip(t, link, "ana/a.go")}.write(t, "class")
	for name, target := range map[string]string{"bob/a.go": "ana/a.go", "bob/all": ".", "cy": "ana"} {
		if err := os.Symlink(filepath.Join(root, target), filepath.Join(root, name)); err != nil {
			t.Skip("no symbolic links here:", err)
		}
	}
	class, _ := readAll(t, root)
	wantEqual(t, outline(class...), "ana: a.go; bob: b.go; cy:; dan:")
	wantMention(t, notesOf(class[1]), "a.go: a symbolic link")
	wantMention(t, class[2].Unreadable.En, "symbolic link")
	wantMention(t, class[3].Unreadable.En, "symbolic link")
}
