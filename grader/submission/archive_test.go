package submission

import (
	"archive/zip"
	"encoding/binary"
	"hash/crc32"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// pair is what the archives in testdata hold. They were made by 7-Zip and GNU tar.
var pair = tree{"ana/a.go": answer, "bob/a.go": answer}

func pairInEveryFormat(t testing.TB) tree {
	return tree{
		"x.tar": pair.tar(t), "x.tar.gz": gzipped(t, pair.tar(t)), "x.TGZ": gzipped(t, pair.tar(t)), "x.tar.zst": zstded(t, pair.tar(t)),
		"x.tar.bz2": fixture(t, "class.tar.bz2"), "x.tar.xz": fixture(t, "class.tar.xz"), "x.rar": pair.rar(0),
		"x.7z": fixture(t, "class.7z"), "ppmd.7z": fixture(t, "ppmd.7z"),
	}
}

func TestEveryFormat(t *testing.T) {
	for name, archive := range pairInEveryFormat(t) {
		t.Run(name, func(t *testing.T) {
			class, _ := readAll(t, filepath.Join(tree{name: archive}.write(t, "in"), name))
			wantEqual(t, outline(class...), "ana: a.go; bob: a.go")
			wantEqual(t, class[1].Files[0].Text, answer)

			for _, as := range []string{name, "renamed.zip", "bare"} {
				s := readOne(t, tree{"in.tgz": gzipped(t, tree{"in.zip": tree{as: archive}.zip(t)}.tar(t))})
				wantEqual(t, outline(s), strings.ReplaceAll("s: @/ana/a.go @/bob/a.go", "@", "in.tgz/in.zip/"+as))
			}
		})
	}
}

func TestArchivesReadInOrder(t *testing.T) {
	long := answer + strings.Repeat("// more\n", headSize) + partB
	binary := strings.Repeat("\x7fELF\x00\x00\x00\x00", maxFileSize/4)
	for name, c := range map[string]struct{ archive, want string }{
		"a.go.gz":    {gzipped(t, answer), "a.go.gz/a.go"},
		"padded.tgz": {gzipped(t, tree{"a.go": answer}.tar(t)) + strings.Repeat("\x00", 100), "padded.tgz/a.go"},
		"up.tar":     {tree{"../../a.go": answer, "./.git/b.go": partB, "._a.go": "\x00"}.tar(t), "up.tar/a.go"},
		"up.rar":     {tree{`..\tp\a.go`: answer}.rar(0), "up.rar/tp/a.go"},
		"large.tar":  {tree{"a.out": binary, "b.go": answer}.tar(t), "large.tar/b.go"},
		"again.tar":  {tree{"./a.go": partB, "a.go": answer}.tar(t), "again.tar/a.go"},
	} {
		s := readOne(t, tree{name: c.archive})
		wantEqual(t, outline(s), "s: "+c.want)
		wantEqual(t, s.Files[0].Text, answer)
	}
	wantEqual(t, readOne(t, tree{"a.rar": tree{"a.go": long}.rar(0)}).Files[0].Text, long)
}

func TestWhatCannotBeOpenedIsNeverAZero(t *testing.T) {
	const rarEncrypted = 0x04
	wideXz := []byte(fixture(t, "class.tar.xz"))
	wideXz[12+strings.Index(string(wideXz[12:]), "\x21\x01")+2] = 40
	wideZstd := "\x28\xb5\x2f\xfd\x00\xf8\x01\x00\x00"
	for name, c := range map[string]struct{ archive, want string }{
		"a.zip":       {rawZip(t, zip.FileHeader{Name: "a.go", Flags: 1, UncompressedSize64: 3}, "abc"), errPassword.En},
		"a.7z":        {fixture(t, "password.7z"), errPassword.En},
		"hidden.7z":   {fixture(t, "hidden.7z"), errPassword.En},
		"a.rar":       {pair.rar(rarEncrypted), errPassword.En},
		"a.ace":       {"\x00\x01", errFormat.En},
		"a.7z.001":    {fixture(t, "class.7z")[:100], errDamaged.En},
		"cabinet":     {"MSCF\x00\x00\x00\x00", errFormat.En},
		"empty.zip":   {"", errDamaged.En},
		"empty.tar":   {"", errDamaged.En},
		"empty.zst":   {"", errDamaged.En},
		"text.tar.gz": {"Sign in to download this file.", errDamaged.En},
		"changed.rar": {strings.Replace(pair.rar(0), "return 1", "return 2", 1), errDamaged.En},
		"link.tar":    {tree{"a.go": linkMark + "/etc/passwd"}.tar(t), errSpecial.En},
		"wide.xz":     {string(wideXz), errDictionary.En},
		"wide.zst":    {wideZstd, errDictionary.En},
		"wide.7z":     {sevenZipOf("\x01\x04\x07\x0b\x01\x00\x01\x21\x21\x01\x28\x0c\x01\x00\x00\x00"), errDictionary.En},
		"many.7z":     {sevenZipOf("\x01\x05\xf0\xff\xff\xff\xff\x00\x00"), errIndexTooLarge.En},
		"panic.7z":    {sevenZipOf("\x01\x05\x01\x00\x00"), errDamaged.En},
	} {
		t.Run(name, func(t *testing.T) {
			wantMention(t, readOne(t, tree{name: c.archive}).Unreadable.En, c.want)

			s := readOne(t, tree{name: c.archive, "b.go": partB})
			wantEqual(t, outline(s), "s: b.go")
			wantMention(t, s.Doubt.En, c.want)
		})
	}
}

// sevenZipOf returns a 7z that is nothing but a header.
func sevenZipOf(header string) string {
	le := binary.LittleEndian
	start := le.AppendUint32(le.AppendUint64(make([]byte, 8), uint64(len(header))), crc32.ChecksumIEEE([]byte(header)))
	return string(le.AppendUint32([]byte("7z\xbc\xaf\x27\x1c\x00\x04"), crc32.ChecksumIEEE(start))) + string(start) + header
}

func TestLimitsOfArchivesReadInOrder(t *testing.T) {
	defer func(usual archiveLimits) { studentLimits = usual }(studentLimits)
	studentLimits = archiveLimits{index: 1000, entries: 5, stream: 2 << 20, memory: 1 << 20}
	zeros := func(size int) string { return strings.Repeat("\x00", size) }
	for name, c := range map[string]struct{ archive, want string }{
		"bomb.tgz":  {gzipped(t, tree{"a.go": answer, "zeros": zeros(3 << 20)}.tar(t)), "limit of 2 MiB"},
		"bomb.gz":   {gzipped(t, zeros(3<<20)), "limit of 2 MiB"},
		"bomb.rar":  {tree{"a.go": answer, "zeros": zeros(3 << 20)}.rar(0), "limit of 2 MiB"},
		"inner.tar": {tree{"a.zip": "PK\x03\x04" + zeros(1<<20)}.tar(t), "limit of 1 MiB"},
		"many.tar":  {tree{"a": "", "b": "", "c": "", "d": "", "e": "", "f": ""}.tar(t), errIndexTooLarge.En},
		"names.rar": {tree{strings.Repeat("n", 1001): ""}.rar(0), errIndexTooLarge.En},
	} {
		t.Run(name, func(t *testing.T) { wantMention(t, readOne(t, tree{name: c.archive}).Unreadable.En, c.want) })
	}
}

func readInMemory(name, archive string) Submission {
	return plainEntry(inMemory([]byte(archive)).named(name)).Read()
}

func TestDamageNeverChangesTheCode(t *testing.T) {
	for name, archive := range pairInEveryFormat(t) {
		if name == "x.tar" { // a plain tar has no checksum
			continue
		}
		for i := range len(archive) {
			flipped := []byte(archive)
			flipped[i] ^= 0x10
			for how, damaged := range map[string]string{"cut": archive[:i], "changed": string(flipped)} {
				s := readInMemory(name, damaged)
				if s.Unreadable.En == "" && (len(s.Files) == 0 || slices.ContainsFunc(s.Files, func(f File) bool { return f.Text != answer })) {
					t.Errorf("%s, %s at byte %d, reads as %s", name, how, i, outline(s))
				}
			}
		}
	}
}

func FuzzArchives(f *testing.F) {
	for _, archive := range pairInEveryFormat(f) {
		f.Add(archive)
	}
	f.Fuzz(func(t *testing.T, archive string) {
		for _, file := range readInMemory("a.tar", archive).Files {
			if !fs.ValidPath(file.Name) {
				t.Errorf("bad file name %q", file.Name)
			}
		}
	})
}
