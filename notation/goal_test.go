package notation_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/slidegraph/slidegraph/notation"
	"github.com/slidegraph/slidegraph/puzzle"
)

var goals = []struct{ board, goal, pattern string }{
	{cards, "swap:A,B", "??B/??A"},
	{cards, " Swap：B， A", "??B/??A"},
	{cards, "??B/??A", "??B/??A"},
	{cards, "？？Ｂ\n？？Ａ\n", "??B/??A"},
	{cards, "??B??A", "??B/??A"},
	{cards, " ?B\n??A", ".?B/??A"},
	{cards, "**B\n*A", "**B/*A."},
	{cards, "? ? B\n卒 ? A", "??B/*?A"},
	{cards, "|?|?|B|\n|?| |A|", "??B/?.A"},
	{five, "ORDERED", "123/45."},
	{five, "blank-first", ".12/345"},
	{five, "snail", "123/.54"},
	{"CAB/E.D", "Alphabet", "ABC/DE."},
	{cards, "A@1,0 B@0,0", "B??/A??"},
	{cards, "A@1,0,B@0,0", "B??/A??"},
	{"AA./B../B..", "edge:B:Top", "B??/B??/???"},
	{"AA./B../B..", "shapes: ?x?/?x?/???", "?x?/?x?/???"},
	{"fe169b4c0a73d852", "?????????????ef0", "?,?,?,?/?,?,?,?/?,?,?,?/?,14,15,."},
	{"AA-/B--/B--", "-AA/???/???", ".AA/???/???"},
	{"Goal:\n0 1 2\n3 4 5\nStart:\n4 1 2\n5 0 3", "", ".12/345"},
	{"Start\n4 1 2\n5 0 3\nGoal\n0 1 2\n3 4 5", "", ".12/345"},
	{"# goal: snail\n2 3\n4 1 2\n5 0 3", "", "123/.54"},
	{"4 1 2\n5 0 3\n\n0 1 2\n3 4 5", "", ".12/345"},
	{"2 3\n4 1 2\n5 0 3\n0 1 2\n3 4 5", "", ".12/345"},
	{"* A\n**B\n\n??A\nB??", "", "??A/B??"},
	{`{"start": [4,1,2,5,0,3], "size": [2,3], "goalState": [0,1,2,3,4,5]}`, "", ".12/345"},
	{`{'board': [[4,1,2],[5,0,3]], 'target': 'snail'}`, "", "123/.54"},
	{five, "123450", "123/45."},
	{five, "1 2 3 4 5 x", "123/45."},
	{five, "[[1,2,3],[4,5,0]]", "123/45."},
	{five, "2 3\n1 2 3\n4 5 0", "123/45."},
	{five, "0??/???", ".??/???"},
	{"0xo./", "?0x?/", "?0x?/"},
	{"10/2/.", "?/10/?", "?/10/?"},
	{"swap:A,B/.,C", "swap:A,?/?,?", "swap:A,?/?,?"},
	{"张曹/卒.", "swap:张,兵", "*?/张?"},
	{rush, "???x??/o?????/????AA/??????/??????/??????", "???#??/.?????/????AA/??????/??????/??????"},
	{"12345678.\n123.46758", "", "123/.46/758"},
	{"1 2 3 4 5 6 7 8 0\n1 2 3 0 4 6 7 5 8", "", "123/.46/758"},
	{"12345678.\n123.46758", "snail", "123/8.4/765"},
	{"Start:\n4 1 2\n5 0 3\n\nGoal:\n0 1 2\n3 4 5", "", ".12/345"},
	{"My puzzle\nGoal: snail\n4 1 2\n5 0 3", "", "123/.54"},
	{"412/5.3\ngoal: snail", "", "123/.54"},
	{`{"board": "412/5.3", "goal": "???/??."}`, "", "???/??."},
	{`{"board": "412/5.3", "goal": "???/??."}`, "ordered", "123/45."},
}

func TestGoals(t *testing.T) {
	for _, c := range goals {
		p, _, err := notation.Parse([]byte(c.board), notation.Options{Goal: c.goal})
		if err != nil {
			t.Errorf("%q on %q: %v", c.goal, c.board, err)
		} else if got, _ := p.Pattern(); got.String() != c.pattern {
			t.Errorf("%q on %q: the pattern is %v, want %s", c.goal, c.board, got, c.pattern)
		}
	}
}

func TestRequireGoalNamesWhatIsLacking(t *testing.T) {
	for text, want := range map[string]string{
		"* A\n***":       "the card B is missing",
		"* *\n*b*":       "the card a is missing",
		"* *\n***":       "the cards A and B are missing",
		"* A\n**C":       "the card B is missing",
		"AA \n**B":       "more than one A",
		"12/O.":          `"O" is not a number`,
		"12/..":          "2 blanks",
		"12/4.":          "tile 3 is missing",
		"aab./acd./efgh": "try --goal",
	} {
		if err := notation.RequireGoal(mustParse(t, text)); !errors.Is(err, puzzle.ErrInvalid) || !strings.Contains(advised(err), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestPresetsAreCanonicalAndSolvable(t *testing.T) {
	known := map[string]int{"cards": 17, "5-puzzle": 5, "8-puzzle": 31, "klotski": 81, "pennant": 59, "rush-hour": 51, "rush-hour-wall": 60}
	for _, preset := range notation.Presets() {
		p, notes, err := notation.Parse([]byte(preset.Board), notation.Options{Goal: preset.Goal})
		if err != nil || notes != nil || p.Board().String() != preset.Board {
			t.Fatalf("%s: %v, %q", preset.Name, err, notes)
		}
		got := fewest(t, p)
		if want, ok := known[preset.Name]; got < 1 || ok && got != want {
			t.Errorf("%s takes %d moves, want %d", preset.Name, got, want)
		}
	}
}
