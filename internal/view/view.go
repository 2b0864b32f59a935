// Package view turns a puzzle and what is known of it into a scene. Each view
// has a file of its name; the other files hold what views share.
package view

import (
	"fmt"

	"github.com/slidegraph/slidegraph/internal/limit"
	"github.com/slidegraph/slidegraph/internal/scene"
	"github.com/slidegraph/slidegraph/puzzle"
)

const (
	// MaxStates is the most states that a view draws one by one.
	MaxStates = 600_000
	// MaxSummarized is the most that a view sums up, or picks some from.
	MaxSummarized = 5_000_000
)

// Up to both of these, each state is drawn as a board; past either, as a dot.
const (
	maxBoards     = 1000
	maxBoardCells = 12_000
)

// Options are the choices that views share. The zero value is the usual look.
type Options struct {
	Name     string // of the puzzle, for the title
	Color    Coloring
	Dark     bool
	Graphviz scene.Renderer // lays out small graphs, if not nil
}

// TooManyStates is the refusal of a graph past a view's limit.
func TooManyStates(most int) error {
	return limit.Errorf("this view would need more than %s states, which is its limit; "+
		"try --view path, --view histogram, or --view layers with a small --depth", grouped(most))
}

func fitsAsBoards(states int, b puzzle.Board) bool {
	return states <= maxBoards && states*b.Rows()*b.Cols() <= maxBoardCells
}

func invalid(format string, args ...any) error {
	return &puzzle.InvalidError{Reason: fmt.Sprintf(format, args...)}
}

func clamp(x, lo, hi float64) float64 { return min(max(x, lo), hi) }
