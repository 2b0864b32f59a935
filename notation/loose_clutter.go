package notation

import (
	"slices"
	"strings"
	"unicode"

	"github.com/slidegraph/slidegraph/internal/hint"
)

const quotes = "\"'`"

// unquoted returns what stands between a pair of quotes, or s if it has none.
func unquoted(s span) span {
	if len(s) >= 2 && s.startsWith(quotes) && s[0].r == s[len(s)-1].r {
		return s[1 : len(s)-1]
	}
	return s
}

// isFence recognises the ends of a Markdown code block or of Python's """ string.
func isFence(line span) bool {
	line = line.trim()
	return len(line) >= 3 && (line[:3].only("`") || line[:3].only("~") || line[len(line)-3:].only(`"`))
}

// openFence returns the inside of the text's one Markdown code block, if it has one.
func openFence(lines []span, said *remarks) []span {
	var fences []int
	for i, line := range lines {
		if isFence(line) {
			fences = append(fences, i)
		}
	}
	if len(fences) != 2 {
		return lines
	}
	opening, inside := lines[fences[0]], lines[fences[0]+1:fences[1]]
	kept := len(dropWhite(inside))
	if kept == 0 || !lines[fences[1]].only(white+"`~\"") {
		return lines
	}
	if kept+2 < len(dropWhite(lines)) {
		said.notef("left out the text around the code block")
		around := slices.Concat(lines[:fences[0]], lines[fences[1]+1:])
		if i := slices.IndexFunc(around, mayBeGoal); i >= 0 {
			said.warn(around[i].start().errorf("this may be a goal, but it is outside the code block and was not read").try(hint.Try(hint.Goal, "")))
		}
	}
	indent := len(opening) - len(opening.trimLeft(" "))
	return mapEach(inside, func(line span) span { return line[min(indent, len(line)-len(line.trimLeft(" "))):] })
}

// withoutClutter removes what tends to be copied along with a board: titles,
// comments, dividers, quotes, Markdown's escapes, and a table's other columns.
func withoutClutter(lines []span, said *remarks) (tidy []span, changed bool) {
	const mostTitles = 8
	written := dropWhite(lines)
	var dropped []int32
	tidy = make([]span, 0, len(lines))
	hasRow, inPairs := false, tally(mapEach(lines, isFence))[true]%2 == 0
	for _, line := range lines {
		switch {
		case line.isWhite():
		case hasRow && isBareGoalHeading(line):
			line = slices.Concat(line, span{{':', line.end()}})
		case isComment(line), isDivider(line) && !isDashRow(line, lines), isFence(line) && inPairs,
			!hasRow && len(dropped) < mostTitles && isTitle(line, written[len(written)-1]):
			dropped = append(dropped, line.start().line)
			if hasGoalHeading(line) {
				said.warn(line.start().errorf("this line tells of a goal, but it was not read").try(hint.Try(hint.Goal, "")))
			}
			continue
		case !hasRow && len(written) > 1 && hasGoalHeading(line) && hasWord(withoutHeading(line)): // a goal by name
		case !hasRow:
			line, hasRow = withoutHeading(line), true
		}
		tidy = append(tidy, line.unescape('\\', "*_#"))
	}
	rows := dropWhite(tidy)
	switch {
	case len(rows) == 0 || exceedsAnyBoard(rows):
		return lines, false
	case stringRows(rows) != nil:
		tidy = stringRows(rows)
	case len(rows) == 1:
		tidy = []span{bareLine(rows[0], said)}
	}
	if slices.EqualFunc(dropWhite(tidy), written, slices.Equal) {
		return lines, false
	}
	switch len(dropped) {
	case 0:
	case 1:
		said.notef("left out line %d, which is no row", dropped[0])
	default:
		said.notef("left out %d lines that are no rows, from line %d", len(dropped), dropped[0])
	}
	return tidy, true
}

// isBareGoalHeading recognises "Goal" or "Final state" with no colon.
func isBareGoalHeading(line span) bool {
	return !line.has(":="+digits) && mentionsGoal(line) && line.trim().String() != "END"
}

// stringRows returns the rows of program text that has a string for each, with only
// commas or plus signs between them. For other text it returns nil.
func stringRows(lines []span) (rows []span) {
	const between = white + `,;+()\`
	for i, line := range lines {
		if declared := line.index("="); i == 0 && declared > 0 && !line[:declared].has(quotes) {
			line = line[declared+1:]
		}
		for line = line.trimLeft(between); len(line) > 0; line = line.trimLeft(between) {
			end := 1 + line[1:].index(string(line[0].r))
			// On one line, a comma ends a table's column and not a row.
			isColumn := len(lines) == 1 && line[end+1:].trimLeft(white).startsWith(",;") && len(line[end+1:].trim()) > 1
			if !line.startsWith(quotes) || end == 0 || isColumn {
				return nil
			}
			rows, line = append(rows, splitAtEscapes(line[1:end])...), line[end+1:]
		}
	}
	rows = reject(rows, func(row span) bool { return len(row) == 0 })
	areCells := len(rows) > len(lines) && slices.ContainsFunc(rows, func(row span) bool { return len(row) == 1 })
	if len(rows) < 2 || areCells {
		return nil
	}
	return rows
}

// bareLine frees a board of one line from the columns after it, its quotes and its indentation.
func bareLine(line span, said *remarks) span {
	line = withoutAnyColumns(line, said)
	if trimmed := line.trim(); len(unquoted(trimmed)) < len(trimmed) || !trimmed.has(white) && marksBlanks(characterCells(trimmed)) {
		return unquoted(trimmed)
	}
	return line
}

// hasWord reports whether a line has letters that no row of blocks would: a run
// of three that differ.
func hasWord(line span) bool {
	for i := 2; i < len(line); i++ {
		a, b, c := line[i-2].r, line[i-1].r, line[i].r
		if unicode.IsLetter(a) && unicode.IsLetter(b) && unicode.IsLetter(c) && a != b && b != c && !unicode.IsUpper(c) {
			return true
		}
	}
	return false
}

// isComment tells a comment from a row that starts with a wall.
func isComment(line span) bool {
	line = line.trim()
	if len(line) >= 2 && line[:2].only("/") {
		return true
	}
	text := line.trimLeft("#")
	return line.startsWith("#") && text.has(" ") && hasWord(text) && (text.startsWith(" ") || !text.has("/."))
}

func isDivider(line span) bool {
	if line = line.trim(); len(line) <= len("sep=;") && strings.HasPrefix(line.String(), "sep=") {
		return true // Excel's way to name the separator
	}
	return len(line) >= 3 && line.only("-=+") && line.has("-=")
}

// isTitle reports whether a line above the board is prose: it ends in a colon,
// or it has words and the board's last line has none.
func isTitle(line, last span) bool {
	line = line.trim().trimRight(",;")
	if line.endsWith(":") && len(line) > 2 {
		return true
	}
	if !hasWord(line) || line.trimRight(".").has("/*._@") || len(withoutHeading(line)) < len(line) || exceedsAnyBoard([]span{line, last}) {
		return false
	}
	return !holdsRow(line, last) && !slices.ContainsFunc(last, func(g glyph) bool { return isSmallLetter(g) && !g.in("ox") })
}

// isSmallLetter includes the letters of scripts that have no capitals.
func isSmallLetter(g glyph) bool { return unicode.IsLetter(g.r) && !unicode.IsUpper(g.r) }

// holdsRow reports whether a line with words is a row like the last one, with
// one cell spoiled or with a remark beside it.
func holdsRow(line, last span) bool {
	fields, cells := looseFields(line), len(looseFields(last))
	switch {
	case len(fields) == cells && slices.ContainsFunc(fields, isInteger):
		return true
	case numbersInARow(line) >= min(max(cells, 2), 3):
		return true
	}
	row := line[:slices.IndexFunc(line, isSmallLetter)]
	return row.has(white) && (len(fields[0]) == len(last.trim()) || cells > 1 && len(looseFields(row)) >= cells)
}

// withoutHeading removes the "Input:" or "board =" before a board.
func withoutHeading(line span) span {
	end := line.index(":=")
	if end < 0 || !hasWord(line[:end]) || !all(line[:end], func(g glyph) bool { return unicode.IsLetter(g.r) || g.in(white+digits+"_") }) {
		return line
	}
	rest := line[end+1:]
	if rest.startsWith(" ") {
		rest = rest[1:]
	}
	return rest
}

// isProse reports whether a line is a title, a comment or a spreadsheet's empty row, whatever stands below it.
func isProse(line span) bool {
	return isComment(line) || isDivider(line) || line.only(white+",;") || hasWord(line) && !line.has("#*")
}
