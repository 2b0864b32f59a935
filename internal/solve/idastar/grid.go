package idastar

import "slices"

// A direction is a way for the blank to move. Solutions are compared in this order.
type direction uint8

const (
	up direction = iota
	left
	right
	down
	directions
)

func (d direction) opposite() direction { return down - d }

func (d direction) vertical() bool { return d == up || d == down }

// A grid is a rectangle whose cells are numbered in reading order.
type grid struct{ rows, cols int }

func (g grid) size() int { return g.rows * g.cols }

// strides returns what a move in each direction adds to a cell's number.
func (g grid) strides() [directions]int { return [...]int{-g.cols, -1, 1, g.cols} }

// exits returns, for each cell, a bit for each direction that stays on the grid.
func (g grid) exits() []uint8 {
	exits := make([]uint8, g.size())
	for cell := range exits {
		row, col := cell/g.cols, cell%g.cols
		for d, open := range [...]bool{row > 0, col > 0, col < g.cols-1, row < g.rows-1} {
			if open {
				exits[cell] |= 1 << d
			}
		}
	}
	return exits
}

func (g grid) distance(a, b int) int { return abs(a/g.cols-b/g.cols) + abs(a%g.cols-b%g.cols) }

func abs(n int) int { return max(n, -n) }

// A symmetry is a way to turn or mirror a grid onto itself.
type symmetry struct{ transpose, flipRows, flipCols bool }

// symmetries returns those of the grid, the identity first.
func (g grid) symmetries() []symmetry {
	var all []symmetry
	for i := range 8 {
		if s := (symmetry{i&4 != 0, i&2 != 0, i&1 != 0}); !s.transpose || g.rows == g.cols {
			all = append(all, s)
		}
	}
	return all
}

func (s symmetry) cell(g grid, cell int) int {
	row, col := cell/g.cols, cell%g.cols
	if s.transpose {
		row, col = col, row
	}
	if s.flipRows {
		row = g.rows - 1 - row
	}
	if s.flipCols {
		col = g.cols - 1 - col
	}
	return row*g.cols + col
}

// cells returns the image of a set of cells, in reading order.
func (s symmetry) cells(g grid, cells []int) []int {
	image := make([]int, len(cells))
	for i, cell := range cells {
		image[i] = s.cell(g, cell)
	}
	slices.Sort(image)
	return image
}

func (s symmetry) direction(d direction) direction {
	if s.transpose {
		d = [...]direction{up: left, left: up, right: down, down: right}[d]
	}
	if d.vertical() && s.flipRows || !d.vertical() && s.flipCols {
		d = d.opposite()
	}
	return d
}
