package notation

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/slidegraph/slidegraph/puzzle"
)

// Parse reads a puzzle. The notes say what the reader had to assume, such as a
// padded row or an encoding; a clean board has none. Rules, metric and goal
// that were assumed are not among them: the puzzle tells those.
//
// An error is an [*Error], or matches [ErrTooLarge]. A puzzle may have no goal;
// see [RequireGoal].
func Parse(text []byte, opts Options) (p *puzzle.Puzzle, notes []string, err error) {
	read, err := parse(text, opts)
	return read.puzzle, read.notes, err
}

// Complete reports whether the lines typed so far are a whole board, so that a
// program on a terminal need not wait for the end of input. That is so for the
// contest's two rows, for rows joined by slashes, and for all the rows that a
// size line announced.
func Complete(text []byte) bool {
	read, err := parse(text, Options{})
	return err == nil && read.closed
}

// A reading is a puzzle and what came to light on the way to it.
type reading struct {
	puzzle *puzzle.Puzzle
	notes  []string
	closed bool // no further row can belong to it
}

func (r reading) size() size { return size{r.puzzle.Board().Rows(), r.puzzle.Board().Cols()} }

// hasGoal marks a reading as more than chance: most any text with a space is some board.
func (r reading) hasGoal() bool {
	if r.puzzle == nil {
		return false
	}
	_, ok := r.puzzle.Pattern()
	return ok
}

func parse(raw []byte, opts Options) (reading, error) {
	lines, notes, err := decodeLines(raw, 1)
	if err != nil {
		return reading{}, err
	}
	return readPuzzle(lines, opts, notes)
}

// readPuzzle takes text at its word. Only if that makes no puzzle does it look
// for one among titles, comments and quotes, so that a row of a sound board is
// not taken for clutter.
func readPuzzle(lines []span, opts Options, notes []string) (reading, error) {
	lines, opts, err := openObject(openFence(lines, &notes), opts, &notes)
	if err != nil {
		return reading{}, err
	}
	s, err := opts.read()
	if err != nil {
		return reading{}, err
	}
	read, err := s.assemble(lines, notes)
	if fault, ok := errors.AsType[*Error](err); ok && fault.Flag != "" {
		return read, err
	}
	if err != nil {
		if tidy, changed := withoutClutter(lines, &notes); changed {
			lines = tidy
			read, err = s.assemble(lines, notes)
		}
	}
	switch {
	case err == nil && !s.size.given():
		if c, found := s.findCaption(lines, read, notes); found {
			return c.settle(read)
		}
	case err != nil && s.size.given():
		if c, found := s.findCaption(lines, read, notes); found {
			return c.rest, nil
		}
	}
	if err != nil {
		err = cmp.Or(s.strayBoard(withoutBlank(lines)), err)
	}
	return read, err
}

// assemble reads the board, then its goal, and joins them under the rules.
func (s settings) assemble(lines []span, notes []string) (reading, error) {
	r := reader{size: s.size, rules: s.Rules, notes: slices.Clone(notes)}
	cells, board, err := r.board(r.cutGoal(lines))
	if err != nil {
		return reading{}, err
	}
	goal := s.goal
	switch {
	case r.goal != nil && goal.given():
		r.notef("--goal replaces the goal on line %d", withoutBlank(r.goal)[0].start().line)
	case r.goal != nil:
		r.notef("read line %d as the goal", withoutBlank(r.goal)[0].start().line)
		if goal, err = readGoal(r.goal); err != nil {
			return reading{}, err
		}
	}
	var goalCells grid
	if s.Goal, goalCells, err = goal.on(board, &r.notes); err != nil {
		return reading{}, goal.blame(err)
	}
	p, err := puzzle.New(board, s.Options)
	if fault, ok := errors.AsType[*puzzle.InvalidError](err); ok && fault.InGoal {
		return reading{}, goal.blame(goalCells.locate(err))
	}
	if err != nil {
		if r.blankHint != "" && find(board, puzzle.Empty) == nil {
			err = fmt.Errorf("%w (%s)", err, r.blankHint)
		}
		return reading{}, cells.locate(err)
	}
	return reading{p, r.notes, r.closed || cells.isContest()}, nil
}
