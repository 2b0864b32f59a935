package notation

import (
	"slices"
	"strings"
)

// withoutColumns returns the board of a line from a table: BOARD<TAB>MOVES as
// the boards command prints it, or a line of the Rush Hour database.
func withoutColumns(line span) span {
	if board, ok := rushRecord(line); ok {
		return board
	}
	// Without a slash the board could be the first cell of a flat list.
	if board, next, ok := firstColumn(line, "\t"); ok && (board.has("/") || isFigure(next)) {
		return board
	}
	return line
}

// withoutAnyColumns is for a line that is no puzzle as it stands. Spaces and
// commas also stand between cells, so they take more evidence than a tab.
func withoutAnyColumns(line span) span {
	const shortestSquare = 9
	for _, separator := range []string{"\t", ";", ",", " "} {
		board, next, ok := firstColumn(line, separator)
		switch {
		case !ok:
		case separator == " ":
			ok = isFigure(next) && (board.has("/") || len(board) >= shortestSquare && marksBlanks(characterCells(board)))
		default:
			ok = (board.has("/") || separator == "\t" || len(board) >= shortestSquare) && isRemark(next)
		}
		if ok {
			return board
		}
	}
	return line
}

// firstColumn returns the first two fields of a line, if the first could be a
// whole board and the second is neither more of it nor its goal.
func firstColumn(line span, separator string) (board, next span, ok bool) {
	const shortestFlat = 6
	end := line.index(separator)
	if line.startsWith(`"`) {
		if closing := line[1:].index(`"`) + 2; line[closing:].startsWith(separator) && closing > shortestFlat {
			end = closing
		}
	}
	if end < 0 {
		return nil, nil, false
	}
	board, rest := line[:end], line[end+1:].trimLeft(" ")
	next = rest.split(separator)[0]
	if len(next) == len(board) && next.index("/") == board.index("/") && !hasWord(next) {
		return nil, nil, false
	}
	if board.has("/") {
		return board, next, separator == "\t" || !next.has("/") && !isLastRow(board, next)
	}
	if board.has(openers) && !board.has(closers) {
		return nil, nil, false
	}
	return board, next, !rest.has("/") && len(board) >= shortestFlat && board.has(digits+".*_@")
}

// isLastRow reports whether a field is as wide as a row and holds just the next
// tiles of a numbered board, as when a comma was typed for a slash.
func isLastRow(board, field span) bool {
	const inOrder = "123456789"
	tiles := []byte(strings.NewReplacer("/", "", ".", "", "0", "", "x", "", "_", "").Replace(board.String() + field.String()))
	slices.Sort(tiles)
	return len(field) > 1 && len(field) == board.index("/") && string(tiles) == inOrder[:min(len(tiles), len(inOrder))]
}

// isRemark tells a column beside a board from a row that lacks its slash.
func isRemark(field span) bool {
	return isFigure(field) || field.blank() || hasWord(field) && numbersInARow(field) < 2
}

// isFigure reports whether a field is a number of moves or of states.
func isFigure(field span) bool {
	_, ok := wholeNumber(strings.TrimPrefix(unquoted(field.trim()).String(), "-"))
	return ok
}
