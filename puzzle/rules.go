package puzzle

import "slices"

// Rules say what a piece is and which ways it may slide.
type Rules string

// The rules.
const (
	Tiles  Rules = "tiles"  // each cell is a piece; equal labels are interchangeable
	Blocks Rules = "blocks" // cells with one label are one rigid piece
	Rails  Rules = "rails"  // blocks that slide only along their length
)

// A Metric says what counts as one move.
type Metric string

// The metrics.
const (
	StepMetric  Metric = "step"  // one piece, one cell
	LineMetric  Metric = "line"  // one piece, any distance in a straight line
	PieceMetric Metric = "piece" // one piece, any distance, turns allowed
	PushMetric  Metric = "push"  // under Tiles: a run of tiles in one line, one cell each
)

// check reports a piece that these rules cannot move.
func (r Rules) check(b Board, joined []string) error {
	for _, label := range joined {
		switch {
		case r != Blocks:
			return invalid("only blocks can be joined, but the rules are %s", r)
		case label == Soldier:
			return invalid("%s is always a piece of one cell, so it cannot be joined; give that piece another label", Soldier)
		case !isPiece(label) || !slices.Contains(b.labels, label):
			return invalid("%q is to be joined, but that piece is missing from the board", label)
		}
	}
	for _, p := range r.Pieces(b) {
		if c, ok := p.detached(); ok && !slices.Contains(joined, p.Label) {
			return invalid("%s stands in two separate places (%v and %v), and each piece needs its own label",
				p.Label, p.Cells[0], c).at(c).with(r.detachedHints(b)...)
		}
		if r == Rails && !p.straight() {
			return invalid("on rails a piece is straight and at least 2 cells long, but %s at %v is not",
				p.Label, p.Cells[0]).at(p.Cells[0])
		}
	}
	return nil
}

func onlyPiece(pieces []Piece, match func(Piece) bool) (Piece, bool) {
	i := slices.IndexFunc(pieces, match)
	if i < 0 || slices.ContainsFunc(pieces[i+1:], match) {
		return Piece{}, false
	}
	return pieces[i], true
}

// numbers returns the pieces' labels as numbers, if they all are.
func numbers(pieces []Piece) ([]int, bool) {
	values := make([]int, len(pieces))
	for i, p := range pieces {
		n, ok := number(p.Label)
		if !ok {
			return nil, false
		}
		values[i] = n
	}
	return values, true
}
