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
// the rest tells of it.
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
	figure := isFigure(rest.split(separator)[0])
	switch {
	case rest.has("/"):
		return nil, false
	case board.has("/"):
		return board, figure || separator == "\t"
	}
	// Without a slash the field could be the first cell of a flat list.
	return board, figure && len(board) >= shortestFlat && board.has(digits+".*_@")
}

// isFigure reports whether a field is a number of moves or of states.
func isFigure(field span) bool {
	_, ok := wholeNumber(strings.TrimPrefix(unquoted(field.trim()).String(), "-"))
	return ok
}
