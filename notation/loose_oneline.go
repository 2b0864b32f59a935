package notation

import (
	"slices"
	"strings"

	"github.com/slidegraph/slidegraph/puzzle"
)

// oneLine reads rows joined by slashes or by what stands in for them, or else
// a flat list.
func (r *reader) oneLine(line span) (grid, error) {
	if line.has("/") {
		r.closed = !line.trim().endsWith("/")
		return r.slashed(line)
	}
	if rows := splitAtEscapes(line); len(rows) > 1 {
		return r.rows(rows, layout{})
	}
	// As in "1 2 3; 4 5 0".
	for _, between := range []string{";", "|", ","} {
		rows := line.trim().trimLeft(between).trimRight(between).split(between)
		if len(rows) > 1 && all(rows, func(row span) bool { return row.trim().has(white + separators) }) {
			return r.rows(mapEach(rows, span.trim), layout{closed: len(rows)})
		}
	}
	return r.shape(r.flatCells(line))
}

// splitAtEscapes cuts at each \n or \r\n that a shell passed on as it was typed.
func splitAtEscapes(line span) []span {
	rows := line.splitAt(func(i int) bool { return line[i].r == '\\' && line[i+1:].startsWith("nr") })
	return append(rows[:1], mapEach(rows[1:], func(row span) span { return row[1:] })...)
}

// slashed reads the canonical form, and rows in any other spelling joined by slashes.
func (r *reader) slashed(line span) (grid, error) {
	rows := line.split("/")
	if i := slices.IndexFunc(rows[:len(rows)-1], func(row span) bool { return len(row) == 0 }); i >= 0 {
		return nil, line[len(slices.Concat(rows[:i]...))+i].errorf("row %d has no cells", i+1)
	}
	rows = withoutSpacesAtSlashes(rows)
	form := layout{closed: len(rows) - 1, slashed: true}
	if last := rows[len(rows)-1]; last.isWhite() && len(last) != len(rows[0]) {
		rows = rows[:len(rows)-1]
	}
	if r.isColumn(rows) {
		if !r.size.given() {
			r.notef("read the board as one column, since its rows differ in length")
		}
		return mapEach(rows, func(row span) []cell { return []cell{newCell(row)} }), nil
	}
	return r.rows(rows, form)
}

// withoutSpacesAtSlashes reads " / " as a slash, unless the spaces are needed
// as the board's blanks.
func withoutSpacesAtSlashes(rows []span) []span {
	inner := slices.Clone(rows)
	for i := range len(rows) - 1 {
		if !inner[i].endsWith(" ") || !inner[i+1].startsWith(" ") {
			return rows
		}
		inner[i], inner[i+1] = inner[i][:len(inner[i])-1], inner[i+1][1:]
	}
	if whole := slices.Concat(inner...); !whole.has(separators) && !hasBlank(characterCells(whole)) {
		return rows
	}
	return inner
}

// isColumn recognises the canonical form of one column with long labels, which
// has no comma to show that they are long: "10/2/.".
func (r *reader) isColumn(rows []span) bool {
	if slices.ContainsFunc(rows, func(row span) bool { return row.trimRight(white).has(white + separators) }) {
		return false
	}
	if r.size.given() {
		return r.size == size{len(rows), 1}
	}
	texts := mapEach(rows, func(row span) string { return row.trim().String() })
	long := reject(rows, func(row span) bool { return len(row.trim().characters()) <= 1 })
	return slices.Contains(texts, puzzle.Empty) && len(long) > 0 &&
		!strings.ContainsAny(slices.Concat(long...).String(), puzzle.Empty+puzzle.Soldier)
}
