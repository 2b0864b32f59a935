package puzzle

import (
	"cmp"
	"slices"
	"strconv"
)

type goalKind int

const (
	noGoal goalKind = iota
	swapGoal
	orderedGoal
	blankFirstGoal
	snailGoal
	patternGoal
)

// A Goal says which positions count as solved. The zero Goal is no goal.
type Goal struct {
	kind    goalKind
	a, b    string
	pattern Board
}

// Swap is the goal that two pieces trade places, wherever all else ends.
func Swap(a, b string) Goal { return Goal{kind: swapGoal, a: a, b: b} }

// Ordered is the goal of numbers rising in reading order, with the blank last.
func Ordered() Goal { return Goal{kind: orderedGoal} }

// BlankFirst is the goal of the blank, then numbers rising in reading order.
func BlankFirst() Goal { return Goal{kind: blankFirstGoal} }

// Snail is the goal of numbers rising in a clockwise spiral, with the blank last.
func Snail() Goal { return Goal{kind: snailGoal} }

// Match is the goal of matching a pattern, in which [Any] matches anything.
func Match(pattern Board) Goal { return Goal{kind: patternGoal, pattern: pattern} }

// Swapped returns the two labels of a [Swap] goal, and whether this is one.
func (g Goal) Swapped() (a, b string, ok bool) { return g.a, g.b, g.kind == swapGoal }

// String returns the goal as the --goal flag spells it, or "" for no goal.
func (g Goal) String() string {
	switch g.kind {
	case swapGoal:
		return "swap:" + g.a + "," + g.b
	case orderedGoal:
		return "ordered"
	case blankFirstGoal:
		return "blank-first"
	case snailGoal:
		return "snail"
	default:
		return g.pattern.String()
	}
}

// resolve returns the pattern that the goal means on a board.
func (g Goal) resolve(b Board, r Rules) (pattern Board, err error) {
	switch g.kind {
	case noGoal:
		return Board{}, nil
	case patternGoal:
		pattern = g.pattern
	case swapGoal:
		pattern, err = g.swapPattern(b, r)
	default:
		pattern, err = g.orderPattern(b)
	}
	if err != nil {
		return Board{}, err
	}
	return pattern, checkPattern(pattern, b, r)
}

func (g Goal) swapPattern(b Board, r Rules) (Board, error) {
	if g.a == g.b {
		return Board{}, invalidGoal("the goal swaps %q with itself; name two different pieces", g.a)
	}
	var pair [2]Piece
	for i, label := range []string{g.a, g.b} {
		piece, ok := only(r.Pieces(b), func(p Piece) bool { return p.Label == label })
		if !ok && isPiece(label) && slices.Contains(b.labels, label) {
			return Board{}, invalidGoal("the goal swaps %q, but the board has more than one", label)
		}
		if !ok {
			return Board{}, invalidGoal("the goal swaps %q, but that piece is missing from the board", label)
		}
		pair[i] = piece
	}
	if pair[0].shape() != pair[1].shape() {
		return Board{}, invalidGoal("%s and %s differ in shape, so they cannot trade places", g.a, g.b)
	}
	pattern := anything(b)
	pattern.put(Piece{g.b, pair[0].Cells}, Cell{})
	pattern.put(Piece{g.a, pair[1].Cells}, Cell{})
	return pattern, nil
}

func (g Goal) orderPattern(b Board) (Board, error) {
	tiles := Tiles.Pieces(b)
	if _, ok := numbers(tiles); !ok {
		return Board{}, invalidGoal("the goal %q needs a board whose pieces are all numbers", g.String())
	}
	var labels []string
	for _, tile := range tiles {
		labels = append(labels, tile.Label)
	}
	slices.SortFunc(labels, func(x, y string) int {
		m, _ := strconv.Atoi(x)
		n, _ := strconv.Atoi(y)
		return cmp.Or(cmp.Compare(m, n), cmp.Compare(x, y))
	})
	blanks := slices.Repeat([]string{Empty}, len(b.find(Empty)))
	if g.kind == blankFirstGoal {
		labels = append(blanks, labels...)
	} else {
		labels = append(labels, blanks...)
	}
	var cells []Cell
	for c := range b.All() {
		cells = append(cells, c)
	}
	if g.kind == snailGoal {
		cells = spiral(b)
	}
	pattern := b.clone()
	for i, c := range slices.DeleteFunc(cells, func(c Cell) bool { return b.At(c) == Wall }) {
		pattern.set(c, labels[i])
	}
	return pattern, nil
}

// spiral returns every cell, clockwise from the top left corner inwards.
func spiral(b Board) []Cell {
	left := anything(b)
	cells := make([]Cell, len(b.labels))
	at, heading := Cell{}, Cell{0, 1}
	for i := range cells {
		cells[i] = at
		left.set(at, Wall)
		if left.At(at.plus(heading)) == Wall {
			heading = Cell{heading.Col, -heading.Row}
		}
		at = at.plus(heading)
	}
	return cells
}

func anything(like Board) Board {
	return Board{like.cols, slices.Repeat([]string{Any}, len(like.labels))}
}

func checkPattern(pattern, b Board, r Rules) error {
	if pattern.Rows() != b.Rows() || pattern.Cols() != b.Cols() {
		return invalidGoal("the goal is %dx%d, but the board is %dx%d", pattern.Rows(), pattern.Cols(), b.Rows(), b.Cols())
	}
	unclaimed := r.Pieces(b)
	for _, want := range r.Pieces(pattern) {
		i := slices.IndexFunc(unclaimed, func(p Piece) bool { return p.Label == want.Label })
		switch {
		case i < 0 && slices.Contains(b.labels, want.Label):
			return invalidGoal("the goal has more of %s than the board has", want.Label).at(want.Cells[0])
		case i < 0:
			return invalidGoal("the goal names %s, but that piece is missing from the board", want.Label).at(want.Cells[0])
		case unclaimed[i].shape() != want.shape():
			return invalidGoal("the goal gives %s another shape than it has on the board", want.Label).at(want.Cells[0])
		}
		unclaimed = slices.Delete(unclaimed, i, i+1)
	}
	return nil
}
