package puzzle

import (
	"fmt"
	"slices"
)

// Obstacle looks for a proof that the goal is out of reach which needs no
// search: a wall in the way, a car out of its lane, pieces that cannot pass
// each other, or parity. It returns the proof in words. Finding none does not
// show that the puzzle is solvable.
func (p *Puzzle) Obstacle() (reason string, found bool) {
	if p.goal.kind == noGoal {
		return "", false
	}
	for _, proof := range []func() string{p.wallObstacle, p.regionObstacle, p.laneObstacle, p.orderObstacle, p.parityObstacle} {
		if reason := proof(); reason != "" {
			return reason, true
		}
	}
	return "", false
}

func (p *Puzzle) wallObstacle() string {
	for c, want := range p.pattern.All() {
		if want != Any && (want == Wall) != (p.board.At(c) == Wall) {
			return fmt.Sprintf("the goal and the board disagree about a wall at %v, and walls do not move", c)
		}
	}
	if len(p.pattern.find(Empty)) > len(p.board.find(Empty)) {
		return "the goal has more empty cells than the board (in a goal, ? stands for anything)"
	}
	return ""
}

// journeys pairs each piece that the goal names, and that alone bears its
// label, with itself as the goal has it.
func (p *Puzzle) journeys() (from, to []Piece) {
	pieces := p.rules.Pieces(p.board)
	for _, want := range p.rules.Pieces(p.pattern) {
		if piece, ok := only(pieces, func(q Piece) bool { return q.Label == want.Label }); ok {
			from, to = append(from, piece), append(to, want)
		}
	}
	return from, to
}

func (p *Puzzle) regionObstacle() string {
	if !slices.Contains(p.board.labels, Wall) {
		return ""
	}
	from, to := p.journeys()
	for i, piece := range from {
		if piece.Cells[0] == to[i].Cells[0] {
			continue
		}
		region := p.board.region(piece.Cells[0])
		if !region[to[i].Cells[0]] {
			return fmt.Sprintf("walls cut %s off from its place in the goal", piece.Label)
		}
		if !slices.ContainsFunc(p.board.find(Empty), func(c Cell) bool { return region[c] }) {
			return fmt.Sprintf("walls cut %s off from every empty cell, so it never moves", piece.Label)
		}
	}
	return ""
}

// region returns the cells that walls do not part from the given one.
func (b Board) region(start Cell) map[Cell]bool {
	region := map[Cell]bool{start: true}
	for queue := []Cell{start}; len(queue) > 0; queue = queue[1:] {
		for _, letter := range directions {
			if c := queue[0].plus(offset(letter)); b.At(c) != Wall && !region[c] {
				region[c] = true
				queue = append(queue, c)
			}
		}
	}
	return region
}

func (p *Puzzle) laneObstacle() string {
	if p.rules != Rails {
		return ""
	}
	from, to := p.journeys()
	for i, car := range from {
		if car.lane() != to[i].lane() {
			return fmt.Sprintf("%s never leaves %s, but the goal has it in %s", car.Label, car.lane(), to[i].lane())
		}
	}
	return ""
}

func (p *Puzzle) orderObstacle() string {
	if p.board.Rows() > 1 && p.board.Cols() > 1 {
		return ""
	}
	from, _ := p.journeys() // in the goal's reading order
	for i := 1; i < len(from); i++ {
		if p.board.index(from[i-1].Cells[0]) > p.board.index(from[i].Cells[0]) {
			return fmt.Sprintf("on a board one cell wide no piece can pass another, and the goal has %s before %s",
				from[i-1].Label, from[i].Label)
		}
	}
	return ""
}

// parityObstacle applies to distinct tiles with one blank, walls or not. A move
// swaps the blank with a tile and changes the blank's chessboard colour, so the
// parity of the permutation and that colour always change together.
func (p *Puzzle) parityObstacle() string {
	tiles := Tiles.Pieces(p.board)
	if len(p.board.find(Empty)) != 1 || len(tiles) != len(Blocks.Pieces(p.board)) || len(p.board.find(Soldier)) > 1 {
		return ""
	}
	var open []Cell
	var unplaced []string
	for c, label := range p.board.All() {
		if label != Wall && p.pattern.At(c) == Any {
			open = append(open, c)
		}
		if label != Wall && !slices.Contains(p.pattern.labels, label) {
			unplaced = append(unplaced, label)
		}
	}
	if len(open) > 2 || len(open) != len(unplaced) {
		return "" // two free tiles can be swapped, which mends the parity
	}
	for range 2 {
		target := p.pattern.clone()
		for i, c := range open {
			target.set(c, unplaced[i])
		}
		if p.board.sameParity(target) {
			return ""
		}
		slices.Reverse(unplaced)
	}
	return "the parity is wrong. Each move is one swap and takes the blank one cell, so the swaps needed and the blank's " +
		"distance must be both even or both odd; between this board and the goal they differ"
}

func (b Board) sameParity(target Board) bool {
	from, to := b.find(Empty)[0], target.find(Empty)[0]
	total := from.Row + from.Col + to.Row + to.Col
	labels := slices.Clone(b.labels)
	for i := range labels {
		if labels[i] != Wall && labels[i] != target.labels[i] {
			j := slices.Index(labels, target.labels[i])
			labels[i], labels[j] = labels[j], labels[i]
			total++
		}
	}
	return total%2 == 0
}
