package idastar

import (
	"math/bits"
	"slices"
)

// A conflictWalker needs no tables. It estimates by Manhattan distance plus
// linear conflicts (Hansson, Mayer and Yung, 1992): of the tiles in their home
// row or column, all but a set that is in order must step out and back.
type conflictWalker struct {
	trail
	tiles []tile
	axes  [2]axis // rows, then columns
}

// An axis sees the grid as parallel lines.
type axis struct {
	line, place [maxCells + 1]uint8 // of each cell, and so of each tile's home
	apart       int                 // what the next line adds to a cell's number
	along       int                 // what the next place adds
	length      int
	detours     []int // by line, the moves that its conflicts add
}

func newConflictWalker(q *problem) *conflictWalker {
	w := &conflictWalker{trail: newTrail(q), tiles: slices.Clone(q.tiles)}
	rows, cols := &w.axes[0], &w.axes[1]
	rows.apart, rows.along, rows.length, rows.detours = q.cols, 1, q.cols, make([]int, q.rows)
	cols.apart, cols.along, cols.length, cols.detours = 1, q.cols, q.rows, make([]int, q.cols)
	for cell, t := range q.tiles {
		row, col := uint8(cell/q.cols), uint8(cell%q.cols)
		rows.line[cell], rows.place[cell] = row, col
		cols.line[cell], cols.place[cell] = col, row
		if t != homeless {
			w.estimate += q.distance(cell, int(t))
		}
	}
	for i := range w.axes {
		a := &w.axes[i]
		a.line[homeless] = uint8(len(a.detours)) // no line at all
		for line := range a.detours {
			a.detours[line] = a.countDetours(w.tiles, uint8(line))
			w.estimate += a.detours[line]
		}
	}
	return w
}

// countDetours finds the longest run in order by patience sorting, with a bit
// for the top card of each pile.
func (a *axis) countDetours(tiles []tile, line uint8) int {
	var tops uint32
	atHome := 0
	for i, cell := 0, int(line)*a.apart; i < a.length; i, cell = i+1, cell+a.along {
		if t := tiles[cell]; a.line[t] == line {
			card := uint32(1) << a.place[t]
			higher := tops &^ (card - 1)
			tops = tops&^(higher&-higher) | card
			atHome++
		}
	}
	return 2 * (atHome - bits.OnesCount32(tops))
}

func (w *conflictWalker) walk() bool { return w.descend(w.start, 0, len(w.path), w.estimate) }

func (w *conflictWalker) descend(blank int, recent history, togo, estimate int) bool {
	if togo == 0 {
		return w.mayRest(blank)
	}
	for ways := w.ways(blank, recent, togo); ways != 0; ways &= ways - 1 {
		d := direction(bits.TrailingZeros8(ways)) % directions
		from := blank + w.strides[d]
		t := w.tiles[from]
		a := &w.axes[1]
		if d.vertical() {
			a = &w.axes[0]
		}
		home, next := a.line[t], estimate
		if t != homeless {
			next += abs(int(a.line[blank])-int(home)) - abs(int(a.line[from])-int(home))
		}
		w.tiles[blank], w.tiles[from] = t, homeless
		changed, before := home == a.line[blank] || home == a.line[from], 0
		if changed {
			before = a.detours[home]
			a.detours[home] = a.countDetours(w.tiles, home)
			next += a.detours[home] - before
		}
		w.path[len(w.path)-togo] = d
		found := next < togo && w.descend(from, w.after(recent, d), togo-1, next)
		if changed {
			a.detours[home] = before
		}
		w.tiles[blank], w.tiles[from] = homeless, t
		if found {
			return true
		}
	}
	return false
}
