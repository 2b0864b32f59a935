package beam

import (
	"slices"

	"github.com/slidegraph/slidegraph/puzzle"
)

// A grid is a board's cells, numbered in reading order.
type grid struct {
	rows, cols int
	wall       []bool
	neighbors  [][]uint8 // by cell: the open cells beside it
	distance   [][]int16 // by cell and cell: the fewest steps round the walls, or unreachable
}

const unreachable = 1000

func newGrid(rows, cols int, wall []bool) *grid {
	g := &grid{rows: rows, cols: cols, wall: wall, neighbors: make([][]uint8, len(wall))}
	for cell := range wall {
		for _, d := range directions {
			row, col := cell/cols+d.Row, cell%cols+d.Col
			if row >= 0 && row < rows && col >= 0 && col < cols && !wall[row*cols+col] {
				g.neighbors[cell] = append(g.neighbors[cell], uint8(row*cols+col))
			}
		}
	}
	for from := range g.wall {
		distance := slices.Repeat([]int16{unreachable}, len(g.wall))
		distance[from] = 0
		for queue := []uint8{uint8(from)}; len(queue) > 0; queue = queue[1:] {
			for _, next := range g.neighbors[queue[0]] {
				if distance[next] == unreachable {
					distance[next], queue = distance[queue[0]]+1, append(queue, next)
				}
			}
		}
		g.distance = append(g.distance, distance)
	}
	return g
}

func (g *grid) cell(number uint8) puzzle.Cell {
	return puzzle.Cell{Row: int(number) / g.cols, Col: int(number) % g.cols}
}
