package notation

import (
	"cmp"
	"errors"
	"slices"

	"github.com/slidegraph/slidegraph/internal/hint"
	"github.com/slidegraph/slidegraph/puzzle"
)

// readLoose reads text that is in no named format. Each step is taken only if
// the one before made no puzzle, so that no row of a sound board is thrown out.
func (s settings) readLoose(text []span) (reading, error) {
	// 1. The text as it stands.
	lines := text
	read, err := s.readBare(lines)
	if fault, ok := errors.AsType[*Error](err); ok && fault.Flag != "" {
		return read, err // the board is sound
	}
	// 2. The text without titles, comments, quotes and other columns.
	var said remarks
	if err != nil || slices.ContainsFunc(read.puzzle.Board().Labels(), isQuotedSoldier) {
		if tidy, changed := withoutClutter(text, &said); changed {
			lines = tidy
			read, err = s.readBare(lines)
		}
	}
	// 3. The text without a first or last line that only passes for a row. A board
	// that fits the size given has none; with no size, even a sound board is in doubt.
	if s.size.given() && err != nil || !s.size.given() && err == nil {
		read, err = s.checkCaption(lines, read, err)
	}
	// 4. No puzzle: a second board may be why.
	if err != nil {
		return reading{}, cmp.Or(s.secondBoardError(dropWhite(lines)), err)
	}
	read.prepend(said)
	return read, nil
}

// readBare reads lines that hold a board, perhaps its goal, and nothing else.
func (s settings) readBare(lines []span) (reading, error) {
	r := reader{size: s.size, rules: s.Rules}
	if err := r.read(r.cutGoal(lines)); err != nil {
		return reading{}, err
	}
	return s.assemble(r.draft)
}

// secondBoardError explains text that is no puzzle because it holds a second one, or
// holds one in a later column. For other text it returns nil.
func (s settings) secondBoardError(written []span) error {
	second := func(at span) error {
		return at.start().errorf("a second board starts here").try(
			hint.Try(hint.Goal, "").If("it is the goal"), hint.Try(hint.SolveBatch, "").If("each line is a board"))
	}
	if exceedsAnyBoard(written) {
		return nil
	}
	if len(written) == 1 {
		for _, separator := range []string{"\t", ";", ",", " "} {
			switch fields := dropWhite(written[0].split(separator)); {
			case len(fields) < 2 || !s.isPuzzle(fields[1:2]):
			case s.isPuzzle(fields[:1]):
				return second(fields[1])
			case isInteger(fields[0]) || hasWord(fields[0]):
				return fields[1].start().errorf("a board starts here, but it must be the line's first column")
			}
		}
	}
	for rows := 1; rows <= min(len(written)/2, puzzle.MaxSide); rows++ {
		if len(written)%rows == 0 && s.isPuzzle(written[:rows]) && s.isPuzzle(written[rows:2*rows]) {
			return second(written[rows])
		}
	}
	return nil
}

// isPuzzle reports whether lines have a goal and more than 2x2 cells. A part of a board seldom has both.
func (s settings) isPuzzle(lines []span) bool {
	read, _ := s.readBare(lines)
	return read.hasGoal() && read.size().cells() > 4
}
