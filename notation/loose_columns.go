package notation

import (
	"slices"
	"strings"

	"github.com/slidegraph/slidegraph/puzzle"
)

// withoutColumns returns the board of a line from a table: BOARD<TAB>MOVES as
// the boards command prints it, or a line of the Rush Hour database.
func withoutColumns(line span, said *remarks) span {
	if board, ok := rushRecord(line); ok {
		return board
	}
	board, next, ok := firstColumn(line, "\t")
	// Without a slash the board could be the first cell of a flat list.
	if !ok || !board.has("/") && !isInteger(next) {
		if board, ok = tilesBeforeColumns(line); !ok {
			return line
		}
	}
	warnOfTerms(board, line[len(board):], said)
	return board
}

// tilesBeforeColumns finds a full set of tiles that a comma ends, as in
// "123406758,N/A" or "1,2,3/4,.,6/7,5,8,17". The set shows where the board stops.
func tilesBeforeColumns(line span) (span, bool) {
	const fewest, longest = 9, 1000
	if len(line) > longest || !line.has(",") {
		return nil, false
	}
	tiles := line[:len(line)-len(line.trimLeft(digits+"./,"))]
	rows := tiles.split("/")
	width := len(rows[0].split(","))
	// The columns follow the first field, or else the cells of the last row.
	board, cells := rows[0].split(",")[0], []span(nil)
	if len(board) >= fewest {
		cells = board.characters()
	} else if last := rows[len(rows)-1].split(","); len(rows) > 1 && width > 1 && len(last) > width {
		board = tiles[:len(tiles)-len(slices.Concat(last[width:]...))-len(last[width:])]
		cells = board.split("/,")
	}
	if len(cells) < fewest || len(board)+1 >= len(line) || line[len(board)].r != ',' {
		return nil, false
	}
	rest := line[len(board)+1:]
	return board, areAllTiles(mapEach(cells, span.String)) && numbersInARow(rest) <= 3 && len(rest.split(",")[0]) != len(board)
}

// withoutAnyColumns is for a line that is no puzzle as it stands. Spaces and
// commas also stand between cells, so they take more evidence than a tab.
func withoutAnyColumns(line span, said *remarks) span {
	const shortestSquare = 9
	for _, separator := range []string{"\t", ";", ",", " "} {
		board, next, ok := firstColumn(line, separator)
		if !ok || !board.has("/") && len(board) < shortestSquare && separator != "\t" || isMoreOf(board, next) {
			continue
		}
		if separator != " " || marksBlanks(characterCells(slices.Concat(board.split("/")...))) || board.has("/") && isInteger(next) {
			warnOfTerms(board, line[len(board):], said)
			return board
		}
	}
	return line
}

// firstColumn returns the first two fields of a line, if the first could be a
// whole board and the second is not another.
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
	switch {
	case len(next) == len(board) && next.index("/") == board.index("/") && !hasWord(next):
		return nil, nil, false
	case board.has("/"):
		return board, next, true
	case board.has(openers) && !board.has(closers):
		return nil, nil, false
	}
	isRowOfBoard := slices.ContainsFunc(rest.split("/")[1:], func(row span) bool { return len(row) >= len(board) })
	return board, next, !isRowOfBoard && len(board) >= shortestFlat && board.has(digits+".*_@")
}

// isMoreOf tells a remark beside a board from its goal, or from rows that lack a slash.
func isMoreOf(board, field span) bool {
	width := board.index("/")
	row := field.split("/")[0]
	switch {
	case field.has(openers+closers) && numbersInARow(field) > 0 || numbersInARow(field) > 3 && !field.has(":"):
		return true
	case width < 0 || len(row) != width || hasWord(row):
		return false
	case row.has(white) && board.has(white), field.has("/") && len(field) > 2*width:
		return true
	case board.has(digits):
		return isLastRow(board, row)
	}
	return !isInteger(row) && !row.has(digits) && (row.only(board.String()) || row.has(puzzle.Empty+puzzle.Soldier))
}

// isLastRow reports whether a field holds just the next tiles of a numbered
// board, as when a comma was typed for a slash.
func isLastRow(board, field span) bool {
	const inOrder = "123456789"
	tiles := sortedTiles(slices.Concat(board, field))
	return len(field) > 1 && tiles == inOrder[:min(len(tiles), len(inOrder))]
}

// sortedTiles returns the characters of a board, without its blanks and separators, in order.
func sortedTiles(text span) string {
	tiles := []rune(text.without("/.0x_" + white + separators).String())
	slices.Sort(tiles)
	return string(tiles)
}

// isInteger reports whether a field is a number of moves or of states.
func isInteger(field span) bool {
	_, ok := wholeNumber(strings.TrimPrefix(unquoted(field.trim()).String(), "-"))
	return ok
}

// termWords are the values of options that a column could hold.
var termWords = []string{
	"ordered", "blank-first", "snail", "alphabet", "swap", "edge", "shapes", "tiles", "blocks", "rails", "step", "line", "piece", "push",
}

// warnOfTerms warns if a column after a board holds a term of the puzzle, or the board's pieces again.
func warnOfTerms(board, columns span, said *remarks) {
	const shortest = 4
	for _, field := range columns.split("\t,;") {
		if field = unquoted(field.trim()); len(field) < shortest {
			continue
		}
		word, _, _ := strings.Cut(keyword(field.String()), ":")
		if slices.Contains(termWords, word) || field.has("/") && field.has(puzzle.Any) || sortedTiles(field) == sortedTiles(board) {
			said.warn(field.start().errorf("the column %s was not read; to have it read, name the columns in a first line, as in board,goal,metric",
				quote(field.String())))
			return
		}
	}
}
