// Package view turns a puzzle and what is known of it into a scene. Each view
// has a file of its name; the other files hold what views share.
package view

import (
	"context"
	"fmt"

	"github.com/slidegraph/slidegraph/internal/csr"
	"github.com/slidegraph/slidegraph/internal/limit"
	"github.com/slidegraph/slidegraph/internal/scene"
	"github.com/slidegraph/slidegraph/puzzle"
)

const (
	// maxStates is the most states that a view draws one by one.
	maxStates = 600_000
	maxEdges  = 4_000_000
	// maxSummarized is the most that a view sums up, or picks some from.
	maxSummarized = 5_000_000
)

// Up to both of these, each state is drawn as a board; past either, as a dot.
const (
	maxBoards     = 1000
	maxBoardCells = 12_000
)

// reachable is the scope of a view that shows no more than the start's component.
const reachable = "reachable"

// Options are the choices that views share. The zero value is the usual look.
type Options struct {
	Title    string // by default, the view and the puzzle
	Name     string // of the puzzle; by default, its board
	Color    Coloring
	Dark     bool
	Graphviz scene.Renderer // lays out small graphs, if not nil
}

const otherViews = "try --view path, --view histogram, or --view layers with a small --depth"

// Gate refuses a graph that is too large to draw state by state.
func Gate(scope string) limit.Gate {
	return func(states, edges int) error {
		switch {
		case states > maxStates:
			return tooMany(maxStates, "states", scope)
		case edges > maxEdges:
			return tooMany(maxEdges, "edges", scope)
		}
		return nil
	}
}

// SummaryGate refuses a graph that is too large for the views that only sum it up.
func SummaryGate(scope string) limit.Gate {
	return func(states, _ int) error {
		if states > maxSummarized {
			return tooMany(maxSummarized, "states", scope)
		}
		return nil
	}
}

func tooMany(most int, things, scope string) error {
	advice := otherViews
	if scope != reachable {
		advice += "; --scope reachable may be small enough"
	}
	return limit.Errorf("this view would need more than %s %s, which is its limit; %s", grouped(most), things, advice)
}

func checkSize(ctx context.Context, g *csr.Graph, scope string) error {
	// About what a node or an edge takes in a scene, with its place in a layer.
	const sceneBytes = 80
	if err := Gate(scope)(g.Len(), g.Edges()); err != nil {
		return err
	}
	return limit.Reserve(ctx, sceneBytes*int64(g.Len()+g.Edges()))
}

func fitsAsBoards(states int, b puzzle.Board) bool {
	return states <= maxBoards && states*b.Rows()*b.Cols() <= maxBoardCells
}

func invalid(format string, args ...any) error {
	return &puzzle.InvalidError{Reason: fmt.Sprintf(format, args...)}
}

func clamp(x, lo, hi float64) float64 { return min(max(x, lo), hi) }
