package app_test

import (
	"bufio"
	"bytes"
	"fmt"
	"mime/multipart"
	"net"
	"net/http"
	"net/url"
	"os"
	"runtime"
	"strings"
	"testing"
	"time"
)

func TestOnlyTheTeacherGetsIn(t *testing.T) {
	t.Parallel()
	c := newComputer(t)
	address := c.open("--no-browser").address
	u := must(url.Parse(address))
	origin := "http://" + u.Host
	if status, _ := get(address); status != http.StatusOK || u.Hostname() != "127.0.0.1" {
		t.Fatalf("%s gives %d", address, status)
	}
	for name, spoil := range map[string]func(*http.Request){
		"no token":       func(r *http.Request) { r.URL.Path = strings.Replace(r.URL.Path, u.Path, "/", 1) },
		"another token":  func(r *http.Request) { r.URL.Path = strings.ToLower(r.URL.Path) },
		"a foreign host": func(r *http.Request) { r.Host = "school.example:" + u.Port() },
		"a foreign site": func(r *http.Request) { r.Header.Set("Origin", "http://school.example") },
		"another port":   func(r *http.Request) { r.Header.Set("Origin", origin+"0") },
		"no site at all": func(r *http.Request) { r.Header.Set("Origin", "null") },
	} {
		for _, r := range []*http.Request{must(http.NewRequest("GET", address, nil)), must(http.NewRequest("GET", address+"app.js", nil)), posting(address+"quit", nil)} {
			spoil(r)
			if status, body := ask(r); status != http.StatusForbidden || strings.Contains(body, u.Path) {
				t.Errorf("%s: %s %s gives %d: %s", name, r.Method, r.URL, status, body)
			}
		}
	}
	if status, _ := get(address + "quit"); status == http.StatusOK {
		t.Error("a GET makes a change")
	}
}

func TestTheBrowserIsGivenAnAddressThatWorksOnce(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the browser is not started by a command there")
	}
	t.Parallel()
	c := newComputer(t)
	for _, opener := range []string{"bin/xdg-open", "bin/open"} {
		c.write(opener, "#!/bin/sh\necho \"$1\" > opened\n")
		if err := os.Chmod(c.path(opener), 0o700); err != nil {
			t.Fatal(err)
		}
	}
	c.write("opened", "")
	address := c.open().address
	for start := time.Now(); c.read("opened") == "" && time.Since(start) < time.Minute; {
		time.Sleep(10 * time.Millisecond)
	}
	invitation, token := strings.TrimSpace(c.read("opened")), must(url.Parse(address)).Path
	first, body := get(invitation)
	if second, _ := get(invitation); strings.Contains(invitation, token) || first != http.StatusSeeOther || second != http.StatusForbidden {
		t.Errorf("%s gives %d, then %d", invitation, first, second)
	}
	holds(t, body, token)
}

func TestUploadsPastTheLimitsAreRefused(t *testing.T) {
	t.Parallel()
	c := newComputer(t)
	address := c.open("notes", "--no-browser").address + "new"
	upload := func(fields int, names ...string) string {
		var body bytes.Buffer
		form := multipart.NewWriter(&body)
		for _, name := range names {
			fmt.Fprint(must(form.CreateFormFile("work", url.PathEscape(name))), "package main")
		}
		for range fields {
			must(form.CreateFormField("note"))
		}
		_ = form.Close() // nothing fails in memory
		r := must(http.NewRequest("POST", address, &body))
		r.Header.Set("Content-Type", form.FormDataContentType())
		return fmt.Sprint(ask(r))
	}
	holds(t, upload(0, "../a.go"), "400", "cannot be the name of a file")
	holds(t, upload(0, "a.go", "a.go"), "400", "Two files are called a.go")
	holds(t, upload(50_000, "a.go"), "413", "more than the 50000 files")

	u := must(url.Parse(address))
	connection := must(net.Dial("tcp", u.Host))
	defer func() { _ = connection.Close() }()
	fmt.Fprintf(connection, "POST %s HTTP/1.1\r\nHost: %s\r\nContent-Type: multipart/form-data; boundary=b\r\nContent-Length: %d\r\n\r\n", u.Path, u.Host, int64(2<<30))
	reply := must(http.ReadResponse(bufio.NewReader(connection), nil))
	holds(t, reply.Status+must(bufio.NewReader(reply.Body).ReadString('\n')), "413", "more than the 1 GiB")
	if _, err := os.Stat(c.path("notes")); err == nil {
		t.Error("a folder was left behind")
	}
}
