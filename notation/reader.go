package notation

import (
	"fmt"
	"slices"

	"github.com/slidegraph/slidegraph/puzzle"
)

// A reader turns the lines of one board, or of one goal pattern, into a grid.
type reader struct {
	size  size         // what the grid must measure, if anyone said
	rules puzzle.Rules // if the user gave them
	start puzzle.Board // for a goal pattern: the board whose spellings it shares

	notes     []string
	goal      []span // lines that turned out to be the goal
	closed    bool   // the notation marks its own end
	blankHint string // what else to try, should the board have no empty cell
}

func (r *reader) notef(format string, args ...any) {
	r.notes = append(r.notes, fmt.Sprintf(format, args...))
}

// board returns the board, and the grid that ties its cells to the text.
func (r *reader) board(lines []span) (grid, puzzle.Board, error) {
	g, sized, err := r.afterSizeLine(lines)
	if !sized {
		g, err = r.grid(lines)
	}
	if err == nil {
		err = g.size().checkLimit()
	}
	if err == nil && r.size.given() && g.size() != r.size {
		err = errorf("the board is %v, but --size says %v (rows x columns)", g.size(), r.size)
	}
	if err == nil {
		err = r.respell(g)
	}
	if err != nil {
		return nil, puzzle.Board{}, err
	}
	board, err := puzzle.NewBoard(each(g, labels))
	if err != nil {
		return nil, puzzle.Board{}, g.locate(err)
	}
	return g, board, nil
}

// grid recognises the notation and reads it. The grid is a rectangle.
func (r *reader) grid(lines []span) (grid, error) {
	if isBulky(lines) {
		return nil, tooBulky()
	}
	lines = withoutExcessSpace(lines)
	written := withoutBlank(lines)
	if len(written) == 0 {
		return nil, errorf("there is no board: the text is empty")
	}
	if len(written) == 1 {
		written[0] = withoutColumns(written[0].trimLeft("\t"))
	}
	if text, ok := arrayText(written); ok {
		return r.array(text)
	}
	if len(written) == 1 {
		return r.oneLine(written[0])
	}
	if i := slices.IndexFunc(written, func(line span) bool { return line.trimRight(white + "/").has("/") }); i >= 0 {
		return nil, written[i][written[i].index("/")].errorf(
			"a slash ends a row, but this text also has several lines; for a board a line, use solve --batch")
	}
	if all(written[:len(written)-1], func(line span) bool { return line.trim().endsWith("/") }) {
		return r.oneLine(slices.Concat(each(written, func(line span) span { return line.trimLeft("\t").trimRight(white) })...))
	}
	if r.isBoardAndGoal(written) {
		r.goal = written[1:]
		return r.flat(written[0])
	}
	if isBoxed(written) {
		return r.boxed(written)
	}
	return r.rows(unindent(lines), layout{})
}
