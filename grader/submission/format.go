package submission

import (
	"bytes"
	"cmp"
)

// A format is a way of packing or compressing files.
type format uint8

const (
	noFormat format = iota
	zipFormat
	tarFormat
	gzipFormat
	bzip2Format
	xzFormat
	zstdFormat
	sevenZipFormat
	rarFormat
	foreignFormat // an archive that cannot be opened
)

// formatOf trusts a file's first bytes before its name, since students rename archives.
func formatOf(name string, head []byte) format {
	return cmp.Or(formatBySignature(head), formatByExtension(name))
}

func formatByExtension(name string) format {
	switch extension(name) {
	case ".zip":
		return zipFormat
	case ".tar":
		return tarFormat
	case ".gz", ".tgz":
		return gzipFormat
	case ".bz2", ".tbz", ".tbz2":
		return bzip2Format
	case ".xz", ".txz":
		return xzFormat
	case ".zst", ".tzst":
		return zstdFormat
	case ".7z":
		return sevenZipFormat
	case ".rar":
		return rarFormat
	case ".001", ".aar", ".ace", ".age", ".alz", ".arc", ".arj", ".br", ".bundle", ".cab", ".cpio", ".dmg", ".egg", ".gpg",
		".iso", ".lha", ".lz", ".lz4", ".lzh", ".lzma", ".lzo", ".pea", ".sit", ".sitx", ".tlz", ".wim", ".xar",
		".z", ".z01", ".zipx", ".zpaq":
		return foreignFormat
	}
	return noFormat
}

var formatSignatures = []struct {
	offset int
	bytes  string
	format format
}{
	{257, "ustar\x00", tarFormat}, {257, "ustar  \x00", tarFormat}, // first, since a tar starts with a name
	{0, "PK\x03\x04", zipFormat}, {0, "PK\x05\x06", zipFormat},
	{0, "\x1f\x8b", gzipFormat}, {4, "1AY&SY", bzip2Format}, {0, "\xfd7zXZ\x00", xzFormat}, {0, "\x28\xb5\x2f\xfd", zstdFormat},
	{0, "7z\xbc\xaf", sevenZipFormat}, {0, "Rar!\x1a", rarFormat},
	{0, "MSCF\x00", foreignFormat}, {0, "LZIP\x01", foreignFormat}, {0, "\x04\x22\x4d\x18", foreignFormat},
	{0, "\x1f\x9d", foreignFormat}, {0, "xar!\x00", foreignFormat}, {7, "**ACE**", foreignFormat},
}

func formatBySignature(head []byte) format {
	for _, s := range formatSignatures {
		if len(head) > s.offset && bytes.HasPrefix(head[s.offset:], []byte(s.bytes)) {
			return s.format
		}
	}
	return noFormat
}
