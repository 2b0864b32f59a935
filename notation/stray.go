package notation

import "github.com/slidegraph/slidegraph/puzzle"

// strayBoard explains text that is no puzzle because it holds a second one, or
// holds one in a later column. For other text it returns nil.
func (s settings) strayBoard(written []span) error {
	const second = "a second board starts here; give a goal with --goal, and many boards, one a line, to solve --batch"
	if isBulky(written) {
		return nil
	}
	if len(written) == 1 {
		for _, separator := range []string{"\t", ";", ",", " "} {
			switch fields := withoutBlank(written[0].split(separator)); {
			case len(fields) < 2 || !s.isPuzzle(fields[1:2]):
			case s.isPuzzle(fields[:1]):
				return fields[1].start().errorf(second)
			case isFigure(fields[0]) || hasWord(fields[0]):
				return fields[1].start().errorf("a board starts here, but it must be the line's first column")
			}
		}
	}
	for rows := 1; rows <= min(len(written)/2, puzzle.MaxSide); rows++ {
		if len(written)%rows == 0 && s.isPuzzle(written[:rows]) && s.isPuzzle(written[rows:2*rows]) {
			return written[rows].start().errorf(second)
		}
	}
	return nil
}

// isPuzzle asks for a goal and for more than 2x2 cells, which part of one board would hardly have.
func (s settings) isPuzzle(lines []span) bool {
	read, _ := s.assemble(lines, nil)
	return read.hasGoal() && read.size().rows*read.size().cols > 4
}
