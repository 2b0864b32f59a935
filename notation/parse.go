// Package notation reads sliding puzzles as people write them.
package notation

import (
	"strings"

	"github.com/slidegraph/slidegraph/puzzle"
)

// Parse reads a puzzle. The notes say what the reader had to assume.
func Parse(text []byte, opts Options) (p *puzzle.Puzzle, notes []string, err error) {
	if len(text) > MaxText {
		return nil, nil, textTooLarge()
	}
	decoded, notes := decode(text)
	lines, err := splitLines(decoded, 1)
	if err != nil {
		return nil, nil, err
	}
	read, err := readPuzzle(lines, opts)
	return read.puzzle, notes, err
}

// Complete reports whether the lines typed so far are a whole board.
func Complete(text []byte) bool {
	p, _, err := Parse(text, Options{})
	return err == nil && p.Board().Rows() == 2 && p.Board().Cols() == 3 && len(find(p.Board(), "*")) == 3
}

type reading struct {
	puzzle *puzzle.Puzzle
	notes  []string
}

func isComment(line span) bool   { return line.startsWith("#") }
func plainLabel(l string) string { return l }

func readPuzzle(lines []span, opts Options) (read reading, err error) {
	s, err := opts.read()
	if err != nil {
		return read, err
	}
	b, err := readBoard(lines)
	if err != nil {
		return read, err
	}
	if s.pattern != nil {
		pattern, err := readBoard(s.pattern)
		if err != nil {
			return read, err
		}
		s.Goal = puzzle.Match(pattern)
	}
	read.puzzle, err = puzzle.New(b, s.Options)
	return read, err
}

func readBoard(lines []span) (puzzle.Board, error) {
	var rows [][]string
	for _, line := range lines {
		for _, row := range withoutBlank(line.split("/")) {
			separator := ""
			if row.has(",") {
				separator = ","
			}
			rows = append(rows, strings.Split(strings.ReplaceAll(row.String(), " ", "."), separator))
		}
	}
	return puzzle.NewBoard(rows)
}
