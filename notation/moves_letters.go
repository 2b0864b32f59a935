package notation

import (
	"errors"
	"strings"
	"unicode"

	"github.com/slidegraph/slidegraph/internal/hint"
	"github.com/slidegraph/slidegraph/puzzle"
)

// A letterMove is one letter of an online judge's answer, such as "ullddr".
type letterMove struct {
	letter  rune
	ofBlank bool // the letter is the blank's direction, not the tile's
}

func readLetters(words []span, p *puzzle.Puzzle, of string) ([]writtenMove, error) {
	var moves []writtenMove
	for _, word := range words {
		if rest := word.trimLeft(directions); len(rest) > 0 {
			return nil, rest.start().errorf("%s is not a move; write moves as in A:L or *@1,0:U, or as letters of U, D, L and R",
				quote(word.String()))
		}
		for _, g := range word {
			moves = append(moves, letterMove{g.r, of == "blank"})
		}
	}
	if blanks := len(find(p.Board(), puzzle.Empty)); blanks > 1 {
		return nil, errorf("bare letters need a board with one blank, and this has %d; name each piece, as in A:L", blanks)
	}
	if of == "" {
		return nil, errorf("bare letters may tell where the blank goes or where the tile goes").
			try(hint.Try(hint.Of, "blank"), hint.Try(hint.Of, "tile"))
	}
	return moves, nil
}

func (m letterMove) String() string { return string(m.letter) }

func (m letterMove) on(p *puzzle.Puzzle, b puzzle.Board) (puzzle.Move, error) {
	const ways, opposites = "UDLR", "DURL"
	i := strings.IndexRune(ways, unicode.ToUpper(m.letter))
	ofTile, ofBlank := ways[i:i+1], opposites[i:i+1]
	if m.ofBlank {
		ofTile, ofBlank = ofBlank, ofTile
	}
	from := puzzle.Move{From: find(b, puzzle.Empty)[0], Path: ofBlank}.To()
	switch {
	case b.At(from) != puzzle.Wall:
		return puzzle.Move{Piece: b.At(from), From: firstCell(p, b, from), Path: ofTile}, nil
	case m.ofBlank:
		return puzzle.Move{}, errors.New("the blank would run into a wall or off the board")
	}
	return puzzle.Move{}, errors.New("no tile can slide that way into the blank")
}
