// Package log stands in for Go's own, with the case's clock, standard error and exit.
package log

import (
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/bareme/bareme/grader/internal/world"
	"github.com/bareme/bareme/grader/internal/world/os"
)

// The flags that say what comes before each message.
const (
	Ldate = 1 << iota
	Ltime
	Lmicroseconds
	Llongfile
	Lshortfile
	LUTC
	Lmsgprefix
	LstdFlags = Ldate | Ltime
)

type Logger struct {
	writing world.Mutex
	out     io.Writer
	prefix  string
	flags   int
}

func New(out io.Writer, prefix string, flag int) *Logger {
	return &Logger{out: out, prefix: prefix, flags: flag}
}

func (l *Logger) Flags() int              { return l.flags }
func (l *Logger) Prefix() string          { return l.prefix }
func (l *Logger) Writer() io.Writer       { return l.out }
func (l *Logger) SetFlags(flag int)       { l.flags = flag }
func (l *Logger) SetPrefix(prefix string) { l.prefix = prefix }
func (l *Logger) SetOutput(w io.Writer)   { l.out = w }

// The header is made before the message, whose String methods would move the line that it gives.

func (l *Logger) Print(v ...any)                 { _ = l.write(l.header(0), fmt.Sprint(v...)) }
func (l *Logger) Println(v ...any)               { _ = l.write(l.header(0), fmt.Sprintln(v...)) }
func (l *Logger) Printf(format string, v ...any) { _ = l.write(l.header(0), fmt.Sprintf(format, v...)) }
func (l *Logger) Fatal(v ...any)                 { l.exit(l.header(0), fmt.Sprint(v...)) }
func (l *Logger) Fatalln(v ...any)               { l.exit(l.header(0), fmt.Sprintln(v...)) }
func (l *Logger) Fatalf(format string, v ...any) { l.exit(l.header(0), fmt.Sprintf(format, v...)) }
func (l *Logger) Panic(v ...any)                 { l.raise(l.header(0), fmt.Sprint(v...)) }
func (l *Logger) Panicln(v ...any)               { l.raise(l.header(0), fmt.Sprintln(v...)) }
func (l *Logger) Panicf(format string, v ...any) { l.raise(l.header(0), fmt.Sprintf(format, v...)) }

func (l *Logger) Output(calldepth int, s string) error { return l.write(l.header(calldepth-1), s) }

func (l *Logger) exit(header, message string) {
	_ = l.write(header, message)
	os.Exit(1)
}

func (l *Logger) raise(header, message string) {
	_ = l.write(header, message)
	panic(message)
}

func (l *Logger) write(header, message string) error {
	line := header + message
	if !strings.HasSuffix(line, "\n") {
		line += "\n"
	}
	l.writing.Lock()
	defer l.writing.Unlock()
	_, err := l.out.Write([]byte(line))
	return err
}

// header returns what comes before a message that is logged some calls above the program's innermost.
func (l *Logger) header(above int) string {
	if l.flags&Lmsgprefix != 0 {
		return l.when() + l.where(above) + l.prefix
	}
	return l.prefix + l.when() + l.where(above)
}

func (l *Logger) when() string {
	layout := ""
	if l.flags&Ldate != 0 {
		layout = "2006/01/02 "
	}
	switch {
	case l.flags&Lmicroseconds != 0:
		layout += "15:04:05.000000 "
	case l.flags&Ltime != 0:
		layout += "15:04:05 "
	case layout == "":
		return ""
	}
	now := world.Now()
	if l.flags&LUTC != 0 {
		now = now.UTC()
	}
	return now.Format(layout)
}

func (l *Logger) where(above int) string {
	if l.flags&(Lshortfile|Llongfile) == 0 {
		return ""
	}
	file, line := world.Caller(above)
	switch {
	case line == 0:
		file = "???"
	case l.flags&Lshortfile == 0:
		file = world.Home + "/" + file
	}
	return file + ":" + strconv.Itoa(line) + ": "
}

var std *Logger

func init() { world.AtStart(func() { std = New(os.Stderr, "", LstdFlags) }) }

func Default() *Logger                     { return std }
func Flags() int                           { return std.Flags() }
func Prefix() string                       { return std.Prefix() }
func Writer() io.Writer                    { return std.Writer() }
func SetFlags(flag int)                    { std.SetFlags(flag) }
func SetPrefix(prefix string)              { std.SetPrefix(prefix) }
func SetOutput(w io.Writer)                { std.SetOutput(w) }
func Output(calldepth int, s string) error { return std.Output(calldepth, s) }
func Print(v ...any)                       { std.Print(v...) }
func Println(v ...any)                     { std.Println(v...) }
func Printf(format string, v ...any)       { std.Printf(format, v...) }
func Fatal(v ...any)                       { std.Fatal(v...) }
func Fatalln(v ...any)                     { std.Fatalln(v...) }
func Fatalf(format string, v ...any)       { std.Fatalf(format, v...) }
func Panic(v ...any)                       { std.Panic(v...) }
func Panicln(v ...any)                     { std.Panicln(v...) }
func Panicf(format string, v ...any)       { std.Panicf(format, v...) }
