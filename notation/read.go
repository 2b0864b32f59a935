package notation

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"

	"github.com/slidegraph/slidegraph/internal/hint"
	"github.com/slidegraph/slidegraph/puzzle"
)

// A Reading is a puzzle, and what its user should know of how it was read.
type Reading struct {
	Puzzle *puzzle.Puzzle
	Format string // one of [Formats]

	// Notes say what the reader had to assume, such as a padded row or an encoding.
	// Rules, metric and goal that were assumed are not among them: the puzzle tells those.
	Notes []string
	// Warnings each name a second likely reading, or a part of the text that was not read.
	Warnings []*Error
}

// Read reads a puzzle. A clean board has no notes and no warnings.
//
// An error is an [*Error], or matches [ErrTooLarge]. A puzzle may have no goal;
// see [RequireGoal].
func Read(text []byte, opts Options) (Reading, error) {
	read, err := parse(text, opts)
	if err = cmp.Or(err, read.applyOptions(opts)); err != nil {
		return Reading{}, err
	}
	return Reading{read.puzzle, cmp.Or(read.format, looseFormat), read.notes, read.warnings}, nil
}

// Parse is [Read] for a caller that wants one list of remarks: the notes end with the warnings.
func Parse(text []byte, opts Options) (p *puzzle.Puzzle, notes []string, err error) {
	read, err := Read(text, opts)
	for _, warning := range read.Warnings {
		read.Notes = append(read.Notes, warning.Error())
	}
	return read.Puzzle, read.Notes, err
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
	notes    []string
	warnings []*Error
}

func (r *remarks) notef(format string, args ...any) {
	r.notes = append(r.notes, fmt.Sprintf(format, args...))
}

func (r *remarks) warn(doubt *Error) { r.warnings = append(r.warnings, doubt) }

// prepend puts the remarks of an earlier step before these.
func (r *remarks) prepend(earlier remarks) {
	r.notes = slices.Concat(earlier.notes, r.notes)
	r.warnings = slices.Concat(earlier.warnings, r.warnings)
}

// applyOptions drops the warnings that the options have answered. Under strict options
// it returns the first of the others as an error.
func (r *remarks) applyOptions(opts Options) error {
	if opts.Goal != "" || opts.GoalFile != "" {
		r.warnings = append([]*Error(nil), slices.DeleteFunc(r.warnings, asksForGoal)...)
	}
	if opts.Strict && len(r.warnings) > 0 {
		return r.warnings[0]
	}
	return nil
}

// asksForGoal reports whether any goal of the user's would answer a warning.
func asksForGoal(warning *Error) bool {
	return slices.ContainsFunc(hint.All(warning), func(h hint.Hint) bool { return h.Option == hint.Goal && h.Value == "" })
}

// A reading is a puzzle and what came to light on the way to it.
type reading struct {
	remarks
	puzzle *puzzle.Puzzle // nil after an error
	format string         // "" for loose text
	closed bool           // no further row can belong to it
}

func (r reading) size() size { return sizeOf(r.puzzle.Board()) }

// hasGoal is the test that a reading is no accident: almost any text with a space reads as some board.
func (r reading) hasGoal() bool { return r.puzzle != nil && r.puzzle.HasGoal() }

func parse(raw []byte, opts Options) (reading, error) {
	s, err := opts.read()
	if err != nil {
		return reading{}, err
	}
	var said remarks
	lines, err := decodeLines(raw, s.encoding, 1, &said)
	if err != nil {
		return reading{}, err
	}
	read, err := s.readLines(openFence(lines, &said))
	if _, ok := errors.AsType[*Error](err); ok && s.encoding == nil && len(said.notes) > 0 && !utf8.Valid(raw) {
		err = hint.With(err, hint.Try(hint.Encoding, "").If("its encoding was guessed wrongly"))
	}
	read.prepend(said)
	return read, err
}
