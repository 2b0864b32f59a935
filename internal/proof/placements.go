package proof

import (
	"cmp"
	"context"
	"slices"

	"github.com/slidegraph/slidegraph/internal/limit"
	"github.com/slidegraph/slidegraph/puzzle"
)

// checkAllListed proves that the numbered states are every placement and no more.
func checkAllListed(ctx context.Context, p *puzzle.Puzzle, numbers numbering) error {
	count := 0
	err := Placements(ctx, p, func(b puzzle.Board) error {
		count++
		if _, listed := numbers[p.State(b)]; !listed {
			return refuted("the placement %v is not listed", b)
		}
		return nil
	})
	if err == nil && count != len(numbers) {
		return refuted("%d states are listed, but there are %d placements", len(numbers), count)
	}
	return err
}

// Placements visits a board of each state, by putting down one piece after another.
func Placements(ctx context.Context, p *puzzle.Puzzle, visit func(puzzle.Board) error) error {
	start := p.Board()
	pieces := p.Rules().Pieces(start)
	slices.SortStableFunc(pieces, func(a, b puzzle.Piece) int {
		return cmp.Or(cmp.Compare(len(b.Cells), len(a.Cells)), cmp.Compare(p.Kind(a), p.Kind(b)))
	})
	rows := make([][]string, start.Rows())
	var cells []puzzle.Cell
	for c, label := range start.All() {
		if label != puzzle.Wall {
			label, cells = puzzle.Empty, append(cells, c)
		}
		rows[c.Row] = append(rows[c.Row], label)
	}
	var put func(i, first int) error
	put = func(i, first int) error {
		if i == len(pieces) {
			b, err := puzzle.NewBoard(rows)
			if err != nil {
				return err
			}
			return visit(b)
		}
		// Interchangeable pieces go down in reading order, so that each state comes once.
		alike := 0
		for i+alike+1 < len(pieces) && p.Kind(pieces[i+alike+1]) == p.Kind(pieces[i]) {
			alike++
		}
		for j := first; j < len(cells) && vacant(rows, cells[j:]) > alike; j++ {
			piece := shifted(pieces[i], cells[j])
			barred := func(c puzzle.Cell) bool {
				return start.At(c) == puzzle.Wall || rows[c.Row][c.Col] != puzzle.Empty || !p.Admits(piece.Label, c)
			}
			if slices.ContainsFunc(piece.Cells, barred) || p.Kind(piece) != p.Kind(pieces[i]) { // under rails, another lane is another kind
				continue
			}
			paint(rows, piece.Cells, piece.Label)
			next := 0
			if alike > 0 {
				next = j + 1
			}
			if err := put(i+1, next); err != nil {
				return err
			}
			paint(rows, piece.Cells, puzzle.Empty)
		}
		return limit.Stopped(ctx)
	}
	return put(0, 0)
}

func shifted(piece puzzle.Piece, to puzzle.Cell) puzzle.Piece {
	moved, from := puzzle.Piece{Label: piece.Label}, piece.Cells[0]
	for _, c := range piece.Cells {
		moved.Cells = append(moved.Cells, puzzle.Cell{Row: c.Row - from.Row + to.Row, Col: c.Col - from.Col + to.Col})
	}
	return moved
}

func vacant(rows [][]string, cells []puzzle.Cell) (count int) {
	for _, c := range cells {
		if rows[c.Row][c.Col] == puzzle.Empty {
			count++
		}
	}
	return count
}

func paint(rows [][]string, cells []puzzle.Cell, label string) {
	for _, c := range cells {
		rows[c.Row][c.Col] = label
	}
}
