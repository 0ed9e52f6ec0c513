package submission

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/bareme/bareme/grader/lang"
)

func shape(name string) string {
	return "package " + name + "\n\nfunc New() {}\nfunc (s *" + name + ") Area() {}\nfunc (s " + name + ") String() {}\n"
}

// under moves the files into a folder.
func (files tree) under(folder string) tree {
	moved := tree{}
	for name, text := range files {
		moved[folder+"/"+name] = text
	}
	return moved
}

func (files tree) with(more tree) tree {
	all := maps.Clone(files)
	maps.Copy(all, more)
	return all
}

func TestAModuleIsOneStudentsWork(t *testing.T) {
	const area = "\n\nfunc Area() {}\n"
	aside := tree{
		"vendor/example.org/lib/lib.go": answer, ".meta/example.go": answer, "testdata/input.go": answer,
		"helpers_test.go": "package main\nimport \"testing\"\nfunc Area(t *testing.T) {}\n",
	}
	for name, code := range map[string]tree{
		"packages with the same methods": {"circle/c.go": shape("circle"), "square/s.go": shape("square")},
		"files with the same methods":    {"tp1/circle.go": "package tp1\nfunc (Circle) Area() {}\n", "tp1/square.go": "package tp1\nfunc (Square) Area() {}\n"},
		"cmd and internal": {
			"cmd/draw/main.go": answer, "cmd/measure/main.go": answer,
			"internal/circle/c.go": shape("circle"), "internal/square/s.go": shape("square")},
		"imported packages with the same functions": {
			"viewer/main.go": "package main\nimport (\n\t\"m/circle\"\n\tsq \"m/square\"\n)\n", "circle/c.go": "package circle" + area, "square/s.go": "package square" + area},
		"no function": {"vec/doc.go": "package vec", "vec/types.go": "package vec\ntype V int\n", "unit/unit.go": "package unit\nconst M = 1\n"},
	} {
		for _, files := range []tree{code.with(aside), code.with(aside).with(tree{"go.mod": "module m\n"})} {
			other := tree{"max/a.go": answer}
			for way, c := range map[string]struct{ path, id, folder string }{
				"folder":        {files.write(t, "lea"), "lea", ""},
				"zip":           {files.writeZip(t, "lea.zip"), "lea", "lea.zip/"},
				"zipped folder": {files.under("lea").writeZip(t, "x.zip"), "lea", ""},
				"class of one":  {files.under("lea").write(t, "rendus"), "lea", ""},
				"class":         {files.under("lea").with(other).write(t, "rendus"), "lea", ""},
				"moodle":        {files.under("Léa_7_assignsubmission_file").writeZip(t, "x.zip"), "Léa_7", ""},
				"canvas":        {tree{"lea_7_90_w.zip": files.zip(t), "max_8_91_a.go": answer}.writeZip(t, "x.zip"), "lea_7", "w.zip/"},
			} {
				class, _ := readAll(t, c.path)
				want := c.id + ": " + c.folder + strings.Join(slices.Sorted(maps.Keys(code)), " "+c.folder)
				if got := outline(class[0]); got != want || class[0].Doubt != (lang.Text{}) {
					t.Errorf("%s, %s: got %q with the doubt %q, want %q", name, way, outline(class...), class[0].Doubt.En, want)
				}
			}
		}
	}
}

func TestPackagesThatMayBePeople(t *testing.T) {
	root := tree{"go.mod": "module m\n", "lea/a.go": "package lea\nfunc Area() {}\n", "max/a.go": "package max\nfunc Area() {}\n"}.write(t, "work")
	class, _ := readAll(t, root)
	wantEqual(t, outline(class...), "lea: a.go; max: a.go")

	batch, err := Class{Packages: []string{"lea", "max"}}.List(root)
	must(t, err)
	defer batch.Close()
	wantEqual(t, outline(batch.Entries[0].Read()), "work: lea/a.go max/a.go")

	class, _ = readAll(t, tree{"tp1/lea.go": "package tp1\nfunc Area() {}\n", "tp1/max.go": "package tp1\nfunc Area() {}\n"}.write(t, "work"))
	wantEqual(t, outline(class...), "lea: lea.go; max: max.go")
}

func TestAssets(t *testing.T) {
	code := "package p\n//go:embed words.txt \"a b/*.csv\"\n//go:embed static all:site t.tmpl\nvar v string\nfunc f() { open(\"data/in.bin\", \"tool\") } // \"no.txt\"\n"
	kept := tree{
		"p/words.txt": strings.Repeat("é\r\n", headSize), "p/a b/x.csv": "", "p/static/deep/x.css": "a", "p/site/.well/_x": "b",
		"p/t.tmpl": answer, "in.bin": "\xff\x00",
	}
	files := kept.with(tree{"p/p.go": code, "p/a b/x.txt": "c", "p/static/.x": "d", "p/static/_y/z": "d", "q/static/x": "e", "no.txt": "f", "tool": "\x7fELF"})
	packed := tree{"lea.tgz": gzipped(t, files.tar(t))}.write(t, "in")
	for path, prefix := range map[string]string{files.write(t, "lea"): "", files.writeZip(t, "lea.zip"): "lea.zip/", filepath.Join(packed, "lea.tgz"): "lea.tgz/"} {
		s, err := Read(path)
		must(t, err)
		wantEqual(t, outline(s), "lea: "+prefix+"p/p.go")
		got := tree{}
		for _, asset := range s.Assets {
			got[strings.TrimPrefix(asset.Name, prefix)] = asset.Text
		}
		if !maps.Equal(got, kept) {
			t.Errorf("%s: the assets are %q, or their texts differ", path, slices.Sorted(maps.Keys(got)))
		}
	}
}

func TestAssetsPastTheLimit(t *testing.T) {
	large := strings.Repeat("x", maxAssetSize+1)
	s := readOne(t, tree{"a.go": answer + "//go:embed big.txt\nvar v string\n", "big.txt": large})
	wantMention(t, s.Unreadable.En, "big.txt: larger than the limit of 4 MiB")
	s = readOne(t, tree{"a.go": answer + "var v = \"big.txt\"\n", "big.txt": large})
	wantEqual(t, outline(s), "s: a.go")
	wantMention(t, notesOf(s), "Not read: big.txt")
}

func TestAnAssetUploadedAgainToCanvas(t *testing.T) {
	class, _ := readAll(t, tree{
		"lea_7_90_a.go": answer + "//go:embed w.txt\nvar v string\n", "lea_7_91_w.txt": "old", "lea_7_92_w-1.txt": "new",
	}.write(t, "rendus"))
	if want := []File{{"w.txt", "new"}}; !slices.Equal(class[0].Assets, want) {
		t.Errorf("got %q, want %q", class[0].Assets, want)
	}
}
