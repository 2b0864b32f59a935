package notation

import (
	"slices"
	"unicode"
)

const (
	openers = "[{("
	closers = "]})"
	// maxDepth allows for rows in a list in a call: array([[1, 2], [3, 0]]).
	maxDepth       = 3
	whiteOrNewline = white + "\n"
)

// arrayText recognises a list as JSON, Python, C, Go, Java or MATLAB writes it,
// and returns it without the declaration that comes before.
func arrayText(lines []span) (span, bool) {
	if !anyHas(lines, openers) {
		return nil, false
	}
	var text span
	for _, line := range lines {
		text = append(append(text, withoutCodeComment(line)...), glyph{'\n', line.end()})
	}
	text = withoutDeclaration(text.trimLeft(whiteOrNewline).trimRight(whiteOrNewline + ",;"))
	inside := text.trimLeft(openers + whiteOrNewline)
	// Brackets can be labels too: the canonical form comes first, and outside a
	// string a slash ends a row.
	compact := len(lines) == 1 && !lines[0].trim().has(white)
	if !text.startsWith(openers) || inside.startsWith(separators) || text.has("/") && (compact || !text.has(quotes)) {
		return nil, false
	}
	depth := len(text) - len(text.trimLeft(openers))
	if !text.endsWith(closers) {
		return text, depth > 1 && text.has(",") // cut short, which the scanner will say
	}
	return text, text.has(",;"+white+quotes) || depth > maxDepth || inside.startsWith(closers)
}

func withoutCodeComment(line span) span {
	for i := 1; i < len(line); i++ {
		if line[i-1].r == '/' && line[i].r == '/' {
			return line[:i-1]
		}
	}
	return line
}

// withoutDeclaration passes over "board =", "int b[2][3] =", "np.array" and "[][]int".
func withoutDeclaration(text span) span {
	isName := func(s span, punctuation string) bool {
		return slices.ContainsFunc(s, func(g glyph) bool { return unicode.IsLetter(g.r) }) &&
			all(s, func(g glyph) bool { return unicode.IsLetter(g.r) || g.in(digits+white+punctuation) })
	}
	// An earlier list is made of the same characters as a type, and must not pass for one.
	if i := text.index("="); i > 0 && isName(text[:i], "_.:[]<>,;&*") && numbersInARow(text[:i]) < 2 && text[i+1:].has(openers) {
		text = text[i+1:].trimLeft(whiteOrNewline)
	}
	if i := text.index("{"); i > 0 && isName(text[:i], "_.:[]<>&") {
		return text[i:]
	}
	if i := text.index(openers); i > 0 && isName(text[:i], "_.:!") {
		return text[i:]
	}
	return text
}

// A value is a list of values, or else a word or a string.
type value struct {
	place
	items  []value
	opener rune // 0 if this is no list
	text   span
	quoted bool
	endRow bool // a semicolon follows it
}

func (v value) isList() bool { return v.opener != 0 }

func (v value) cell() cell {
	label := v.text.trim().String()
	if !v.quoted && slices.Contains([]string{"null", "None", "nil", "NULL", "nan", "NaN"}, label) {
		label = ""
	}
	return cell{label, v.place}
}

// array reads a list of rows, a list of strings that are rows, or a flat list.
func (r *reader) array(text span) (grid, error) {
	s := scanner{text}
	items, err := s.items(glyph{}, 0)
	if err != nil {
		return nil, err
	}
	for len(items) == 1 && items[0].isList() {
		outer := items[0]
		items = outer.items
		if outer.opener != '(' {
			break
		}
	}
	if i := slices.IndexFunc(items, func(v value) bool { return v.isList() != items[0].isList() }); i >= 0 {
		if slices.ContainsFunc(items[0].items, value.isList) {
			return nil, items[i].errorf("this follows the board's last bracket; remove it")
		}
		return nil, items[i].errorf("the list mixes rows and single cells")
	}
	var g grid
	switch {
	case len(items) > 0 && items[0].isList():
		if g, err = nestedRows(items); err != nil {
			return nil, err
		}
	case areRowStrings(items):
		rows := mapEach(items, func(v value) span { return v.text })
		if len(rows) == 1 {
			return r.oneLine(rows[0])
		}
		return r.rows(rows, layout{closed: len(rows)})
	default:
		if g = semicolonRows(items); len(g) <= 1 {
			return r.shape(g.cells())
		}
	}
	return g, g.checkRectangle("")
}

// nestedRows reads a list for each row, or a pair of brackets for each cell: [1][2][ ].
func nestedRows(rows []value) (grid, error) {
	perCell := len(rows) > 1 && rows[0].line == rows[1].line && rows[0].line != rows[len(rows)-1].line &&
		all(rows, func(row value) bool { return len(row.items) <= 1 })
	var g grid
	for i, row := range rows {
		if deep := slices.IndexFunc(row.items, value.isList); deep >= 0 {
			return nil, row.items[deep].errorf("a cell cannot be a list; a board is a list of rows")
		}
		cells := mapEach(row.items, value.cell)
		switch {
		case len(cells) == 0 && !perCell:
			return nil, row.errorf("row %d has no cells", i+1)
		case len(cells) == 0:
			cells = []cell{{"", row.place}}
		}
		if perCell && i > 0 && row.line == rows[i-1].line {
			g[len(g)-1] = append(g[len(g)-1], cells...)
		} else {
			g = append(g, cells)
		}
	}
	return g, nil
}

// areRowStrings tells ["* A", "**B"] from ["10", "11", "12", "."] and from ["01", "02", "03", "00"].
func areRowStrings(items []value) bool {
	return all(items, func(v value) bool { return v.quoted && len(v.text.characters()) > 1 }) && len(items) > 0 &&
		!areAllTiles(labels(mapEach(items, value.cell)))
}

// semicolonRows reads MATLAB's [1 2 3; 4 5 0]. Semicolons between all cells make no rows.
func semicolonRows(items []value) grid {
	rows := splitBefore(items, func(i int) bool { return items[i-1].endRow })
	g := grid(mapEach(rows, func(row []value) []cell { return mapEach(row, value.cell) }))
	if len(g) == len(items) {
		return grid{g.cells()}
	}
	return g
}
