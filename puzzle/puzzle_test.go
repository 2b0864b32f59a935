package puzzle_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/slidegraph/slidegraph/internal/testkit"
	"github.com/slidegraph/slidegraph/puzzle"
)

const (
	klotski = "BAAC/BAAC/DEEF/DGHF/I..J"
	rush    = "BCDDE./BCF.EG/B.FAAG/HHHI.G/..JIKK/LLJMM."
)

func TestWhatIsAssumed(t *testing.T) {
	for board, want := range map[string]string{
		"*.A/**B":        "tiles step ??B/??A",
		"b.a/***":        "tiles step a?b/???",
		"412/5.3":        "tiles step 123/45.",
		"31#/.42":        "tiles step 12#/34.",
		"412/5..":        "tiles step ",
		"XY./***":        "tiles step ",
		klotski:          "blocks piece ????/????/????/?AA?/?AA?",
		"aab./acd./efgh": "blocks piece ",
		rush:             "rails line ??????/??????/????AA/??????/??????/??????",
	} {
		p := testkit.Puzzle(t, board, "", "", "")
		if pattern, _ := p.Pattern(); fmt.Sprint(p.Rules(), " ", p.Metric(), " ", pattern) != want {
			t.Errorf("%s: %s %s %s, want %s", board, p.Rules(), p.Metric(), pattern, want)
		}
	}
}

func TestNamedGoals(t *testing.T) {
	for _, c := range []struct {
		board string
		goal  puzzle.Goal
		want  string
	}{
		{"283/1.4/765", puzzle.Snail(), "123/8.4/765"},
		{"1,2,3,4/5,6,7,8/9,10,11,.", puzzle.Snail(), "1,2,3,4/10,11,.,5/9,8,7,6"},
		{"283/1.4/765", puzzle.BlankFirst(), ".12/345/678"},
		{"9.5/.20", puzzle.Ordered(), "025/9.."},
		{"RATE/YOUR/MIND/PAL.", puzzle.Alphabet(), "AADE/ILMN/OPRR/TUY."},
		{"b,10,A/.,2,C", puzzle.Alphabet(), "2,10,A/b,C,."},
		{klotski, puzzle.At(place("A", 3, 1), place("G", 0, 0)), "G???/????/????/?AA?/?AA?"},
		{"*.*/**B", puzzle.At(place("*", 0, 1), place("*", 1, 2)), "?*?/??*"},
		{"B.AA./B....", puzzle.Edge("A", puzzle.Left), "AA???/?????"},
		{"BAA/B../...", puzzle.Edge("B", puzzle.Bottom), "???/B??/B??"},
		{"AA./BB.", puzzle.Swap("A", "B"), "BB?/AA?"},
	} {
		p, err := puzzle.New(testkit.Board(t, c.board), puzzle.Options{Goal: c.goal})
		if err != nil {
			t.Fatal(err)
		}
		if got, _ := p.Pattern(); got.String() != c.want {
			t.Errorf("%v on %s is %v, want %s", c.goal, c.board, got, c.want)
		}
	}
}

func TestRefusals(t *testing.T) {
	match := func(pattern string) puzzle.Options {
		return puzzle.Options{Goal: puzzle.Match(testkit.Board(t, pattern))}
	}
	for _, c := range []struct {
		board string
		opts  puzzle.Options
		want  string
	}{
		{"**A/**B", puzzle.Options{}, "no empty cell"},
		{"../.#", puzzle.Options{}, "no pieces"},
		{"A?/B.", puzzle.Options{}, "only a goal"},
		{"A.A/**B", puzzle.Options{}, "A stands in two separate places"},
		{"123/446/78.", puzzle.Options{}, "4 appears twice and 5 is missing"},
		{klotski, puzzle.Options{Rules: puzzle.Rails}, "A at 0,1 is not"},
		{klotski, puzzle.Options{Rules: "chess"}, "unknown rules"},
		{klotski, puzzle.Options{Metric: "mile"}, "unknown metric"},
		{klotski, puzzle.Options{Goal: puzzle.Swap("A", "B")}, "differ in shape"},
		{klotski, puzzle.Options{Goal: puzzle.Ordered()}, "all numbers"},
		{klotski, match("????/????/????/????/?AA?"), "another shape"},
		{"*.A/**B", puzzle.Options{Goal: puzzle.Swap("A", "C")}, "missing"},
		{"*.A/**B", puzzle.Options{Goal: puzzle.Swap("A", "*")}, "more than one"},
		{"*.A/**B", puzzle.Options{Goal: puzzle.Swap("A", "A")}, "itself"},
		{"*.A/**B", match("BA/??"), "the goal is 2x2, but the board is 2x3"},
		{"*.A/**B", match("AA?/???"), "more of A"},
		{"*.A/**B", match("C??/???"), "missing"},
	} {
		if _, err := puzzle.New(testkit.Board(t, c.board), c.opts); !errors.Is(err, puzzle.ErrInvalid) || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: %v, want %q", c.board, err, c.want)
		}
	}
	for _, rows := range [][][]string{nil, {{"A"}, {"B", "."}}, {{""}}, {{"a b"}}, {{"a/"}}, {{"\x1b"}}, {slices.Repeat([]string{"."}, 17)}} {
		if _, err := puzzle.NewBoard(rows); !errors.Is(err, puzzle.ErrInvalid) {
			t.Errorf("%q: %v", rows, err)
		}
	}
}

func TestMovesInEachMetric(t *testing.T) {
	for metric, want := range map[puzzle.Metric]string{
		puzzle.StepMetric:  "*@0,0:R *@1,1:U *@1,1:R",
		puzzle.LineMetric:  "*@0,0:R *@0,0:RR *@1,1:U *@1,1:R",
		puzzle.PieceMetric: "*@0,0:R *@0,0:RR *@0,0:RRD *@1,1:U *@1,1:R *@1,1:UR",
	} {
		p := testkit.Puzzle(t, "*../#*.", "", "", metric)
		var got []string
		for _, m := range p.Moves(p.Board()) {
			got = append(got, p.Spell(p.Board(), m))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s: %s, want %s", metric, got, want)
		}
	}
}

func TestIllegalMoves(t *testing.T) {
	p := testkit.Puzzle(t, rush, "", "", "")
	car := puzzle.Cell{Row: 1, Col: 5}
	for want, m := range map[string]puzzle.Move{
		"there is no B":         {Piece: "B", From: car, Path: "U"},
		"only along its length": {Piece: "G", From: car, Path: "L"},
		"the edge":              {Piece: "G", From: car, Path: "UU"},
		"K at 4,5":              {Piece: "G", From: car, Path: "D"},
		"more than one move":    {Piece: "G", From: car, Path: "UD"},
		"letters":               {Piece: "G", From: car, Path: "UxU"},
	} {
		if steps, err := p.Replay([]puzzle.Move{m}); len(steps) != 0 || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: %v, want %q", m, err, want)
		}
	}
}

func TestPiecesOfOneShapeAreOneStateUnlessTheGoalNamesThem(t *testing.T) {
	swapped := testkit.Board(t, "BAAC/BAAC/DEEF/DHGF/I..J")
	for goal, same := range map[string]bool{"": true, "????/????/????/????/G???": false} {
		if p := testkit.Puzzle(t, klotski, goal, "", ""); (p.State(p.Board()) == p.State(swapped)) != same {
			t.Errorf("with the goal %q, the same state: want %v", goal, same)
		}
	}
}

func TestObstacles(t *testing.T) {
	for _, c := range [][3]string{
		{"123/54.", "", "parity"},
		{"1,2,3,4/5,6,7,8/9,10,11,12/13,15,14,.", "", "parity"},
		{"213/4#5/67.", "", "parity"},
		{"123/54.", "123/45?", "parity"},
		{"123/54.", "123/4??", "parity"},
		{"123/45.", "12?/453", ""},
		{"123/45.", "?23/45?", ""}, // of the two ways to finish this goal, one has the right parity
		{"213/45.", "123/???", ""},
		{"AB*/**.", "BA*/**.", ""},
		{"231./", "", "one cell wide"},
		{"1#2/.#3", "2#1/?#?", "walls cut"},
		{"A#./B#*", "", "never moves"},
		{"A#./B**", "?A?/???", "wall"},
		{"AB./***", "..?/???", "more empty cells"},
		{rush, "AA????/??????/??????/??????/??????/??????", "never leaves row 2"},
	} {
		reason, found := testkit.Puzzle(t, c[0], c[1], "", "").Obstacle()
		if found != (c[2] != "") || !strings.Contains(reason, c[2]) {
			t.Errorf("%s to %s: %q, want %q", c[0], c[1], reason, c[2])
		}
	}
}
