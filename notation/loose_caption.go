package notation

import (
	"slices"
	"unicode"

	"github.com/slidegraph/slidegraph/internal/hint"
	"github.com/slidegraph/slidegraph/puzzle"
)

// checkCaption looks for a first or last line that would pass for a row, such as
// "Q1" above the contest's two: the others are a puzzle without it. Whole and err
// are the reading of all the lines.
func (s settings) checkCaption(lines []span, whole reading, err error) (reading, error) {
	for _, i := range unmarkedEnds(lines) {
		line, others := lines[i].trim(), slices.Delete(slices.Clone(lines), i, i+1)
		isOdd := kindsIn([]span{line})&^kindsIn(others) != 0
		isWalled := len(line) > 1 && line.has(puzzle.Wall) // a lone # ends some judges' input
		areCards := !isWalled && all(others, func(row span) bool { return row.only(white + separators + "AaBb*卒兵._@#") })
		if !isOdd && !areCards {
			continue
		}
		rest, _ := s.readBare(others)
		switch {
		case !rest.hasGoal() || whole.puzzle != nil && whole.size() == rest.size():
		case s.size.given(), isOdd && isComment(line), isOdd && line.endsWith(":") && !isRowOfPuzzle(line, whole, rest):
			rest.notef("left out line %d, which is no row", line.start().line)
			if mayBeGoal(line) {
				rest.warn(line.start().errorf("this may be a goal, but it was not read").try(hint.Try(hint.Goal, "")))
			}
			if s.size.given() {
				return rest, nil
			}
			return s.checkCaption(others, rest, nil)
		case isOdd && !isRowOfPuzzle(line, whole, rest):
			return reading{}, line.start().errorf("this line could be a row or a caption").try(sizeHints(whole.size(), rest.size())...)
		case areCards:
			whole.warn(line.start().errorf("this line was read as a row, but the cards are a puzzle without it").
				try(sizeHints(rest.size())[0].If("it is no row"), sizeHints(whole.size())[0]))
		}
	}
	return whole, err
}

// isRowOfPuzzle reports whether a line holds pieces of the goal,
// or is a plain run of tiles such as "123".
func isRowOfPuzzle(line span, whole, rest reading) bool {
	switch {
	case !whole.hasGoal():
		return false
	case whole.puzzle.Goal().String() != rest.puzzle.Goal().String():
		return true
	}
	blanks := func(r reading) int { return len(r.puzzle.Board().Find(puzzle.Empty)) }
	kinds := kindsIn([]span{line})
	return (kinds == digitKind || kinds == smallKind) && blanks(whole) == blanks(rest)
}

// unmarkedEnds returns the first and the last written line, each if it has no soldier or marked blank.
func unmarkedEnds(lines []span) []int {
	var written []int
	for i, line := range lines {
		if !line.isWhite() {
			written = append(written, i)
		}
	}
	if len(written) < 3 {
		return nil
	}
	return slices.DeleteFunc([]int{written[0], written[len(written)-1]}, func(i int) bool {
		return lines[i].has(puzzle.Soldier + puzzle.Empty + "_@")
	})
}

const (
	digitKind = 1 << iota
	capitalKind
	smallKind
	otherLetterKind
	signKind
)

// kindsIn returns a bit for each kind of character that labels in the lines have.
func kindsIn(lines []span) (kinds uint8) {
	for _, line := range lines {
		for _, g := range line {
			switch {
			case g.in(white + separators + "*.#_@ox"):
			case g.in(digits):
				kinds |= digitKind
			case unicode.IsUpper(g.r):
				kinds |= capitalKind
			case unicode.IsLower(g.r):
				kinds |= smallKind
			case unicode.IsLetter(g.r):
				kinds |= otherLetterKind
			default:
				kinds |= signKind
			}
		}
	}
	return kinds
}
