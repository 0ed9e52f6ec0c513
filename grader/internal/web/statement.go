package web

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"fmt"
	"html/template"
	"io/fs"
	"net/url"
	"path"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/bareme/bareme/grader/internal/exercise"
)

// render turns a statement's Markdown into HTML. Raw HTML stays text, but for comments, which
// are left out. A picture is shown if it is among the files, since the page loads nothing.
func render(statement string, files fs.FS) template.HTML {
	markdown := goldmark.New(
		// The policy forbids a style attribute, which is the usual way to align a column.
		goldmark.WithExtensions(extension.NewTable(extension.WithTableCellAlignMethod(extension.TableCellAlignAttribute)), extension.Strikethrough),
		goldmark.WithRendererOptions(renderer.WithNodeRenderers(util.Prioritized(cautious{files}, 0))),
	)
	var out bytes.Buffer
	_ = markdown.Convert([]byte(statement), &out) // only the writer could fail
	return template.HTML(out.String())
}

// cautious renders the nodes that could run code or make a request.
type cautious struct{ files fs.FS }

func (c cautious) RegisterFuncs(r renderer.NodeRendererFuncRegisterer) {
	r.Register(ast.KindHTMLBlock, writeHTMLBlock)
	r.Register(ast.KindRawHTML, writeRawHTML)
	r.Register(ast.KindImage, c.writeImage)
	r.Register(ast.KindLink, writeLink)
	r.Register(ast.KindAutoLink, writeAutoLink)
}

// asText escapes raw HTML, without its comments.
func asText(raw []byte) string {
	var kept strings.Builder
	for rest := string(raw); rest != ""; {
		before, comment, _ := strings.Cut(rest, "<!--")
		kept.WriteString(before)
		_, rest, _ = strings.Cut(comment, "-->")
	}
	return template.HTMLEscapeString(strings.TrimSpace(kept.String()))
}

func writeHTMLBlock(w util.BufWriter, source []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
	block := node.(*ast.HTMLBlock)
	lines := text.NewSegments()
	if lines.AppendAll(block.Lines().Sliced(0, block.Lines().Len())); block.HasClosure() {
		lines.Append(block.ClosureLine)
	}
	if shown := asText(lines.Value(source)); entering && shown != "" {
		fmt.Fprintf(w, "<p class=\"text\">%s</p>\n", shown)
	}
	return ast.WalkContinue, nil
}

func writeRawHTML(w util.BufWriter, source []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
	if entering {
		fmt.Fprint(w, asText(node.(*ast.RawHTML).Segments.Value(source)))
	}
	return ast.WalkSkipChildren, nil
}

// openLink starts a link that leaves the page open. It has no address unless that is on the web.
func openLink(w util.BufWriter, address string) {
	if u, err := url.Parse(address); err == nil && (u.Scheme == "https" || u.Scheme == "http" || u.Scheme == "mailto") {
		fmt.Fprintf(w, `<a href="%s" target="_blank" rel="noreferrer">`, template.HTMLEscapeString(address))
	} else {
		fmt.Fprint(w, "<a>")
	}
}

func writeLink(w util.BufWriter, _ []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
	if entering {
		openLink(w, string(util.URLEscape(node.(*ast.Link).Destination, true)))
	} else {
		fmt.Fprint(w, "</a>")
	}
	return ast.WalkContinue, nil
}

func writeAutoLink(w util.BufWriter, source []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
	if link := node.(*ast.AutoLink); entering {
		openLink(w, string(link.URL(source)))
		fmt.Fprint(w, template.HTMLEscapeString(string(link.Label(source))), "</a>")
	}
	return ast.WalkContinue, nil
}

// writeImage writes a picture that is not among the files as a link.
func (c cautious) writeImage(w util.BufWriter, source []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
	if !entering {
		return ast.WalkContinue, nil
	}
	address, label := string(node.(*ast.Image).Destination), ""
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		if words, ok := child.(*ast.Text); ok {
			label += string(words.Value(source))
		}
	}
	name, _ := url.PathUnescape(address) // "" is no file
	data, err := fs.ReadFile(c.files, path.Clean(name))
	if kind := exercise.PictureType(name); err == nil && kind != "" {
		fmt.Fprintf(w, `<img src="data:%s;base64,%s" alt="%s">`, kind, base64.StdEncoding.EncodeToString(data), template.HTMLEscapeString(label))
	} else {
		openLink(w, address)
		fmt.Fprint(w, template.HTMLEscapeString(cmp.Or(label, address)), "</a>")
	}
	return ast.WalkSkipChildren, nil
}
