package notation

import (
	"errors"
	"slices"
	"strings"

	"github.com/slidegraph/slidegraph/puzzle"
)

const goalChoices = "choose swap:A,B, ordered, blank-first, snail, or a pattern such as ??B/??A"

// readGoal returns a goal that has a name, or else the lines of a pattern,
// which only the board can make sense of.
func readGoal(raw string) (goal puzzle.Goal, pattern []span, err error) {
	if len(raw) > MaxText {
		return goal, nil, textTooLarge()
	}
	text, _ := decode([]byte(raw))
	lines, err := splitLines(text, 1)
	if err != nil {
		return goal, nil, err
	}
	written := withoutBlank(lines)
	if len(written) == 0 {
		return goal, nil, nil
	}
	if len(written) > 1 || written[0].has("/") {
		return goal, lines, nil
	}
	name, labels, _ := strings.Cut(written[0].String(), ":")
	if keyword(name) == "swap" {
		pair := each(strings.Split(labels, ","), func(l string) string { return plainLabel(strings.TrimSpace(l)) })
		if len(pair) != 2 || slices.Contains(pair, "") {
			return goal, nil, errorf("a swap names two pieces, as in swap:A,B")
		}
		return puzzle.Swap(pair[0], pair[1]), nil, nil
	}
	word := keyword(written[0].String())
	for _, named := range []puzzle.Goal{puzzle.Ordered(), puzzle.BlankFirst(), puzzle.Snail()} {
		if word == named.String() {
			return named, nil, nil
		}
	}
	// A pattern of small letters alone would have no blank and no wildcard.
	// The exception is Rush Hour's o, which comes with capitals.
	if written[0].trim().only("abcdefghijklmnopqrstuvwxyz-") {
		return goal, nil, errorf("unknown goal %s; %s", quote(word), goalChoices)
	}
	return goal, lines, nil
}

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
