package notation_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/slidegraph/slidegraph/notation"
	"github.com/slidegraph/slidegraph/puzzle"
)

var attempts = []struct{ board, moves, of, want string }{
	{cards, "", "", "0 moves to *.A/**B"},
	{cards, "A:L B:U *@1,1:R", "", "3 moves to *AB/*.*"},
	{cards, "A:l,B:u, *@1,1:r;\r\n", "", "3 moves to *AB/*.*"},
	{cards, "Ａ：Ｌ　Ｂ：Ｕ　卒：Ｒ", "", "3 moves to *AB/*.*"},
	{cards, "A:L", "blank", "1 moves to *A./**B"},
	{klotski, "G:D H:LD", "", "move 2 of 2: H:LD: H would run into G"},
	{klotski, "G:DR E@2,2:D", "", "move 2 of 2: E@2,2:D: E would run into H"},
	{`:,a@1/A:L,.`, "a@1:D ::R A:L:U", "", "3 moves to A:L,:/.,a@1"},
	{cards, "A:L A:L B:U", "", "move 2 of 3: A:L: A would run into *"},
	{cards, "C:L", "", `move 1 of 1: C:L: the board has no piece "C"`},
	{cards, "A@9,9:L", "", "move 1 of 1: A@9,9:L: there is no A at 9,9"},
	{cards, "*:D", "", "move 1 of 1: *:D: no * can move that way"},
	{"*./*./AB", "*:R", "", "move 1 of 1: *:R: more than one piece could be meant; name its cell, as in *@0,0:R"},
	{five, "ur", "blank", "2 moves to 42./513"},
	{five, "D L", "Tile", "2 moves to 42./513"},
	{five, "u,u,l", "blank", "move 2 of 3: u: the blank would run into a wall or off the board"},
	{five, "u", "tile", "move 1 of 1: u: no tile can slide that way"},
	{five, "ur", "", "refused: --moves: bare letters may tell"},
	{five, "ur", "both", "refused: --of: unknown value"},
	{five, "uux", "blank", `refused: --moves, line 1, column 3: "uux" is not a move`},
	{klotski, "d", "tile", "refused: --moves: bare letters need a board with one blank"},
	{cards, "A:R B:X", "", `refused: --moves, line 1, column 5: "B:X" is not a move`},
	{cards, "A:L u", "tile", `refused: --moves, line 1, column 5: "u" is not a move`},
	{cards, "A:", "", "refused"},
	{cards, ":L", "", "refused"},
	{cards, "*@1,x:U", "", "refused"},
}

func TestParseMoves(t *testing.T) {
	for _, c := range attempts {
		p := mustParse(t, c.board)
		var got string
		switch attempt, err := notation.ParseMoves(c.moves, p, c.of); {
		case errors.Is(err, puzzle.ErrInvalid):
			got = fmt.Sprint("refused: ", err)
		case err != nil:
			t.Fatal(err)
		case attempt.Illegal != nil:
			got = fmt.Sprintf("move %d of %d: %v", len(attempt.Steps)+1, attempt.Moves, attempt.Illegal)
		default:
			end := p.Board()
			for _, step := range attempt.Steps {
				end = step.Board
			}
			got = fmt.Sprintf("%d moves to %v", attempt.Moves, end)
		}
		if !strings.HasPrefix(got, c.want) {
			t.Errorf("%q on %s: got %q, want %q", c.moves, c.board, got, c.want)
		}
	}
}

func mustParse(t testing.TB, text string) *puzzle.Puzzle {
	t.Helper()
	p, _, err := notation.Parse([]byte(text), notation.Options{})
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return p
}
