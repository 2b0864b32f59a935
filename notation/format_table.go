package notation

import (
	"slices"
	"unicode"
)

const tableFormat = "table"

// A header names the columns of a table of boards.
type header struct {
	columns   []field
	separator string
	unread    remarks // of the columns that give no term
	boardOnly bool    // the board comes first, and no other column gives a term
}

// readHeader reports whether a line names columns, and one of them the board.
func readHeader(line span) (header, bool) {
	const longest = 1000
	if len(line) > longest || line.has("/") || !slices.ContainsFunc(line, func(g glyph) bool { return unicode.IsLetter(g.r) }) {
		return header{}, false
	}
	h := header{separator: " "}
	for _, separator := range []string{",", ";", "\t"} {
		if line.has(separator) {
			h.separator = separator
		}
	}
	if slices.Contains(boardNames, plainName(line.String())) { // "Initial state" is one column
		h.separator = "\t"
	}
	h.columns = mapEach(h.split(line), func(name span) field { return newField(name.trim().String(), name.start()) })
	r := newRecord(h.columns)
	if r.board.name == "" || slices.ContainsFunc(looseFields(line), isInteger) {
		return header{}, false
	}
	h.unread = r.unread("column")
	h.boardOnly = len(r.others) == len(h.columns)-1 && r.board.name == h.columns[0].name
	return h, true
}

// split cuts a line at each separator that is not between quotes, and takes the quotes off.
func (h header) split(line span) []span {
	var entries []span
	start, quoted := 0, false
	for i, g := range line {
		switch {
		case g.r == '"' && line[start:].trimLeft(" ").startsWith(`"`):
			quoted = !quoted
		case g.in(h.separator) && !quoted:
			entries, start = append(entries, line[start:i]), i+1
		}
	}
	entries = append(entries, line[start:])
	if h.separator == " " {
		entries = dropWhite(entries)
	}
	return mapEach(entries, func(entry span) span {
		if entry.trim().startsWith(`"`) {
			return unquotedField(entry.trim())
		}
		return entry
	})
}

// readRow reads a line of a table.
func (s settings) readRow(h header, line span) (reading, error) {
	if h.boardOnly {
		return s.readBoardField(field{value: []span{line}}, s.given, false)
	}
	if exceedsAnyBoard([]span{line}) {
		return reading{}, tooManyCharacters()
	}
	entries := h.split(line)
	if extra := entries[min(len(entries), len(h.columns)):]; !all(extra, span.isWhite) {
		return reading{}, dropWhite(extra)[0].start().errorf("this line has %d columns, but the header has %d; put quotes around one that holds %q",
			len(entries), len(h.columns), h.separator)
	}
	fields := slices.Clone(h.columns)
	for i := range min(len(fields), len(entries)) {
		fields[i].value = entries[i : i+1]
	}
	return s.readRecord(newRecord(fields), "column")
}

func tableSignature(written []span) (alike, sure bool) {
	if len(written) < 2 {
		return false, false
	}
	h, ok := readHeader(written[0])
	return ok && !h.boardOnly && h.separator != " ", len(dropEmptyRows(written[1:])) <= 1
}

// readTable reads a table of one board.
func (s settings) readTable(written []span) (reading, error) {
	h, ok := readHeader(written[0])
	rows := dropEmptyRows(written[1:])
	switch {
	case !ok:
		return reading{}, written[0].start().errorf(`the first line must name the columns, and one of them "board"`)
	case len(rows) == 0:
		return reading{}, errorf("there is no board under the header")
	case len(rows) > 1:
		return reading{}, secondPuzzle(rows[1])
	}
	read, err := s.readRow(h, rows[0])
	read.prepend(h.unread)
	return read, err
}
