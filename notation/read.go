package notation

import (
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

// remarks are what the user should know of how text was read.
type remarks struct {
	notes []string
}

func (r *remarks) notef(format string, args ...any) {
	r.notes = append(r.notes, fmt.Sprintf(format, args...))
}

// prepend puts the remarks of an earlier step before these.
func (r *remarks) prepend(earlier remarks) {
	r.notes = slices.Concat(earlier.notes, r.notes)
}

// A reading is a puzzle and what came to light on the way to it.
type reading struct {
	remarks
	puzzle *puzzle.Puzzle // nil after an error
	closed bool           // no further row can belong to it
}

func (r reading) size() size { return sizeOf(r.puzzle.Board()) }

// hasGoal marks a reading as more than chance: most any text with a space is some board.
func (r reading) hasGoal() bool { return r.puzzle != nil && hasGoal(r.puzzle) }

func hasGoal(p *puzzle.Puzzle) bool {
	_, ok := p.Pattern()
	return ok
}

func parse(raw []byte, opts Options) (reading, error) {
	s, err := opts.read()
	if err != nil {
		return reading{}, err
	}
	var said remarks
	lines, err := decodeLines(raw, 1, &said)
	if err != nil {
		return reading{}, err
	}
	read, err := s.readLines(openFence(lines, &said))
	read.prepend(said)
	return read, err
}
