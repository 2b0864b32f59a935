package notation

import (
	"slices"

	"github.com/slidegraph/slidegraph/puzzle"
)

func liesAcross(p puzzle.Piece) bool {
	return len(p.Cells) > 1 && all(p.Cells, func(c puzzle.Cell) bool { return c.Row == p.Cells[0].Row })
}

func liesDown(p puzzle.Piece) bool {
	return len(p.Cells) > 1 && all(p.Cells, func(c puzzle.Cell) bool { return c.Col == p.Cells[0].Col })
}

// movedTo shifts cells so that the first comes to a place.
func movedTo(cells []puzzle.Cell, to puzzle.Cell) []puzzle.Cell {
	return each(cells, func(c puzzle.Cell) puzzle.Cell {
		return puzzle.Cell{Row: c.Row - cells[0].Row + to.Row, Col: c.Col - cells[0].Col + to.Col}
	})
}

// outline is equal for two pieces of one shape.
func outline(cells []puzzle.Cell) []puzzle.Cell { return movedTo(cells, puzzle.Cell{}) }

func isConnected(cells []puzzle.Cell) bool {
	reached := []puzzle.Cell{cells[0]}
	for i := 0; i < len(reached); i++ {
		for _, way := range []string{"U", "D", "L", "R"} {
			if c := (puzzle.Move{From: reached[i], Path: way}).To(); slices.Contains(cells, c) && !slices.Contains(reached, c) {
				reached = append(reached, c)
			}
		}
	}
	return len(reached) == len(cells)
}
