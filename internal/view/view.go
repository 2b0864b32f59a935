// Package view turns a puzzle and what is known of it into a scene. Each view
// has a file of its name; the other files hold what views share.
package view

import (
	"fmt"

	"github.com/slidegraph/slidegraph/internal/limit"
	"github.com/slidegraph/slidegraph/internal/scene"
	"github.com/slidegraph/slidegraph/puzzle"
)

// MaxStates is the most states that a view draws one by one.
const MaxStates = 600_000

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

// TooManyStates is the refusal of a graph past [MaxStates].
func TooManyStates() error {
	return limit.Errorf("the graph has more than %s states, too many to draw one by one; "+
		"try --view path, --view histogram, or --view layers with --depth", grouped(MaxStates))
}

func fitsAsBoards(states int, b puzzle.Board) bool {
	return states <= maxBoards && states*b.Rows()*b.Cols() <= maxBoardCells
}

func invalid(format string, args ...any) error {
	return &puzzle.InvalidError{Reason: fmt.Sprintf(format, args...)}
}

func clamp(x, lo, hi float64) float64 { return min(max(x, lo), hi) }
