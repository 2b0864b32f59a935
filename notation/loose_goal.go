package notation

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/slidegraph/slidegraph/internal/hint"
	"github.com/slidegraph/slidegraph/puzzle"
)

// cutGoal sets aside the lines that a "goal:" heading starts, and returns the rest.
func (r *reader) cutGoal(lines []span) []span {
	at := slices.IndexFunc(lines, hasGoalHeading)
	if at < 0 {
		return lines
	}
	afterHeading := func(lines []span) []span {
		return slices.Concat([]span{lines[0][lines[0].index(":=")+1:].trimLeft(white)}, lines[1:])
	}
	board, goal := lines[:at], afterHeading(lines[at:])
	if all(board, span.isWhite) {
		// A goal that comes first ends at the board's heading, or else with its own line.
		if next := slices.IndexFunc(goal, hasBoardHeading); next >= 0 {
			board, goal = afterHeading(goal[next:]), goal[:next]
		} else {
			board, goal = goal[1:], goal[:1]
		}
	}
	if all(board, span.isWhite) || all(goal, span.isWhite) {
		return lines
	}
	r.goal = goal
	return board
}

// mentions reports whether a heading or a declaration, such as "Final state" or "int target[3][3]",
// has one of the names, or a word that starts with the Chinese one.
func mentions(heading span, names []string, chinese string) bool {
	words := strings.FieldsFunc(keyword(heading.String()), func(r rune) bool { return !unicode.IsLetter(r) })
	return len(words) <= 3 && slices.ContainsFunc(words, func(word string) bool {
		return slices.Contains(names, word) || strings.HasPrefix(word, chinese)
	})
}

// headingOf returns what stands before a line's colon or equals sign.
func headingOf(line span) span { return line[:max(line.index(":="), 0)] }

func mentionsGoal(heading span) bool { return mentions(heading, goalNames, "目标") }
func hasGoalHeading(line span) bool  { return mentionsGoal(headingOf(line)) }
func hasBoardHeading(line span) bool { return mentions(headingOf(line), boardNames, "初始") }

// mayBeGoal reports whether a line must not be left out without a warning.
func mayBeGoal(line span) bool { return hasGoalHeading(line) || numbersInARow(line) > 2 }

// splitOffGoal takes the second half of the lines for the goal, if it is a board of
// the same pieces. An empty line must part the two, unless one board could not
// hold those pieces twice.
func (r *reader) splitOffGoal(written []span) (g grid, ok bool) {
	half := len(written) / 2
	if len(written)%2 != 0 || half > puzzle.MaxSide || r.isHalf || r.hasStart() || r.goal != nil {
		return nil, false
	}
	parts := splitAtGaps(written)
	parted := len(parts) == 2 && len(parts[0]) == half
	if !parted && (half > 1 && r.rules != "" || written[0].has("/")) {
		return nil, false
	}
	first := reader{size: r.size, isHalf: true}
	second := first
	g, err := first.grid(written[:half])
	if err != nil || g.size().rows < 2 || g.size().cells() < 4 || g.checkSize(r.size) != nil {
		return nil, false
	}
	goal, err := second.grid(written[half:])
	if err != nil || goal.size() != g.size() {
		return nil, false
	}
	pieces, wanted := piecesIn(g), piecesIn(goal)
	switch n := g.size().cells(); {
	case parted && (half > 1 || n > 4):
		ok = maps.Equal(pieces, wanted) || wanted[puzzle.Any] > 0
	case half == 1:
		ok = maps.Equal(pieces, wanted) && len(pieces) == n && (n >= 9 || r.size.given())
	default:
		ok = maps.Equal(pieces, wanted) && len(pieces) == n && n >= 6
	}
	if !ok {
		return nil, false
	}
	first.prepend(r.remarks)
	r.remarks, r.goal = first.remarks, written[half:]
	swapped := slices.Equal(g.find("A"), goal.find("B")) && slices.Equal(g.find("B"), goal.find("A"))
	if goal.isContest() && !swapped {
		r.warn(written[half].start().errorf("this second board of cards was read as the goal of the first").
			try(hint.Try(hint.Goal, "").If("it is another puzzle")))
	}
	return g, true
}

// piecesIn counts the labels of a grid, every blank as one label.
func piecesIn(g grid) map[string]int {
	return tally(mapEach(g.labels(), func(label string) string {
		if isNumberedBlank(label) {
			return puzzle.Empty
		}
		return plainLabel(label)
	}))
}
