package notation

import (
	"errors"
	"slices"
	"strconv"

	"github.com/slidegraph/slidegraph/puzzle"
)

// RequireGoal returns nil if the puzzle has a goal. If not, the error says what
// is lacking: a card of the contest's board, or else the --goal flag.
func RequireGoal(p *puzzle.Puzzle) error {
	if _, ok := p.Pattern(); ok {
		return nil
	}
	if fault := cardFault(p.Board()); fault != nil {
		return errorf("%v; to swap the cards a board needs one A and one B, and any other goal needs --goal", fault)
	}
	return errorf("this board has no usual goal%s, so give one with --goal: %s", numberFault(p), goalChoices)
}

// numberFault says, as an aside, what keeps tiles that are mostly numbers from
// having the ordered goal.
func numberFault(p *puzzle.Puzzle) string {
	tiles := each(p.Rules().Pieces(p.Board()), func(piece puzzle.Piece) string { return piece.Label })
	if p.Rules() != puzzle.Tiles || !mostlyNumbers(tiles) {
		return ""
	}
	if other := firstNonNumber(tiles); other != "" {
		return " (" + quote(other) + " is not a number)"
	}
	if blanks := len(find(p.Board(), puzzle.Empty)); blanks > 1 {
		return " (it has " + count(blanks, "blank") + ")"
	}
	for n := 1; n <= len(tiles); n++ {
		if label := strconv.Itoa(n); !slices.Contains(tiles, label) {
			return " (tile " + label + " is missing)"
		}
	}
	return ""
}

// cardFault says what keeps a board of cards and soldiers from being a swap.
func cardFault(b puzzle.Board) error {
	cards := []string{"A", "B"}
	if find(b, "a") != nil || find(b, "b") != nil {
		cards = []string{"a", "b"}
	}
	if find(b, puzzle.Soldier) == nil {
		return nil
	}
	others := 0
	for _, label := range b.All() {
		if !slices.Contains(cards, label) && label != puzzle.Soldier && label != puzzle.Empty && label != puzzle.Wall {
			others++
		}
	}
	first, second := len(find(b, cards[0])), len(find(b, cards[1]))
	switch {
	case others+first+second > 3:
		return nil
	case first == 0 && second == 0:
		return errors.New("the cards " + cards[0] + " and " + cards[1] + " are missing")
	case first == 0:
		return errors.New("the card " + cards[0] + " is missing")
	case second == 0:
		return errors.New("the card " + cards[1] + " is missing")
	case first > 1:
		return errors.New("there is more than one " + cards[0])
	case second > 1:
		return errors.New("there is more than one " + cards[1])
	}
	return nil
}
