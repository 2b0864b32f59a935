// Package explorer turns a state graph into one self-contained web page.
//
// The page knows no rules. It is given the graph, what slides along each edge,
// the distances and two layouts, and only shows them. Its source is in web/,
// and page.html is built from that.
package explorer

import (
	"context"
	_ "embed"
	"encoding/base64"
	"encoding/json"
	"encoding/xml"
	"io"
	"strings"

	"github.com/slidegraph/slidegraph/internal/graph"
	"github.com/slidegraph/slidegraph/internal/limit"
	"github.com/slidegraph/slidegraph/puzzle"
	"github.com/slidegraph/slidegraph/stategraph"
)

//go:embed page.html
var skeleton string

// Options say what to put on a page.
type Options struct {
	stategraph.Options
	Title string // "" is the board
}

// A Page is ready to be written.
type Page struct {
	manifest manifest
	columns  []byte
}

// New builds a puzzle's graph, measures it and lays it out.
func New(ctx context.Context, p *puzzle.Puzzle, opts Options) (*Page, error) {
	g, err := stategraph.Build(limit.WithGate(ctx, gate(opts.Scope)), p, opts.Options)
	if err != nil {
		return nil, err
	}
	stats, err := g.Analyze(ctx, opts.Options)
	if err != nil {
		return nil, err
	}
	a, err := graph.New(ctx, g, string(g.Scope()), nil)
	if err != nil {
		return nil, err
	}
	slides, err := findSlides(ctx, a)
	if err != nil {
		return nil, err
	}
	page := &Page{manifest: newManifest(a, stats, slides, opts.Title)}
	if solution := g.Solution(); solution != nil {
		page.manifest.Reason = solution.Reason
	}
	if page.manifest.DiameterEnds, err = diameterEnds(ctx, a, stats); err != nil {
		return nil, err
	}
	if page.columns, err = encodeColumns(ctx, a, slides); err != nil {
		return nil, err
	}
	return page, nil
}

// Scope returns the scope of the page's graph.
func (p *Page) Scope() string { return p.manifest.Scope }

// Write writes the page as HTML.
func (p *Page) Write(w io.Writer) error {
	// Marshal escapes < and >, so no label can end the script element.
	manifest, err := json.Marshal(p.manifest)
	if err != nil {
		return err
	}
	var title strings.Builder
	if err := xml.EscapeText(&title, []byte(p.manifest.Title)); err != nil {
		return err
	}
	head, rest, _ := strings.Cut(skeleton, "{{title}}")
	body, tail, _ := strings.Cut(rest, "{{data}}")
	for _, part := range []string{
		head, title.String(), body,
		`<script id="manifest" type="application/json">`, string(manifest), "</script>\n",
		`<script id="columns" type="application/octet-stream">`, base64.StdEncoding.EncodeToString(p.columns), "</script>",
		tail,
	} {
		if _, err := io.WriteString(w, part); err != nil {
			return err
		}
	}
	return nil
}
