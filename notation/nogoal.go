package notation

import (
	"errors"
	"slices"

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
	return errorf("this board has no usual goal, so give one with --goal: %s", goalChoices)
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
