package notation

import "strings"

// withoutColumns returns the board of a line from a table: BOARD<TAB>MOVES as
// the boards command prints it, or a line of the Rush Hour database.
func withoutColumns(line span) span {
	if board, ok := rushRecord(line); ok {
		return board
	}
	if board, ok := firstColumn(line, "\t"); ok {
		return board
	}
	return line
}

// firstColumn returns the first field of a line, if that is a whole board and
// the next is a figure.
func firstColumn(line span, separator string) (span, bool) {
	const shortestFlat = 6
	end := line.index(separator)
	if line.startsWith(`"`) {
		if closing := line[1:].index(`"`) + 2; line[closing:].startsWith(separator) && line[:closing].has("/") {
			end = closing
		}
	}
	if end < 0 {
		return nil, false
	}
	board, rest := line[:end], line[end+1:].trimLeft(" ")
	whole := board.has("/") || len(board) >= shortestFlat && !all(board.words(), func(w span) bool { return len(w) > 1 && !w.has(digits+".*,_@") })
	return board, whole && !rest.has("/") && isFigure(rest.split(separator)[0])
}

// isFigure reports whether a field is a number of moves or of states.
func isFigure(field span) bool {
	return isNumber(strings.TrimPrefix(unquoted(field.trim()).String(), "-"))
}
