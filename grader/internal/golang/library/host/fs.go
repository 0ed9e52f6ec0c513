package host

import (
	"io/fs"
	"reflect"

	"github.com/bareme/bareme/grader/internal/golang/machine"
)

func fileSystemExtensions() []reflect.Type {
	return []reflect.Type{
		reflect.TypeFor[fs.ReadDirFS](), reflect.TypeFor[fs.ReadDirFile](), reflect.TypeFor[fs.ReadFileFS](), reflect.TypeFor[fs.StatFS](),
	}
}

// A fileSystem is an fs.FS of the program's. It has the methods that package fs looks
// for. Where the program's value lacks one, package fs is asked to do without it.
type fileSystem struct {
	machine.Object
	fs.FS
}

func adaptFileSystem(o machine.Object) fs.FS {
	plain, _ := as[fs.FS](o)
	return fileSystem{o, plain}
}

// extended returns the file system as an I if it is one, or else with Open alone.
func extended[I fs.FS](f fileSystem) fs.FS {
	if richer, ok := as[I](f.Object); ok {
		return richer
	}
	return f.FS
}

func (f fileSystem) ReadDir(name string) ([]fs.DirEntry, error) {
	return fs.ReadDir(extended[fs.ReadDirFS](f), name)
}

func (f fileSystem) ReadFile(name string) ([]byte, error) {
	return fs.ReadFile(extended[fs.ReadFileFS](f), name)
}

func (f fileSystem) Stat(name string) (fs.FileInfo, error) {
	return fs.Stat(extended[fs.StatFS](f), name)
}
