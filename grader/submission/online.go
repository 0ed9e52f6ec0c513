package submission

import (
	"path"
	"strings"

	"golang.org/x/net/html"
)

// onlineText names the page in which a platform saves what was typed in its editor.
const onlineText = "onlinetext.html"

func isOnlineText(name string) bool { return path.Base(name) == onlineText }

func isPage(name string) bool { return extension(name) == ".html" || extension(name) == ".htm" }

// asOnlineText gives the name onlineText to the page n, or to the pages in the
// folder n. Moodle names that page in the teacher's language.
func asOnlineText(n node) node {
	rename := func(n node) node {
		if n.isFile() && isPage(n.name) {
			n.name = onlineText
		}
		return n
	}
	if !n.isFolder() {
		return rename(n)
	}
	return node{name: n.name, list: func() ([]node, error) {
		nodes, err := n.list()
		for i := range nodes {
			nodes[i] = rename(nodes[i])
		}
		return nodes, err
	}}
}

// pageText returns the lines that the student saw in the platform's editor.
func pageText(page string) string {
	var text strings.Builder
	lineStart, hidden, preformatted := true, false, false
	write := func(s string) {
		if s != "" {
			text.WriteString(s)
			lineStart = strings.HasSuffix(s, "\n")
		}
	}
	// In a page without line markup, only its own line ends can separate statements.
	lower := strings.ToLower(page)
	marksLines := strings.Contains(lower, "<br") || strings.Count(lower, "<p")+strings.Count(lower, "<div") > 1
	tokens := html.NewTokenizer(strings.NewReader(page))
	for tokens.Next() != html.ErrorToken {
		token := tokens.Token()
		if token.Type == html.TextToken {
			content := token.Data
			if marksLines && !preformatted && (lineStart || strings.TrimSpace(content) == "") {
				content = strings.TrimLeft(content, "\n")
			}
			if !hidden {
				write(strings.ReplaceAll(content, "\u00a0", " "))
			}
			continue
		}
		switch token.Data {
		case "title", "style", "script":
			hidden = token.Type == html.StartTagToken
		case "br":
			write("\n")
		case "pre":
			preformatted = token.Type == html.StartTagToken
			fallthrough
		case "p", "div", "li", "tr", "h1", "h2", "h3", "h4", "h5", "h6":
			if !lineStart {
				write("\n")
			}
		}
	}
	return unifyLineEnds(text.String())
}
