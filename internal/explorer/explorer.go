// Package explorer turns a state graph into one self-contained web page.
//
// The page knows no rules. It is given the graph, what slides along each edge,
// the distances and two layouts, and only shows them. Its source is in web/,
// and page.html is built from that.
package explorer

import (
	"cmp"
	"context"
	_ "embed"
	"encoding/base64"
	"encoding/json"
	"encoding/xml"
	"errors"
	"io"
	"strings"

	"github.com/slidegraph/slidegraph/internal/graph"
	"github.com/slidegraph/slidegraph/internal/hint"
	"github.com/slidegraph/slidegraph/internal/limit"
	"github.com/slidegraph/slidegraph/puzzle"
	"github.com/slidegraph/slidegraph/stategraph"
)

//go:embed page.html
var skeleton string

// The largest graph that a page holds.
const maxStates, maxEdges = 1_000_000, 10_000_000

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
	opts.MaxStates, opts.MaxEdges = cmp.Or(opts.MaxStates, maxStates), cmp.Or(opts.MaxEdges, maxEdges)
	g, err := stategraph.Build(ctx, p, opts.Options)
	if errors.As(err, new(*limit.SizeError)) {
		err = hint.With(err, hint.Try(hint.Stats, ""), hint.Try(hint.View, "path"))
	}
	if err != nil {
		return nil, err
	}
	stats, err := g.Analyze(ctx, stategraph.Options{NoDiameter: true})
	if err != nil {
		return nil, err
	}
	a := graph.Of(g)
	var ends []int
	if !opts.NoDiameter {
		extremes, err := a.Extremes(ctx)
		if err != nil {
			return nil, err
		}
		stats.Diameter, stats.Start.Diameter, stats.Start.Radius = &extremes.Diameter, &extremes.OwnDiameter, &extremes.OwnRadius
		ends = []int{int(extremes.Ends[0]), int(extremes.Ends[1])}
	}
	slides, err := findSlides(ctx, a)
	if err != nil {
		return nil, err
	}
	page := &Page{manifest: newManifest(a, stats, slides, opts.Title)}
	if solution := g.Solution(); solution != nil {
		page.manifest.Reason = solution.Reason
	}
	page.manifest.DiameterEnds = ends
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
