package main

// ours is the path under which our own packages are.
const ours = "github.com/bareme/bareme/grader/internal/"

// A binding says what an import path stands for.
type binding struct {
	path string
	// only lists the members that are taken from the real package. Nil means all of them.
	only []string
	// without lists members, or methods as "Type.Method", that are not offered.
	without []string
	// own is a package of ours, whose exported members replace or add to the real ones. It
	// must have the real one's name. Its functions may take the machine first, and
	// have a machine.Iface wherever a program has an any.
	own string
}

var bindings = []binding{
	{path: "bufio"},
	{path: "bytes"},
	{path: "crypto/md5"},
	{path: "crypto/sha1"},
	{path: "crypto/sha256"},
	{path: "encoding/base64"},
	{path: "encoding/binary", own: "golang/library/binary", without: []string{"NativeEndian"}},
	{path: "encoding/csv"},
	{path: "encoding/hex"},
	{path: "encoding/json", own: "golang/library/json", without: []string{"UnmarshalFieldError", "UnsupportedValueError"}},
	{path: "fmt", only: []string{"Formatter", "GoStringer", "ScanState", "Scanner", "State", "Stringer"}},
	{path: "hash"},
	{path: "hash/crc32"},
	{path: "hash/fnv"},
	{path: "io", without: []string{"Pipe", "PipeReader", "PipeWriter"}},
	{path: "io/fs"},
	{path: "math"},
	{path: "math/big", without: []string{"Int.ModSqrt"}},
	{path: "math/bits"},
	{path: "math/cmplx"},
	{path: "math/rand"},
	{path: "math/rand/v2"},
	{path: "path"},
	{path: "reflect", own: "golang/library/reflect", without: []string{"Describe", "Held"}, only: []string{
		"Kind", "StructField", "StructTag", "Invalid", "Bool", "Int", "Int8", "Int16", "Int32", "Int64",
		"Uint", "Uint8", "Uint16", "Uint32", "Uint64", "Uintptr", "Float32", "Float64", "Complex64", "Complex128",
		"Array", "Chan", "Func", "Interface", "Map", "Pointer", "Ptr", "Slice", "String", "Struct", "UnsafePointer",
	}},
	{path: "regexp"},
	{path: "sort"},
	{path: "strconv"},
	{path: "strings"},
	{path: "text/tabwriter"},
	{path: "time", without: []string{
		"After", "AfterFunc", "NewTicker", "NewTimer", "Tick", "Ticker", "Timer", "LoadLocation", "LoadLocationFromTZData",
	}},
	{path: "unicode"},
	{path: "unicode/utf16"},
	{path: "unicode/utf8"},
}
