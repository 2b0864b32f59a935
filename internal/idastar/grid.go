package idastar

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
