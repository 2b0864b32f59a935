package idastar

import (
	"slices"

	"github.com/slidegraph/slidegraph/puzzle"
)

const maxCells = puzzle.MaxSide * puzzle.MaxSide

// A tile is known by its home, the cell where the goal wants it. The blank and
// the tiles that the goal does not name all go by one cell that is no home.
type tile uint8

// anywhere is the blank's home when the goal leaves that open.
const anywhere = -1

// A goal is what is left of a pattern once tiles are known by their homes. All
// full patterns with the blank in one cell are the same goal.
type goal struct {
	grid
	named [maxCells]bool // the homes of tiles
	rest  int            // the blank's home, or anywhere
}

func (g *goal) mayRest(blank int) bool { return g.rest == blank || g.rest == anywhere }

func (g *goal) homes() []int {
	homes := make([]int, 0, g.size())
	for cell := range g.size() {
		if g.named[cell] {
			homes = append(homes, cell)
		}
	}
	return homes
}

// turnedRest returns the blank's home after a symmetry.
func (g *goal) turnedRest(s symmetry) int {
	if g.rest == anywhere {
		return anywhere
	}
	return s.cell(g.grid, g.rest)
}

// mirrors returns the symmetries, but for the identity, that leave the goal as it is.
func (g *goal) mirrors() []symmetry {
	homes := g.homes()
	return slices.DeleteFunc(g.symmetries()[1:], func(s symmetry) bool {
		return g.turnedRest(s) != g.rest || !slices.Equal(s.cells(g.grid, homes), homes)
	})
}

// A problem is a position and its goal.
type problem struct {
	goal
	tiles []tile // by cell
	blank int
}

// newProblem translates a puzzle, or reports that it is not of our kind.
func newProblem(p *puzzle.Puzzle) (*problem, bool) {
	board := p.Board()
	pattern, ok := p.Pattern()
	if !ok || board.Rows() < 2 || board.Cols() < 2 {
		return nil, false
	}
	q := &problem{goal: goal{grid: grid{board.Rows(), board.Cols()}, rest: anywhere}}
	cellOf := make(map[string]int, q.size())
	for c, label := range board.All() {
		cellOf[label] = c.Row*q.cols + c.Col
	}
	if _, walled := cellOf[puzzle.Wall]; walled || len(cellOf) < q.size() {
		return nil, false
	}
	q.blank = cellOf[puzzle.Empty]
	homeOf := slices.Repeat([]int{anywhere}, q.size())
	named := 0
	for c, label := range pattern.All() {
		home := c.Row*q.cols + c.Col
		if label == puzzle.Empty {
			q.rest = home
		} else if cell, ok := cellOf[label]; ok {
			homeOf[cell], q.named[home] = home, true
			named++
		}
	}
	spare := slices.Index(q.named[:], false)
	if named == q.size()-1 {
		q.rest = spare
	}
	q.tiles = make([]tile, q.size())
	for cell, home := range homeOf {
		if home == anywhere {
			home = spare
		}
		q.tiles[cell] = tile(home)
	}
	// Estimates count the moves of named tiles alone, so with few they say little.
	return q, 2*named >= q.size()
}

// possibleLength returns the least length from n on that a solution can have:
// each move takes the blank to the other colour of a chessboard.
func (q *problem) possibleLength(n int) int {
	if q.rest == anywhere {
		return n
	}
	return n + (n+q.distance(q.blank, q.rest))%2
}

// moves tells the blank's path as the moves of the tiles that it meets.
func (q *problem) moves(board puzzle.Board, path []direction) []puzzle.Move {
	labels := make([]string, 0, q.size())
	for _, label := range board.All() {
		labels = append(labels, label)
	}
	tileWay := [directions]string{up: "D", left: "R", right: "L", down: "U"}
	moves := make([]puzzle.Move, len(path))
	blank := q.blank
	for i, d := range path {
		from := blank + q.strides()[d]
		moves[i] = puzzle.Move{Piece: labels[from], From: puzzle.Cell{Row: from / q.cols, Col: from % q.cols}, Path: tileWay[d]}
		labels[blank], blank = labels[from], from
	}
	return moves
}
