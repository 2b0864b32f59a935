package notation

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/slidegraph/slidegraph/puzzle"
)

// withoutColumns returns the board of a line from a table: BOARD<TAB>MOVES as
// the boards command prints it, or a line of the Rush Hour database.
func withoutColumns(line span, said *remarks) span {
	if board, ok := rushRecord(line); ok {
		return board
	}
	// Without a slash the board could be the first cell of a flat list.
	if board, next, ok := firstColumn(line, "\t"); ok && (board.has("/") || isFigure(next)) {
		warnOfTerms(line[len(board):], said)
		return board
	}
	return line
}

// withoutAnyColumns is for a line that is no puzzle as it stands. Spaces and
// commas also stand between cells, so they take more evidence than a tab.
func withoutAnyColumns(line span, said *remarks) span {
	const shortestSquare = 9
	for _, separator := range []string{"\t", ";", ",", " "} {
		board, next, ok := firstColumn(line, separator)
		switch {
		case !ok:
		case separator == " ":
			ok = (isFigure(next) || isDecimal(next)) && (board.has("/") || len(board) >= shortestSquare && marksBlanks(characterCells(board)))
		default:
			ok = (board.has("/") || separator == "\t" || len(board) >= shortestSquare) && isRemark(next, board)
		}
		if ok {
			warnOfTerms(line[len(board):], said)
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
		return board, next, separator == "\t" || !next.has("/") && !isLastRow(board, next) || isNotApplicable(next)
	}
	if board.has(openers) && !board.has(closers) {
		return nil, nil, false
	}
	return board, next, (!rest.has("/") || isNotApplicable(next)) && len(board) >= shortestFlat && board.has(digits+".*_@")
}

// isLastRow reports whether a field is as wide as a row and holds just the next
// tiles of a numbered board, as when a comma was typed for a slash.
func isLastRow(board, field span) bool {
	const inOrder = "123456789"
	tiles := []byte(strings.NewReplacer("/", "", ".", "", "0", "", "x", "", "_", "").Replace(board.String() + field.String()))
	slices.Sort(tiles)
	return len(field) > 1 && len(field) == board.index("/") && string(tiles) == inOrder[:min(len(tiles), len(inOrder))]
}

// isRemark tells a column beside a board from a row that lacks its slash, or from another board.
func isRemark(field, board span) bool {
	switch {
	case isFigure(field) || isDecimal(field) || field.blank() || isNotApplicable(field):
		return true
	case hasWord(field):
		return numbersInARow(field) < 2 || field.has(":-")
	}
	// What is left of a row is made of the board's own labels.
	cells := board.String() + white + puzzle.Empty
	return field.trim().startsWith("-") || !field.only(cells) && len(field) != board.index("/") && len(field) != len(board) && !field.has(white+separators+openers+closers+puzzle.Any)
}

// isDecimal recognises a figure such as 0.5 or 12.75, but not a short row such as 4.5.
func isDecimal(field span) bool {
	_, err := strconv.ParseFloat(field.trim().String(), 64)
	return err == nil && field.has(".") && (field.trim().startsWith("0") || len(field) > 4)
}

// isNotApplicable recognises N/A and a date, whose slashes end no rows.
func isNotApplicable(field span) bool {
	parts := each(field.trim().split("/"), func(part span) int { return len(part) })
	return keyword(field.String()) == "n/a" || field.trim().only(digits+"/") && len(parts) == 3 && slices.Max(parts) == 4 && slices.Min(parts) <= 2
}

// warnOfTerms warns if the columns after a board hold a term of a puzzle.
func warnOfTerms(columns span, said *remarks) {
	if !slices.ContainsFunc(columns, func(g glyph) bool { return unicode.IsLetter(g.r) || g.in(puzzle.Any) }) {
		return
	}
	terms := strings.Fields("ordered blank-first snail alphabet tiles blocks rails step line piece push")
	for _, field := range withoutBlank(columns.split("\t,;")) {
		word := keyword(unquoted(field.trim()).String())
		if slices.Contains(terms, word) || strings.HasPrefix(word, "swap:") || strings.HasPrefix(word, "edge:") || field.has("/") && field.has(puzzle.Any) {
			said.warn(field.start().errorf("the column %s was not read; to have it read, name the columns in a first line, as in board,goal,metric", quote(word)))
			return
		}
	}
}

// isFigure reports whether a field is a number of moves or of states.
func isFigure(field span) bool {
	_, ok := wholeNumber(strings.TrimPrefix(unquoted(field.trim()).String(), "-"))
	return ok
}
