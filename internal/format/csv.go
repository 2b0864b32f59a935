package format

import (
	"io"
	"slices"
	"strings"
	"unicode"
)

// WriteEdgeCSV writes a header and a row for each edge: source and target.
func (n Network) WriteEdgeCSV(to io.Writer) error {
	w := n.writer(to)
	w.put("source,target\n")
	w.eachEdge(func(_, source, target int64) { w.put(decimal(source), ",", decimal(target), "\n") })
	return w.Flush()
}

// WriteNodeCSV writes a header and a row for each node: its id and attributes.
// If the facts go beyond ASCII the file starts with a byte order mark, without
// which spreadsheets misread UTF-8.
func (n Network) WriteNodeCSV(to io.Writer) error {
	w := n.writer(to)
	if slices.ContainsFunc(n.Facts, func(f Fact) bool {
		return strings.ContainsFunc(f.Value, func(r rune) bool { return r > unicode.MaxASCII })
	}) {
		w.put("\ufeff")
	}
	w.put("id")
	for _, a := range n.Attributes {
		w.put(",", a.Name)
	}
	w.put("\n")
	w.eachNode(func(node int64) {
		w.put(decimal(node))
		for _, a := range n.Attributes {
			value := a.Of(node)
			if a.Type == TextAttribute && value != "" {
				value = csvText(value)
			}
			w.put(",", value)
		}
		w.put("\n")
	})
	return w.Flush()
}

// csvText quotes a field as RFC 4180 does. What a spreadsheet would take for a
// formula gets an apostrophe in front; so does an apostrophe, so that dropping
// one always restores the text.
func csvText(text string) string {
	if strings.ContainsAny(text[:1], "=+-@'\t\r") {
		text = "'" + text
	}
	if !strings.ContainsAny(text, "\",;\r\n") {
		return text
	}
	return `"` + strings.ReplaceAll(text, `"`, `""`) + `"`
}
