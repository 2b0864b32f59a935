package notation

import (
	"slices"
	"unicode"

	"github.com/slidegraph/slidegraph/puzzle"
)

// settleCaption looks for a first or last line that would pass for a row, such as
// "Q1" above the contest's two: it is written unlike the others, which are a
// puzzle without it. Whole and err are the reading of all the lines.
func (s settings) settleCaption(lines []span, whole reading, err error) (reading, error) {
	for _, i := range oddEnds(lines) {
		line := lines[i].trim()
		rest, _ := s.readBare(slices.Delete(slices.Clone(lines), i, i+1))
		switch {
		case !rest.hasGoal() || belongs(line, whole, rest):
		case s.size.given() || line.endsWith(":"):
			rest.notef("left out line %d, which is no row", line.start().line)
			return rest, nil
		default:
			return reading{}, line.start().errorf("this line could be a row or a caption").try(sizeHints(whole.size(), rest.size())...)
		}
	}
	return whole, err
}

// belongs reports whether a line is no row anyway, or holds pieces of the goal,
// or is a plain run of tiles such as "123".
func belongs(line span, whole, rest reading) bool {
	switch {
	case whole.puzzle != nil && whole.size() == rest.size():
		return true
	case !whole.hasGoal():
		return false
	case whole.puzzle.Goal().String() != rest.puzzle.Goal().String():
		return true
	}
	blanks := func(r reading) int { return len(find(r.puzzle.Board(), puzzle.Empty)) }
	kinds := kindsIn([]span{line})
	return (kinds == digitKind || kinds == smallKind) && blanks(whole) == blanks(rest)
}

// oddEnds returns the first and the last written line, each if it has no
// soldier or marked blank, and has a kind of character that no other line has.
func oddEnds(lines []span) (odd []int) {
	var written []int
	for i, line := range lines {
		if !line.blank() {
			written = append(written, i)
		}
	}
	if len(written) < 3 {
		return nil
	}
	for _, i := range []int{written[0], written[len(written)-1]} {
		if !lines[i].has(puzzle.Soldier+puzzle.Empty+"_@") && kindsIn(lines[i:i+1])&^(kindsIn(lines[:i])|kindsIn(lines[i+1:])) != 0 {
			odd = append(odd, i)
		}
	}
	return odd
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
