package beam

import (
	"slices"

	"github.com/slidegraph/slidegraph/puzzle"
)

// toMoves tells a walk as the puzzle's moves, up to where the goal is first met,
// and reports whether it is.
func (pr *problem) toMoves(w walk, metric puzzle.Metric) ([]puzzle.Move, bool) {
	labels := slices.Clone(pr.have)
	solved := func() bool {
		for cell, label := range labels {
			if pr.wanted[cell] && label != pr.want[cell] {
				return false
			}
		}
		return true
	}
	moves := slices.Clone(pr.opening)
	blank, lastStep := pr.blankCell(), ""
	for i := 0; i < len(w) && !solved(); i++ {
		from := w[i]
		move := pr.Move(pr.step(blank, from), labels[from])
		labels[blank], labels[from], blank = labels[from], labels[blank], from
		switch {
		case move.Piece == puzzle.Empty: // two blanks trade places, which is no move
			lastStep = ""
			continue
		case metric == puzzle.PushMetric && move.Path == lastStep:
			moves = moves[:len(moves)-1] // this tile pushes the last one
		}
		moves, lastStep = append(moves, move), move.Path
	}
	return moves, solved()
}
