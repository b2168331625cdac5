//go:build !js

package web

import (
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// mend fixes go-app's pre-rendered HTML, so that it matches what the wasm will mount and is the
// same on every run. Go-app indents text, and writes attributes in random order. It also writes the
// value "true" as an empty value, which ARIA reads as false.
func mend(markup string) (string, error) {
	body := &html.Node{Type: html.ElementNode, Data: "body", DataAtom: atom.Body}
	nodes, err := html.ParseFragment(strings.NewReader(markup), body)
	if err != nil {
		return "", err
	}
	var out strings.Builder
	for _, root := range nodes {
		mendNode(root)
		for n := range root.Descendants() {
			mendNode(n)
		}
		if err := html.Render(&out, root); err != nil {
			return "", err
		}
	}
	return out.String(), nil
}

func mendNode(n *html.Node) {
	if n.Type == html.TextNode {
		n.Data = strings.TrimSpace(n.Data)
	}
	slices.SortFunc(n.Attr, func(a, b html.Attribute) int { return strings.Compare(a.Key, b.Key) })
	for i, a := range n.Attr {
		if a.Val == "" && (strings.HasPrefix(a.Key, "aria-") || strings.HasPrefix(a.Key, "data-")) {
			n.Attr[i].Val = "true"
		}
	}
}
