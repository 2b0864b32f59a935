package explorer

import (
	"cmp"
	"fmt"
	"slices"
	"unicode/utf8"

	"github.com/slidegraph/slidegraph/internal/graph"
	"github.com/slidegraph/slidegraph/puzzle"
	"github.com/slidegraph/slidegraph/stategraph"
)

// A manifest is the small part of a page's data. web/src/data/manifest.ts
// describes its fields.
type manifest struct {
	Board
	Title        string        `json:"title"`
	Metric       puzzle.Metric `json:"metric"`
	Scope        string        `json:"scope"`
	Goal         string        `json:"goal"`
	Reason       string        `json:"reason"`
	Slides       []slide       `json:"slides"`
	Unit         int           `json:"unit"`
	Path         []int32       `json:"path"`
	Hardest      *int          `json:"hardest"`
	DiameterEnds []int         `json:"diameterEnds"`
	Figures      figures       `json:"figures"`
}

type figures struct {
	States     int64        `json:"states"`
	Edges      int64        `json:"edges"`
	Components int          `json:"components"`
	Diameter   *int         `json:"diameter"`
	Start      startFigures `json:"start"`
}

type startFigures struct {
	States       int64   `json:"states"`
	Edges        int64   `json:"edges"`
	Diameter     *int    `json:"diameter"`
	Radius       *int    `json:"radius"`
	Goals        *int64  `json:"goals"`
	Moves        *int    `json:"moves"`
	OptimalPaths *string `json:"optimalPaths"`
	Hardest      *int    `json:"hardest"`
}

func newManifest(a *graph.Graph, stats *stategraph.Stats, slides *slides, title string) manifest {
	p, board := a.Puzzle, a.Puzzle.Board()
	m := manifest{
		Board:   Describe(p),
		Title:   cmp.Or(title, nameOf(board)),
		Metric:  p.Metric(),
		Scope:   a.Scope,
		Goal:    p.Goal().String(),
		Slides:  slides.table,
		Unit:    unit,
		Path:    append([]int32{}, a.Path...),
		Figures: figuresOf(stats),
	}
	// The start's component comes first, so the first state this far from a goal is in it.
	if hardest := stats.Start.Hardest; hardest != nil {
		m.Hardest = new(slices.Index(a.ToGoal, int32(*hardest)))
	}
	return m
}

// nameOf spells a board out, unless that would fill the page's heading.
func nameOf(b puzzle.Board) string {
	if utf8.RuneCountInString(b.String()) > 48 {
		return fmt.Sprintf("A puzzle of %d×%d cells", b.Rows(), b.Cols())
	}
	return b.String()
}

func figuresOf(stats *stategraph.Stats) figures {
	s := stats.Start
	start := startFigures{
		States: s.States, Edges: s.Edges, Diameter: s.Diameter, Radius: s.Radius,
		Goals: s.Goals, Moves: s.Moves, Hardest: s.Hardest,
	}
	if s.OptimalPaths != nil {
		start.OptimalPaths = new(s.OptimalPaths.String())
	}
	return figures{stats.States, stats.Edges, stats.Components, stats.Diameter, start}
}

// cellNumber counts cells in reading order. It is less than 256.
func cellNumber(b puzzle.Board, c puzzle.Cell) int { return c.Row*b.Cols() + c.Col }
