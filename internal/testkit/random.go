package testkit

import (
	"math/rand/v2"
	"slices"

	"github.com/slidegraph/slidegraph/puzzle"
)

// RandomPuzzle returns a puzzle of any rules and metric, up to the given size,
// which must be more than one cell.
// Most have a goal, which may be partial, and may be out of reach.
func RandomPuzzle(r *rand.Rand, maxRows, maxCols int) *puzzle.Puzzle {
	for {
		opts := puzzle.Options{
			Rules:  []puzzle.Rules{puzzle.Tiles, puzzle.Blocks, puzzle.Rails}[r.IntN(3)],
			Metric: []puzzle.Metric{puzzle.StepMetric, puzzle.LineMetric, puzzle.PieceMetric}[r.IntN(3)],
		}
		b, err := puzzle.NewBoard(randomRows(r, 1+r.IntN(maxRows), 1+r.IntN(maxCols), opts.Rules))
		if err != nil {
			continue
		}
		p, err := puzzle.New(b, opts)
		if err != nil || len(p.Moves(b)) == 0 && r.IntN(10) > 0 {
			continue
		}
		if r.IntN(8) == 0 {
			return p
		}
		opts.Goal = puzzle.Match(randomPattern(r, p))
		if p, err = puzzle.New(b, opts); err == nil {
			return p
		}
	}
}

// Rows returns a board's labels, for changing.
func Rows(b puzzle.Board) [][]string {
	rows := make([][]string, b.Rows())
	for c, label := range b.All() {
		rows[c.Row] = append(rows[c.Row], label)
	}
	return rows
}

// Wander returns the position after some random moves.
func Wander(r *rand.Rand, p *puzzle.Puzzle, moves int) puzzle.Board {
	b := p.Board()
	for range moves {
		if legal := p.Moves(b); len(legal) > 0 {
			b, _ = p.Apply(b, legal[r.IntN(len(legal))])
		}
	}
	return b
}

func randomRows(r *rand.Rand, height, width int, rules puzzle.Rules) [][]string {
	rows := make([][]string, height)
	for i := range rows {
		rows[i] = slices.Repeat([]string{puzzle.Empty}, width)
	}
	free := func(c puzzle.Cell) bool {
		return c.Row >= 0 && c.Col >= 0 && c.Row < height && c.Col < width && rows[c.Row][c.Col] == puzzle.Empty
	}
	spare, walls, alphabet := height*width-1-r.IntN(3), r.IntN(3) == 0, 1+r.IntN(4)
	if rules == puzzle.Rails {
		spare -= r.IntN(1 + height*width/3)
	}
	distinct, label := rules != puzzle.Tiles || r.IntN(2) == 0, '一'
	for _, i := range r.Perm(height * width) {
		at := puzzle.Cell{Row: i / width, Col: i % width}
		if spare <= 0 || !free(at) {
			continue
		}
		label++
		name, size := string(label), 1
		switch {
		case walls && r.IntN(6) == 0:
			name = puzzle.Wall
		case !distinct:
			name = string("**ABC"[r.IntN(alphabet+1)])
		case rules == puzzle.Blocks && r.IntN(4) == 0:
			name = puzzle.Soldier
		case rules == puzzle.Blocks:
			size = 1 + r.IntN(5)
		case rules == puzzle.Rails:
			size = 2 + r.IntN(2)
		}
		headings := []puzzle.Cell{{Row: 1}, {Col: 1}, {Row: -1}, {Col: -1}}
		if rules == puzzle.Rails {
			headings = []puzzle.Cell{headings[r.IntN(4)]}
		}
		cells := []puzzle.Cell{at}
		for range 3 * size {
			from, d := cells[r.IntN(len(cells))], headings[r.IntN(len(headings))]
			if c := (puzzle.Cell{Row: from.Row + d.Row, Col: from.Col + d.Col}); len(cells) < min(size, spare) && free(c) && !slices.Contains(cells, c) {
				cells = append(cells, c)
			}
		}
		if rules == puzzle.Rails && name != puzzle.Wall && len(cells) < 2 {
			continue
		}
		for _, c := range cells {
			rows[c.Row][c.Col] = name
		}
		spare -= len(cells)
	}
	return rows
}

// randomPattern hides some of a position that random moves reach, and may then
// swap two cells. The result is not always a valid goal.
func randomPattern(r *rand.Rand, p *puzzle.Puzzle) puzzle.Board {
	b := Wander(r, p, 40)
	rows, hiding := Rows(b), r.IntN(3)
	for _, piece := range p.Rules().Pieces(b) {
		if r.IntN(3) < hiding {
			for _, c := range piece.Cells {
				rows[c.Row][c.Col] = puzzle.Any
			}
		}
	}
	for c, label := range b.All() {
		if (label == puzzle.Empty || label == puzzle.Wall) && r.IntN(2) < hiding {
			rows[c.Row][c.Col] = puzzle.Any
		}
	}
	if r.IntN(3) == 0 {
		x, y := &rows[r.IntN(b.Rows())][r.IntN(b.Cols())], &rows[r.IntN(b.Rows())][r.IntN(b.Cols())]
		*x, *y = *y, *x
	}
	pattern, _ := puzzle.NewBoard(rows)
	return pattern
}
