package notation

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/slidegraph/slidegraph/puzzle"
)

// An Attempt is someone's moves, played from a puzzle's start.
type Attempt struct {
	Moves   int           // how many were written
	Steps   []puzzle.Step // those before the first illegal one
	Illegal error         // why move number len(Steps)+1 is illegal; nil if none is
}

// A writtenMove is a move as the user put it, which only a position completes.
type writtenMove interface {
	fmt.Stringer
	on(p *puzzle.Puzzle, b puzzle.Board) (puzzle.Move, error)
}

// ParseMoves reads moves and plays them. A move is written as
// [puzzle.Puzzle.Spell] writes it: "A:L", "B:RRD" or "*@1,0:U". On a board with
// one blank the moves may instead be bare letters, as in "ullddr"; then of is
// "blank" or "tile", whichever the letters move.
//
// Text that is no list of moves is an error. An illegal move is not: the
// Attempt tells of it.
func ParseMoves(text string, p *puzzle.Puzzle, of string) (*Attempt, error) {
	if of = keyword(of); of != "" && of != "blank" && of != "tile" {
		return nil, inOption(ofOption, errorf("unknown value %s; choose blank or tile", quote(of)))
	}
	moves, err := readMoves(text, p, of)
	if err != nil {
		return nil, inOption(movesOption, err)
	}
	attempt, b := &Attempt{Moves: len(moves)}, p.Board()
	for _, written := range moves {
		move, err := written.on(p, b)
		if err == nil {
			b, err = p.Apply(b, move)
		}
		if err != nil {
			attempt.Illegal = fmt.Errorf("%v: %w", written, err)
			break
		}
		attempt.Steps = append(attempt.Steps, puzzle.Step{Move: move, Board: b})
	}
	return attempt, nil
}

func readMoves(raw string, p *puzzle.Puzzle, of string) ([]writtenMove, error) {
	lines, err := decodeLines([]byte(raw), nil, 1, new(remarks))
	if err != nil {
		return nil, err
	}
	words := listItems(lines)
	if len(words) > 0 && !slices.ContainsFunc(words, func(w span) bool { return w.has(":") }) {
		return readLetters(words, p, of)
	}
	moves := make([]writtenMove, len(words))
	for i, word := range words {
		if moves[i], err = readNamedMove(word); err != nil {
			return nil, err
		}
	}
	return moves, nil
}

const directions = "UDLRudlr"

// A namedMove gives its piece by label, and perhaps by cell.
type namedMove struct {
	text        string
	label, path string
	at          *puzzle.Cell
}

func readNamedMove(word span) (writtenMove, error) {
	piece := word.trimRight(directions)
	if len(piece) == len(word) || len(piece) < 2 || !piece.endsWith(":") {
		return nil, word.start().errorf("%s is not a move; write a label, a colon and letters of U, D, L and R, as in A:L or *@1,0:U",
			quote(word.String()))
	}
	move := namedMove{text: word.String(), label: piece[:len(piece)-1].String(), path: strings.ToUpper(word[len(piece):].String())}
	// No label holds a comma, so one can only belong to a cell.
	if head, column, found := strings.Cut(move.label, ","); found {
		at := strings.LastIndex(head, "@")
		row, rowErr := strconv.Atoi(head[at+1:])
		col, colErr := strconv.Atoi(column)
		if at < 1 || rowErr != nil || colErr != nil {
			return nil, word.start().errorf("%s is not a move; a piece's cell is written as in *@1,0:U", quote(move.text))
		}
		move.label, move.at = head[:at], &puzzle.Cell{Row: row, Col: col}
	}
	move.label = pieceLabel(move.label)
	return move, nil
}

func (m namedMove) String() string { return m.text }

// on finds the piece. Of several with the label, it takes the one that can move so.
func (m namedMove) on(p *puzzle.Puzzle, b puzzle.Board) (puzzle.Move, error) {
	if m.at != nil {
		return puzzle.Move{Piece: m.label, From: firstCell(p, b, *m.at), Path: m.path}, nil
	}
	var moves []puzzle.Move
	for _, piece := range p.Rules().Pieces(b) {
		if piece.Label == m.label {
			moves = append(moves, puzzle.Move{Piece: m.label, From: piece.Cells[0], Path: m.path})
		}
	}
	switch len(moves) {
	case 0:
		return puzzle.Move{}, fmt.Errorf("the board has no piece %s", quote(m.label))
	case 1:
		return moves[0], nil
	}
	moves = slices.DeleteFunc(moves, func(move puzzle.Move) bool {
		_, err := p.Apply(b, move)
		return err != nil
	})
	switch len(moves) {
	case 0:
		return puzzle.Move{}, fmt.Errorf("no %s can move that way", m.label)
	case 1:
		return moves[0], nil
	}
	return puzzle.Move{}, errors.New("more than one piece could be meant; name its cell, as in " + p.Spell(b, moves[0]))
}

// firstCell returns the first cell of the piece that covers c, or c if none does.
func firstCell(p *puzzle.Puzzle, b puzzle.Board, c puzzle.Cell) puzzle.Cell {
	if label := b.At(c); p.Rules() != puzzle.Tiles && label != puzzle.Soldier && label != puzzle.Empty && label != puzzle.Wall {
		return find(b, label)[0]
	}
	return c
}
