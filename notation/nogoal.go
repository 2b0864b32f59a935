package notation

import (
	"slices"
	"strconv"

	"github.com/slidegraph/slidegraph/internal/hint"
	"github.com/slidegraph/slidegraph/internal/spell"
	"github.com/slidegraph/slidegraph/puzzle"
)

// RequireGoal returns nil if the puzzle has a goal. If not, the error says what
// is lacking: a card of the contest's board, or else a goal.
func RequireGoal(p *puzzle.Puzzle) error {
	if p.HasGoal() {
		return nil
	}
	if fault := cardFault(p.Board()); fault != "" {
		return errorf("%s; to swap the cards a board needs one A and one B", fault).try(hint.Try(hint.Goal, "").If("another goal is meant"))
	}
	return errorf("this board has no usual goal%s, so it needs one of %s", numberFault(p), goalChoices).try(hint.Try(hint.Goal, ""))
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
	if blanks := len(p.Board().Find(puzzle.Empty)); blanks > 1 {
		return " (it has " + spell.Plural(blanks, "blank") + ")"
	}
	for n := 1; n <= len(tiles); n++ {
		if label := strconv.Itoa(n); !slices.Contains(tiles, label) {
			return " (tile " + label + " is missing)"
		}
	}
	return ""
}

// cardFault says what keeps a board of cards and soldiers from being a swap, or "".
func cardFault(b puzzle.Board) string {
	often := tally(b.Labels())
	first, second := "A", "B"
	if often["a"]+often["b"] > 0 {
		first, second = "a", "b"
	}
	cards := sizeOf(b).cells() - often[puzzle.Soldier] - often[puzzle.Empty] - often[puzzle.Wall]
	if often[second] == 0 && often[first] > 0 || often[first] == 1 {
		first, second = second, first // so that first is the one at fault
	}
	switch {
	case often[puzzle.Soldier] == 0 || cards > 3 || often[first] == 1:
		return ""
	case often[first]+often[second] == 0:
		return "the cards " + first + " and " + second + " are missing"
	case often[first] == 0:
		return "the card " + first + " is missing"
	}
	return "there is more than one " + first
}
