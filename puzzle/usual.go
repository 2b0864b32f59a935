package puzzle

import "slices"

var usualMetric = map[Rules]Metric{Tiles: StepMetric, Rails: LineMetric, Blocks: PieceMetric}

// usualRules returns the rules that the other options imply, or else those that
// the board's looks suggest.
func usualRules(b Board, opts Options) (Rules, error) {
	switch {
	case len(opts.Joined) > 0:
		return Blocks, nil
	case opts.Goal.kind == edgeGoal:
		return Rails, nil
	case opts.Goal.kind == alphabetGoal:
		return Tiles, nil
	}
	tiles, blocks := Tiles.Pieces(b), Blocks.Pieces(b)
	if len(tiles) == len(blocks) {
		return Tiles, nil
	}
	if _, numbered := numbers(tiles); numbered {
		return "", repeatedNumber(b, tiles, blocks)
	}
	if _, ok := exitCar(blocks); ok && b.Rows() == 6 && b.Cols() == 6 && Rails.check(b, nil) == nil {
		return Rails, nil
	}
	return Blocks, nil
}

// exitCar returns the only horizontal piece of the third row.
func exitCar(pieces []Piece) (Piece, bool) {
	return onlyPiece(pieces, func(p Piece) bool { return p.horizontal() && p.Cells[0].Row == 2 })
}

// usualGoal returns the goal that goes without saying on such a board, if any.
func usualGoal(b Board, r Rules) Goal {
	pieces := r.Pieces(b)
	switch r {
	case Tiles:
		for _, cards := range [][2]string{{"A", "B"}, {"a", "b"}} {
			if len(b.Find(cards[0])) == 1 && len(b.Find(cards[1])) == 1 {
				return Swap(cards[0], cards[1])
			}
		}
		if numberedFromOne(pieces) && len(b.Find(Empty)) == 1 {
			return Ordered()
		}
	case Blocks:
		square := Piece{Cells: []Cell{{0, 0}, {0, 1}, {1, 0}, {1, 1}}}.shape()
		big, ok := onlyPiece(pieces, func(p Piece) bool { return p.shape() == square })
		if ok && b.Rows() == 5 && b.Cols() == 4 {
			return patternGoalAt(b, r, Place{big.Label, Cell{3, 1}})
		}
	case Rails:
		if car, ok := exitCar(pieces); ok {
			return patternGoalAt(b, r, Place{car.Label, Cell{2, b.Cols() - len(car.Cells)}})
		}
	}
	return Goal{}
}

func numberedFromOne(pieces []Piece) bool {
	values, ok := numbers(pieces)
	slices.Sort(values)
	for i, n := range values {
		if n != i+1 {
			return false
		}
	}
	return ok
}

// patternGoalAt is [At] as a pattern, for a place that is on the board.
func patternGoalAt(b Board, r Rules, place Place) Goal {
	pattern, _ := placesPattern(b, r, []Place{place})
	return Match(pattern)
}
