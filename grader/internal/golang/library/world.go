package library

import (
	"io/fs"
	"path"
	"reflect"
	"strings"
	"unsafe"

	"github.com/bareme/bareme/grader/internal/golang/machine"
	"github.com/bareme/bareme/grader/internal/world"
	"github.com/bareme/bareme/grader/internal/world/syscall"
)

// worldPath is the path by which the stand-ins import package world, and one another.
const worldPath = "github.com/bareme/bareme/grader/internal/world"

// standIns gives the folder, under package world, of each package that is lowered from there.
var standIns = map[string]string{
	"bareme/syscall": "syscall", "bareme/tree": "tree", "crypto/rand": "rand", "embed": "embed", "flag": "flag",
	"io/ioutil": "ioutil", "log": "log", "os": "os", "path/filepath": "filepath",
	"testing": "testing", "testing/fstest": "fstest", "testing/iotest": "iotest", "testing/quick": "quick",
}

// canonical returns the path that a package has in the library.
func canonical(pkgPath string) string {
	if pkgPath == worldPath {
		return "bareme/world"
	}
	if under, ok := strings.CutPrefix(pkgPath, worldPath+"/"); ok {
		for name, folder := range standIns {
			if under == folder {
				return name
			}
		}
	}
	return pkgPath
}

// folderOf returns where the source of a package is.
func folderOf(pkgPath string) (fs.FS, string) {
	if folder, ok := standIns[pkgPath]; ok {
		return world.Sources, folder
	}
	return sources, "_src/" + pkgPath
}

// worldFunc returns a native of package bareme/world, or nil. A method is named as go/ssa names it.
func worldFunc(name string) any {
	if f := orderedFunc(name); f != nil {
		return f
	}
	for _, t := range []reflect.Type{
		reflect.TypeFor[*world.World](), reflect.TypeFor[*world.Flags](), reflect.TypeFor[*world.Test](), reflect.TypeFor[*world.Remark](),
	} {
		if short, ok := strings.CutPrefix(name, "(*bareme/world."+t.Elem().Name()+")."); ok {
			if method, found := t.MethodByName(short); found {
				return method.Func.Interface()
			}
		}
	}
	switch name {
	case "bareme/world.Apply":
		return apply
	case "bareme/world.Blank":
		return blank
	case "bareme/world.Caller":
		return caller
	case "runtime.Caller":
		return runtimeCaller
	case "bareme/world.Current":
		return (*machine.Machine).World
	case "bareme/world.Expand":
		return world.Expand
	case "bareme/world.NewFlags":
		return world.NewFlags
	}
	return nil
}

// orderedFunc returns the natives through which goroutines may synchronise. As with Go's own
// race detector, every read of a file comes after every earlier write or close.
func orderedFunc(name string) any {
	switch name {
	case "(*bareme/world.World).Read":
		return func(m *machine.Machine, w *world.World, fd int, p []byte, offset int64) (int, syscall.Errno) {
			defer m.Acquire(unsafe.Pointer(w))
			return w.Read(fd, p, offset)
		}
	case "(*bareme/world.World).Write":
		return func(m *machine.Machine, w *world.World, fd int, p []byte, offset int64) syscall.Errno {
			m.Release(unsafe.Pointer(w))
			return w.Write(fd, p, offset)
		}
	case "(*bareme/world.World).Close":
		return func(m *machine.Machine, w *world.World, fd int) syscall.Errno {
			m.Release(unsafe.Pointer(w))
			return w.Close(fd)
		}
	}
	return nil
}

func apply(m *machine.Machine, f machine.Iface, args []machine.Iface) (called bool) {
	if f.T == 0 {
		return false
	}
	callee := m.Unbox(f)
	t := callee.Type
	if t.Kind != reflect.Func || len(t.Params) != len(args) || len(t.Results) > 0 {
		return false
	}
	values := make([]machine.Ref, len(args))
	for i, arg := range args {
		if values[i] = m.Unbox(arg); !fits(values[i].Type, t.Params[i]) {
			return false
		}
	}
	m.CallFunc(callee, values)
	return true
}

// fits reports whether two types are the same. A []byte that the host has boxed has a type of its own.
func fits(arg, param *machine.Type) bool {
	return arg == param || arg != nil && arg.Host != nil && arg.Host == param.Repr && arg.Name == param.Name
}

func blank(m *machine.Machine, v machine.Iface) machine.Iface {
	zero := machine.NewRef(m.Unbox(v).Type)
	if zero.Type.Kind == reflect.Pointer {
		zero.Value().SetPointer(machine.NewRef(zero.Type.Elem).Ptr)
	}
	return m.Box(zero)
}

// caller knows only the innermost of the program's calls.
func caller(m *machine.Machine, above int) (file string, line int) {
	if above != 0 {
		m.Decline("log.Output")
	}
	at := m.Caller()
	return path.Base(at.Filename), at.Line
}

// runtimeCaller gives the file's path in the case's world. The line stands for the program counter.
func runtimeCaller(m *machine.Machine, skip int) (pc uintptr, file string, line int, ok bool) {
	at := m.CallerAbove(skip)
	return uintptr(at.Line), path.Join(world.Home, at.Filename), at.Line, true
}
