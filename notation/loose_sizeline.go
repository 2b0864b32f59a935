package notation

import (
	"errors"
	"slices"
	"strconv"
	"unicode"
)

// afterSizeLine reads a board whose first line is its size, as in the files of
// courses and contests: "3", "2 3" or "2x3". Numbered boards may then have
// comments. It reports whether the text is of this kind.
func (r *reader) afterSizeLine(lines []span) (g grid, sized bool, err error) {
	at := slices.IndexFunc(lines, func(line span) bool { return !uncommented(line).isWhite() })
	if at < 0 || all(lines[at+1:], span.isWhite) {
		return nil, false, nil
	}
	head := uncommented(lines[at]).trim()
	declared, ok := declaredSize(head)
	if !ok {
		return nil, false, nil
	}
	body := mapEach(lines[at+1:], uncommented)
	if exceedsAnyBoard(body) {
		return nil, true, tooManyCharacters()
	}
	if !all(body, func(line span) bool { return line.only(digits + white + separators + openers + closers + "x._@/") }) {
		if !all(lines[:at], span.isWhite) || lines[at].has("#") {
			return nil, false, nil
		}
		body = lines[at+1:]
	}
	if isRow, err := r.headIsRow(dropWhite(lines), declared); isRow || err != nil {
		return nil, err != nil, err
	}

	inner := reader{size: declared, rules: r.rules, start: r.start}
	g, err = inner.grid(body)
	switch {
	case errors.Is(err, ErrTooLarge):
		return nil, true, err
	case err == nil && g.size() == declared && standsAlone(g.cells(), declared):
		r.notef("read line %d as the size, %v", head.start().line, declared)
		inner.prepend(r.remarks)
		r.remarks, r.goal, r.closed = inner.remarks, append(r.goal, inner.goal...), true
		return g, true, nil
	case r.size.given() || !mustBeSize(head, dropWhite(body)):
		return nil, false, nil
	}
	// A fault in the rows is reported before a wrong size.
	if g, err = new(reader).grid(body); err == nil && g.size() != declared {
		err = head.start().errorf("the size line says %v, but the board below it is %v", declared, g.size())
	}
	return g, true, err
}

func uncommented(line span) span { return line.before("#") }

// standsAlone reports whether the cells are a board without the line above them.
// Numbers with no written blank are so only if that line would repeat a tile.
func standsAlone(cells []cell, declared size) bool {
	written := labels(cells)
	repeats := slices.Contains(written, strconv.Itoa(declared.rows)) && slices.Contains(written, strconv.Itoa(declared.cols))
	return marksBlanks(cells) || slices.ContainsFunc(written, isBlankSign) || hasBlank(cells) && (repeats || !isNumbered(written))
}

func declaredSize(head span) (size, bool) {
	const plausible = 1 << 12
	sides := sidesIn(head.String())
	if len(sides) == 0 || len(sides) > 2 || slices.Max(sides) > plausible {
		return size{}, false
	}
	// "1 2" and "1" are far more often rows than sizes.
	return size{sides[0], sides[len(sides)-1]}, slices.Min(sides) > 1 || head.has("x×")
}

// headIsRow reports whether the first line is as much a row as all the others.
// Above two columns of numbers it is a row unless that would repeat a tile.
func (r *reader) headIsRow(lines []span, declared size) (bool, error) {
	hasLetter := func(line span) bool {
		return slices.ContainsFunc(line, func(g glyph) bool { return unicode.IsLetter(g.r) && g.r != 'x' })
	}
	if lines[0].has("x×") || slices.ContainsFunc(lines, hasLetter) || exceedsAnyBoard(lines) {
		return false, nil
	}
	rows := mapEach(lines, looseFields)
	likeFirst := func(row []span) bool {
		return len(row) == len(rows[0]) && (len(row) > 1 || len(row[0]) == len(rows[0][0]))
	}
	if !all(rows, likeFirst) {
		return false, nil
	}
	if len(rows[0]) != 2 || declared != (size{len(rows) - 1, 2}) {
		return true, nil
	}
	tiles := slices.DeleteFunc(mapEach(slices.Concat(rows...), span.String), func(label string) bool { return !isTile(label) })
	slices.Sort(tiles)
	switch n := len(tiles); {
	case r.size.given():
		return r.size != declared, nil
	case len(slices.Compact(tiles)) == n:
		return true, nil
	case r.rules != "":
		return false, lines[0].start().errorf("this line could be the size or the first row").try(sizeHints(declared, size{len(rows), 2})...)
	}
	return false, nil
}

// mustBeSize reports whether a first line cannot be a row: it is written with
// an x, or is one number above rows of numbers that need no padding.
func mustBeSize(head span, body []span) bool {
	if len(body) == 0 {
		return false
	}
	fields := mapEach(slices.Concat(mapEach(body, looseFields)...), newCell)
	switch words := looseFields(head); {
	case len(words) > 1 || !isNumbered(labels(fields)) || len(fields) < 2*len(body):
		return false
	case head.has("x×") || marksBlanks(fields):
		return true
	}
	// Stripped blanks could shorten a row of two to one number, but hardly a longer row.
	return len(fields) >= 3*len(body) && !head.has(separators)
}
