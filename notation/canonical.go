package notation

import "github.com/slidegraph/slidegraph/puzzle"

// canonicalCells reads the usual line of a batch, as the boards command prints it: a board
// in the canonical form, and perhaps a tab and its moves. It is a short cut past the
// formats and the loose reader, so it returns nil if any label could have a second meaning.
func canonicalCells(line span) grid {
	board := line.before("\t")
	moves := line[len(board):]
	if len(moves) > 0 && (len(moves) > len("\t999") || !isInteger(moves)) || !board.has(puzzle.Empty) || exceedsAnyBoard([]span{board}) {
		return nil
	}
	cellsOf := characterCells
	if board.has(",") {
		cellsOf = func(row span) []cell { return fieldCells(row, ",", false) }
	}
	g := grid(mapEach(board.split("/"), cellsOf))
	isPlain := func(row []cell) bool { return len(row) > 1 && len(row) == len(g[0]) && all(row, cell.isPlain) }
	if len(g) < 2 || !all(g, isPlain) {
		return nil
	}
	return g
}

// isPlain reports whether a label is printed as it is written on every board that has an empty cell.
func (c cell) isPlain() bool {
	isSmallNumber := isNumber(c.label) && c.label[0] != '0' && len(c.label) <= len("255")
	return isSmallNumber || isCapital(c.label) || c.label == puzzle.Empty || c.label == puzzle.Wall || c.label == puzzle.Soldier
}
