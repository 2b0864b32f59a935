package notation

import (
	"slices"
	"strings"
	"unicode"

	"github.com/slidegraph/slidegraph/puzzle"
)

const goalChoices = "swap:A,B, ordered, blank-first, snail, or a pattern such as ??B/??A"

// A writtenGoal is a goal with a name, or else the lines of a pattern, which
// only the board can make sense of.
type writtenGoal struct {
	named   puzzle.Goal
	pattern []span
	option  string // that gave it; "" if it came with the board
}

func (g writtenGoal) given() bool { return g.pattern != nil || g.named.String() != "" }

func readGoalFlag(text string) (writtenGoal, error) {
	lines, err := decodeLines([]byte(text), 1, new(remarks))
	if err != nil || len(withoutBlank(lines)) == 0 {
		return writtenGoal{}, err
	}
	goal, err := readGoal(lines)
	goal.option = goalOption
	return goal, err
}

func readGoal(lines []span) (writtenGoal, error) {
	written := withoutBlank(lines)
	line := written[0].trim()
	if len(written) > 1 || line.has("/") {
		return writtenGoal{pattern: lines}, nil
	}
	if name, labels, _ := strings.Cut(line.String(), ":"); keyword(name) == "swap" {
		pair := each(strings.Split(labels, ","), strings.TrimSpace)
		if len(pair) != 2 || slices.Contains(pair, "") {
			return writtenGoal{}, line.start().errorf("a swap names two pieces, as in swap:A,B")
		}
		return writtenGoal{named: puzzle.Swap(pieceLabel(pair[0]), pieceLabel(pair[1]))}, nil
	}
	for _, named := range []puzzle.Goal{puzzle.Ordered(), puzzle.BlankFirst(), puzzle.Snail()} {
		if keyword(line.String()) == named.String() {
			return writtenGoal{named: named}, nil
		}
	}
	// A flat pattern of small letters would have no blank and no wildcard.
	if len(line) > 1 && len(line) == len(written[0]) && unicode.IsLetter(line[0].r) && line[1:].only("abcdefghijklmnopqrstuvwxyz-") {
		return writtenGoal{}, unknownGoal(line)
	}
	return writtenGoal{pattern: lines}, nil
}

func unknownGoal(name span) error {
	return errorf("unknown goal %s; choose %s", quote(name.String()), goalChoices)
}

// on returns the goal for a board, and the cells of its pattern if it has one.
func (g writtenGoal) on(board puzzle.Board, said *remarks) (puzzle.Goal, grid, error) {
	if g.pattern == nil {
		return g.named, nil, nil
	}
	lines := openFence(g.pattern, said)
	r := reader{size: sizeOf(board), start: board}
	if err := r.read(lines); err != nil {
		// If it is a sound pattern of another size, puzzle.New will say so.
		if r = (reader{start: board}); r.read(lines) != nil {
			if written := withoutBlank(lines); len(written) == 1 && hasWord(written[0]) && !written[0].has("/?") && !isBulky(written) {
				err = unknownGoal(written[0].trim())
			}
			return puzzle.Goal{}, nil, err
		}
	}
	for _, note := range r.notes {
		said.notef("in the goal, %s", note)
	}
	pattern, err := r.cells.board()
	return puzzle.Match(pattern), r.cells, err
}

// cutGoal sets aside the lines that a "goal:" heading starts, and returns the rest.
func (r *reader) cutGoal(lines []span) []span {
	for i, line := range lines {
		end := line.index(":=")
		if end < 0 || !namesGoal(line[:end]) {
			continue
		}
		goal := slices.Concat([]span{line[end+1:].trimLeft(white)}, lines[i+1:])
		if len(withoutBlank(lines[:i])) > 0 && len(withoutBlank(goal)) > 0 {
			r.goal = goal
			return lines[:i]
		}
		break
	}
	return lines
}

// namesGoal recognises headings and declarations such as "Final state", "goal_state" and "int target[3][3]".
func namesGoal(heading span) bool {
	words := strings.FieldsFunc(keyword(heading.String()), func(r rune) bool { return !unicode.IsLetter(r) })
	return len(words) <= 3 && slices.ContainsFunc(words, func(word string) bool {
		return slices.Contains([]string{"goal", "goalstate", "target", "final", "end"}, word) || strings.HasPrefix(word, "目标")
	})
}
