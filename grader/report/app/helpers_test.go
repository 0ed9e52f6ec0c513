package app_test

import (
	"archive/zip"
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/bareme/bareme/grader/result"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

var scratch string

func TestMain(m *testing.M) {
	scratch = must(os.MkdirTemp("", "bareme-app-"))
	m.Run()
	_ = os.RemoveAll(scratch)
}

var binary = sync.OnceValue(func() string {
	path := filepath.Join(scratch, "bareme.exe")
	if out, err := exec.Command("go", "build", "-o", path, "../../../cmd/bareme").CombinedOutput(); err != nil {
		panic(fmt.Sprintf("%v: %s", err, out))
	}
	return path
})

// A computer is a teacher's home folder, which holds the files of testdata/school.txtar.
type computer struct {
	testing.TB
	home string
}

func newComputer(t testing.TB) computer {
	c := computer{t, t.TempDir()}
	for _, file := range must(txtar.ParseFile("testdata/school.txtar")).Files {
		c.write(file.Name, string(file.Data))
	}
	return c
}

func (c computer) path(name string) string { return filepath.Join(c.home, filepath.FromSlash(name)) }

func (c computer) read(name string) string { return string(must(os.ReadFile(c.path(name)))) }

func (c computer) write(name, text string) {
	if err := os.MkdirAll(filepath.Dir(c.path(name)), 0o700); err != nil {
		c.Fatal(err)
	}
	if err := os.WriteFile(c.path(name), []byte(text), 0o600); err != nil {
		c.Fatal(err)
	}
}

// zip packs a folder, and returns the archive's path.
func (c computer) zip(folder string) string {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	if err := archive.AddFS(os.DirFS(c.path(folder))); err != nil || archive.Close() != nil {
		c.Fatal("zipping:", err)
	}
	c.write(folder+".zip", packed.String())
	return c.path(folder + ".zip")
}

func (c computer) command(args ...string) *exec.Cmd {
	cmd := exec.Command(binary(), append(args, "--lang", "en")...)
	cmd.Dir, cmd.Stderr = c.home, os.Stderr
	cmd.Env = []string{"PATH=" + c.path("bin"), "SystemRoot=" + os.Getenv("SystemRoot")}
	for _, name := range []string{"HOME", "USERPROFILE", "AppData", "LocalAppData"} {
		cmd.Env = append(cmd.Env, name+"="+c.home)
	}
	return cmd
}

// grade runs that command with a folder of reports, and returns each student's score as "name=score".
func (c computer) grade(folder string, args ...string) string {
	c.Helper()
	cmd := c.command(append([]string{"grade", "--out", folder}, args...)...)
	cmd.Stderr = nil
	if out, err := cmd.CombinedOutput(); err != nil {
		c.Fatalf("%v: %s", err, out)
	}
	return c.scores(folder)
}

// scores returns those of a folder's reports. A "?" follows one with pending points.
func (c computer) scores(folder string) string {
	var results result.Results
	if err := json.Unmarshal([]byte(c.read(folder+"/results.json")), &results); err != nil {
		c.Fatal(err)
	}
	var scores []string
	for _, s := range results.Students {
		scores = append(scores, fmt.Sprintf("%s=%v%s", strings.Fields(s.Name)[0], s.Score, strings.Repeat("?", min(1, int(s.Pending)))))
	}
	return strings.Join(scores, " ")
}

// A running is the app's process.
type running struct {
	*exec.Cmd
	address string
}

func (c computer) open(args ...string) running {
	cmd := c.command(append([]string{"open"}, args...)...)
	out := must(cmd.StdoutPipe())
	if err := cmd.Start(); err != nil {
		c.Fatal(err)
	}
	c.Cleanup(func() {
		_ = cmd.Process.Kill() // it may have quit
		_ = cmd.Wait()
	})
	return running{cmd, strings.TrimSpace(must(bufio.NewReader(out).ReadString('\n')))}
}

// ask returns the status and the body of a reply.
func ask(r *http.Request) (int, string) {
	reply := must((&http.Transport{DisableKeepAlives: true}).RoundTrip(r))
	defer func() { _ = reply.Body.Close() }()
	return reply.StatusCode, string(must(io.ReadAll(reply.Body)))
}

func get(address string) (int, string) { return ask(must(http.NewRequest("GET", address, nil))) }

func posting(address string, form url.Values) *http.Request {
	r := must(http.NewRequest("POST", address, strings.NewReader(form.Encode())))
	r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	return r
}

func same(t testing.TB, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func holds(t testing.TB, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("no %q in: %.3000s", part, text)
		}
	}
}
