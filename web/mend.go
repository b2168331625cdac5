//go:build !js

package web

import (
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// mend makes go-app's HTML match what the wasm will mount, and the same on every
// run. Go-app indents text, writes attributes in random order, and writes the
// value "true" as none, which ARIA reads as false.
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
