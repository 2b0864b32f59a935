package beam

import (
	"cmp"
	"container/heap"
	"context"
	"slices"

	"github.com/slidegraph/slidegraph/internal/solve/grid"
)

// placeTiles solves a problem as a person would: it brings the tiles home one by
// one, from the edges in toward a corner, and leaves the placed ones alone as far
// as it can. That always works on an open rectangle; among walls it may fail.
func placeTiles(ctx context.Context, pr *problem) (_ walk, ok bool) {
	toCorner := pr.walkToCorner(pr.blank)
	goal := pr.solved().after(toCorner) // the blank needs room until the end
	w, ok := place(ctx, pr, goal, pr.placingOrder(goal.blankCell()))
	return append(w, toCorner.reversed(pr.blank)...), ok
}

// placeRing places the outermost ring of tiles, and returns the problem that is
// left within it. It fails if that ring is at or near the blank's home.
func placeRing(ctx context.Context, pr *problem) (_ walk, inner *problem, ok bool) {
	goal := pr.solved()
	corner := goal.after(pr.walkToCorner(pr.blank)).blankCell()
	cells := pr.placingOrder(corner)
	if len(cells) == 0 || pr.ring(cells[0], corner) <= pr.ring(pr.blank, corner)+2 {
		return nil, nil, false
	}
	outermost := pr.ring(cells[0], corner)
	cells = slices.DeleteFunc(cells, func(c uint8) bool { return pr.ring(c, corner) < outermost })
	w, ok := place(ctx, pr, goal, cells)
	if !ok {
		return nil, nil, false
	}
	inner = pr.after(w)
	fenced := pr.Grid
	for _, c := range cells {
		fenced.Walls.Add(int(c))
	}
	inner.gridTables = newGridTables(fenced)
	return w, inner, true
}

// place fills some cells, in their order, as a goal has them.
func place(ctx context.Context, pr, goal *problem, cells []uint8) (w walk, ok bool) {
	for i, cell := range cells {
		leg, ok := placeOne(ctx, pr, goal, cell, cells[:i])
		if !ok {
			return nil, false
		}
		pr, w = pr.after(leg), append(w, leg...)
	}
	return w, true
}

// walkToCorner returns a shortest walk to the nearest corner of the board. If
// walls cut off all four, it leads to the last cell that it can reach.
func (g *gridTables) walkToCorner(from uint8) (w walk) {
	last, distance := g.Size()-1, g.distance[from]
	end := slices.MinFunc([]int{last, last + 1 - g.Cols, g.Cols - 1, 0}, func(a, b int) int { return cmp.Compare(distance[a], distance[b]) })
	for ; distance[end] == unreachable; last-- {
		end = last
	}
	left := g.distance[end]
	for at := from; left[at] > 0; w = append(w, at) {
		at = slices.MinFunc(g.steps[at], func(a, b grid.Slide) int { return cmp.Compare(left[a.To], left[b.To]) }).To
	}
	return w
}

// placingOrder lists the other cells in rings round a corner, the outermost
// first, so that those not yet placed stay close to a square.
func (g *gridTables) placingOrder(corner uint8) (cells []uint8) {
	for cell := range g.Size() {
		if d := g.distance[corner][cell]; d > 0 && d < unreachable {
			cells = append(cells, uint8(cell))
		}
	}
	// A ring is a row and a column. Each is filled from the cell where they meet.
	rowsAway := func(cell uint8) int { return abs(g.Cell(cell).Row - g.Cell(corner).Row) }
	slices.SortFunc(cells, func(a, b uint8) int {
		return cmp.Or(g.ring(b, corner)-g.ring(a, corner), rowsAway(b)-rowsAway(a), g.distance[corner][b]-g.distance[corner][a])
	})
	return cells
}

// ring counts the squares round a corner, from 0.
func (g *gridTables) ring(cell, corner uint8) int {
	a, b := g.Cell(cell), g.Cell(corner)
	return max(abs(a.Row-b.Row), abs(a.Col-b.Col))
}

func abs(n int) int { return max(n, -n) }

const (
	maxTracked    = 11 // the most tiles that one search brings home together
	enoughTracked = 4  // on an open rectangle; such searches are quick
)

// placeOne fills a cell. Where placed tiles are in the way, as at the end of a
// row, it lets ever more of the nearest ones move, and brings them back too.
func placeOne(ctx context.Context, pr, goal *problem, cell uint8, placed []uint8) (walk, bool) {
	if pr.tiles[cell] == goal.tiles[cell] {
		return nil, true
	}
	targets := append([]uint8{cell}, placed...)
	slices.Reverse(targets[1:]) // of two that are equally near, the later placed
	slices.SortStableFunc(targets, func(a, b uint8) int { return cmp.Compare(pr.distance[cell][a], pr.distance[cell][b]) })
	for tracked := 1; tracked <= min(maxTracked, len(targets)); tracked++ {
		if tracked > enoughTracked && ctx.Err() != nil {
			break
		}
		locked := make([]bool, len(pr.tiles))
		for _, c := range targets[tracked:] {
			locked[c] = true
		}
		start := positions{pr.blankCell()}
		for i, c := range targets[:tracked] {
			start[1+i] = uint8(slices.Index(pr.tiles, goal.tiles[c]))
		}
		budget := min(1000<<tracked, 1<<18)
		if w, ok := pr.bringHome(start, targets[:tracked], locked, budget); ok {
			return w, true
		}
	}
	return nil, false
}

// positions are the cells of the blank and of the tracked tiles.
type positions [1 + maxTracked]uint8

// bringHome takes tracked tiles to their targets by a best-first search of at most
// budget states, in which the other tiles are all alike.
func (g *gridTables) bringHome(start positions, targets []uint8, locked []bool, budget int) (walk, bool) {
	const movesPerCell = 6 // about what it takes to move a tile one cell, and to come round it again
	estimate := func(at positions) (total int) {
		toTile := unreachable
		for i, target := range targets {
			if d := g.distance[target][at[1+i]]; d > 0 {
				total, toTile = total+movesPerCell*d, min(toTile, g.distance[at[0]][at[1+i]])
			}
		}
		if total == 0 {
			return 0
		}
		return total + toTile
	}
	parent := map[positions]positions{start: start}
	open := &queue{{at: start}}
	for open.Len() > 0 && len(parent) < budget {
		best := heap.Pop(open).(entry)
		for _, step := range g.steps[best.at[0]] {
			next, cell := best.at, step.To
			if i := slices.Index(next[:1+len(targets)], cell); i > 0 {
				next[i] = next[0]
			}
			next[0] = cell
			if _, seen := parent[next]; seen || locked[cell] {
				continue
			}
			parent[next] = best.at
			left := estimate(next)
			if left == 0 {
				var w walk
				for at := next; at != start; at = parent[at] {
					w = append(w, at[0])
				}
				slices.Reverse(w)
				return w, true
			}
			heap.Push(open, entry{next, best.moves + 1, best.moves + 1 + 2*left})
		}
	}
	return nil, false
}

type entry struct {
	at              positions
	moves, priority int
}

// A queue is a heap with the least priority first.
type queue []entry

func (q queue) Len() int           { return len(q) }
func (q queue) Less(i, j int) bool { return q[i].priority < q[j].priority }
func (q queue) Swap(i, j int)      { q[i], q[j] = q[j], q[i] }
func (q *queue) Push(e any)        { *q = append(*q, e.(entry)) }

func (q *queue) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}
