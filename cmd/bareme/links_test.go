package main

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	codeBlock    = regexp.MustCompile("(?ms)^```.*?^```")
	codeSpan     = regexp.MustCompile("`[^`\n]*`")
	markdownLink = regexp.MustCompile(`\]\(([^):\s]+)\)`)
	heading      = regexp.MustCompile(`(?m)^#+ (.*)`)
	notInAnchor  = regexp.MustCompile(`[^\pL\pN _-]`)
	pageInCode   = regexp.MustCompile(`[^.\w](docs/[\w/-]+\.md(?:#[\w-]+)?)`)
)

// anchors returns the names by which a link can reach the headings of a page.
func anchors(page []byte) []string {
	var names []string
	for _, title := range heading.FindAllSubmatch(codeBlock.ReplaceAll(page, nil), -1) {
		name := notInAnchor.ReplaceAllString(strings.ToLower(string(title[1])), "")
		names = append(names, strings.ReplaceAll(name, " ", "-"))
	}
	return names
}

// linksOf returns what a file points to, as paths from the top of the project:
// the relative links of a page of the manual, or the pages that any other file names.
func linksOf(name string, text []byte) []string {
	var links []string
	if name != "README.md" && !strings.HasPrefix(name, "docs/") {
		for _, match := range pageInCode.FindAllSubmatch(text, -1) {
			links = append(links, string(match[1]))
		}
		return links
	}
	prose := codeSpan.ReplaceAll(codeBlock.ReplaceAll(text, nil), nil)
	for _, match := range markdownLink.FindAllSubmatch(prose, -1) {
		link := string(match[1])
		if strings.HasPrefix(link, "#") {
			link = path.Base(name) + link
		}
		links = append(links, path.Join(path.Dir(name), link))
	}
	return links
}

func TestEveryLinkToTheManualLeadsSomewhere(t *testing.T) {
	t.Parallel()
	project := os.DirFS("../..")
	followed := 0
	err := fs.WalkDir(project, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && (name == ".git" || name == "dist"):
			return fs.SkipDir
		case !slices.Contains([]string{".md", ".go", ".html", ".js", ".yaml"}, path.Ext(name)) && path.Dir(name) != ".ci":
			return nil
		}
		text, err := fs.ReadFile(project, name)
		for _, link := range linksOf(name, text) {
			followed++
			file, anchor, _ := strings.Cut(link, "#")
			if _, err := fs.Stat(project, file); err != nil {
				t.Errorf("%s: there is no %s", name, file)
			} else if page, _ := fs.ReadFile(project, file); anchor != "" && !slices.Contains(anchors(page), anchor) {
				t.Errorf("%s: %s has no heading #%s", name, file, anchor)
			}
		}
		return err
	})
	if err != nil || followed == 0 {
		t.Fatalf("followed %d links: %v", followed, err)
	}
}
