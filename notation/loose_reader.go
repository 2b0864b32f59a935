package notation

import (
	"cmp"
	"slices"

	"github.com/slidegraph/slidegraph/internal/hint"
	"github.com/slidegraph/slidegraph/puzzle"
)

// A reader turns loose text into the cells of a board, or of a goal pattern.
type reader struct {
	draft
	size  size         // what the grid must measure, if anyone said
	rules puzzle.Rules // if the user gave them
	start puzzle.Board // for a goal pattern: the board whose spellings it shares

	padded bool // a flat list was given the blank that it lacked
	isHalf bool // the text is already half of a board and its goal
}

// hasStart reports whether the text is a goal or a later position of a known board.
func (r *reader) hasStart() bool { return r.start.Rows() > 0 }

// read fills the draft: it finds the grid, and then what each label means.
func (r *reader) read(lines []span) error {
	g, sized, err := r.afterSizeLine(lines)
	if !sized {
		g, err = r.grid(lines)
	}
	if err = cmp.Or(err, g.checkSize(r.size)); err != nil {
		return err
	}
	r.cells = g
	return r.respell(g)
}

// grid recognises the notation and reads it. The grid is a rectangle.
func (r *reader) grid(lines []span) (grid, error) {
	if exceedsAnyBoard(lines) {
		return nil, tooManyCharacters()
	}
	lines = withoutExcessSpace(lines)
	written := dropWhite(lines)
	if len(written) == 0 {
		return nil, emptyText()
	}
	if len(written) == 1 {
		written[0] = withoutColumns(written[0].trimLeft("\t"), &r.remarks)
	}
	if g, ok := r.splitOffGoal(written); ok {
		return g, nil
	}
	if text, ok := arrayText(written); ok {
		return r.array(text)
	}
	if len(written) == 1 {
		return r.oneLine(written[0])
	}
	if i := slices.IndexFunc(written, func(line span) bool { return line.trimRight(white + "/").has("/") }); i >= 0 {
		return nil, written[i][written[i].index("/")].errorf(
			"a slash ends a row, but this text also has several lines").try(hint.Try(hint.SolveBatch, "").If("each line is a board"))
	}
	if all(written[:len(written)-1], func(line span) bool { return line.trim().endsWith("/") }) {
		return r.oneLine(slices.Concat(mapEach(written, func(line span) span { return line.trimLeft("\t").trimRight(white) })...))
	}
	if isBoxed(written) {
		return r.boxed(written)
	}
	return r.rows(unindent(lines), layout{})
}
