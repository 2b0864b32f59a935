package notation

import (
	"slices"

	"github.com/slidegraph/slidegraph/puzzle"
)

const rushSide = 6

func isCapital(label string) bool { return len(label) == 1 && 'A' <= label[0] && label[0] <= 'Z' }

func isRushLabel(label string) bool {
	return isCapital(label) || label == "o" || label == "x" || label == "" || label == puzzle.Wall || isMark(label)
}

// isRush reports whether the labels of a 6x6 board are Rush Hour's. It looks
// only at what no move changes, so that every position is read alike.
func isRush(labels []string) bool {
	cells := tally(labels)
	allCars := all(labels, func(label string) bool { return !isCapital(label) || cells[label] > 1 })
	return all(labels, isRushLabel) && slices.ContainsFunc(labels, isCapital) && (allCars || cells[puzzle.Empty] == 0)
}

// respellRush turns o into an empty cell and x into a wall, if the board is Rush Hour.
func (r *reader) respellRush(g grid) {
	if g.size() != (size{rushSide, rushSide}) {
		return
	}
	written := g.labels()
	if r.hasStart() {
		written = r.start.Labels()
	}
	if !isRush(written) {
		return
	}
	if slices.Contains(written, "x") && !slices.Contains(written, "o") {
		r.notef("read x as a wall, as Rush Hour boards have it")
	}
	if slices.Contains(written, "o") && slices.Contains(written, puzzle.Empty) {
		r.notef("read o as an empty cell, as Rush Hour boards have it")
	}
	g.replace(map[string]string{"o": puzzle.Empty, "x": puzzle.Wall})
}

// rushRecord finds the board in a line of the Rush Hour database, where it
// stands between its number of moves and its number of states.
func rushRecord(line span) (span, bool) {
	if len(line) <= rushSide*rushSide {
		return nil, false
	}
	fields := dropWhite(line.split(white + ",;"))
	boards := reject(fields, isInteger)
	if len(fields) < 2 || len(boards) != 1 {
		return nil, false
	}
	board := unquoted(boards[0])
	return board, len(board) == rushSide*rushSide && !board.has("/|")
}
