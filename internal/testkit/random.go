package testkit

import (
	"math/rand/v2"
	"slices"

	"github.com/slidegraph/slidegraph/puzzle"
)

// RandomPuzzle returns a puzzle of any rules and metric, up to the given size,
// which must be more than one cell.
// Some have gates or joined pieces. Most have a goal, which may be of any kind,
// partial, or out of reach.
func RandomPuzzle(r *rand.Rand, maxRows, maxCols int) *puzzle.Puzzle {
	for {
		opts := puzzle.Options{
			Rules:  pick(r, puzzle.Tiles, puzzle.Blocks, puzzle.Rails),
			Metric: pick(r, puzzle.StepMetric, puzzle.LineMetric, puzzle.PieceMetric),
		}
		rows := randomRows(r, 1+r.IntN(maxRows), 1+r.IntN(maxCols), opts.Rules)
		if opts.Rules == puzzle.Tiles && r.IntN(3) == 0 {
			opts.Metric = puzzle.PushMetric
		}
		if opts.Rules == puzzle.Blocks && r.IntN(3) == 0 {
			opts.Joined = joinTwo(r, rows)
		}
		b, err := puzzle.NewBoard(rows)
		if err != nil {
			continue
		}
		if r.IntN(4) == 0 {
			opts.Gates = randomGates(r, b)
		}
		p, err := puzzle.New(b, opts)
		if err != nil || len(p.Moves(b)) == 0 && r.IntN(10) > 0 {
			continue
		}
		opts.Goal = randomGoal(r, p)
		if p, err = puzzle.New(b, opts); err == nil {
			return p
		}
	}
}

func pick[T any](r *rand.Rand, choices ...T) T { return choices[r.IntN(len(choices))] }

// joinTwo gives one piece the label of another, and returns that label.
func joinTwo(r *rand.Rand, rows [][]string) []string {
	labels := slices.DeleteFunc(slices.Concat(rows...), func(label string) bool {
		return label == puzzle.Empty || label == puzzle.Wall || label == puzzle.Soldier
	})
	if len(labels) == 0 {
		return nil
	}
	kept, replaced := pick(r, labels...), pick(r, labels...)
	for _, row := range rows {
		for i := range row {
			if row[i] == replaced {
				row[i] = kept
			}
		}
	}
	return []string{kept}
}

// randomGates returns a few gates, on empty cells or under their own pieces.
// Some may share a cell.
func randomGates(r *rand.Rand, b puzzle.Board) (gates []puzzle.Gate) {
	tiles := puzzle.Tiles.Pieces(b)
	for _, tile := range tiles {
		if r.IntN(2*len(tiles)) == 0 {
			gates = append(gates, puzzle.Gate{Label: tile.Label, At: tile.Cells[0]})
		}
	}
	for c, label := range b.All() {
		for label == puzzle.Empty && len(tiles) > 0 && len(gates) < 4 && r.IntN(3) == 0 {
			gates = append(gates, puzzle.Gate{Label: pick(r, tiles...).Label, At: c})
		}
	}
	return gates
}

// randomGoal does not always return a valid goal.
func randomGoal(r *rand.Rand, p *puzzle.Puzzle) puzzle.Goal {
	piece := pick(r, p.Rules().Pieces(p.Board())...)
	switch n := r.IntN(16); {
	case n < 2:
		return puzzle.Goal{}
	case n < 5:
		return puzzle.Shapes(randomPattern(r, p))
	case n == 5:
		to := puzzle.Cell{Row: r.IntN(p.Board().Rows()), Col: r.IntN(p.Board().Cols())}
		return puzzle.At(puzzle.Place{Label: piece.Label, At: to})
	case n == 6 && p.Rules() == puzzle.Rails:
		return puzzle.Edge(piece.Label, pick(r, puzzle.Left, puzzle.Right, puzzle.Top, puzzle.Bottom))
	case n == 6 && p.Rules() == puzzle.Tiles:
		return puzzle.Alphabet()
	default:
		return puzzle.Match(randomPattern(r, p))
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
