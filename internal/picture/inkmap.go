package picture

import (
	"math"

	"github.com/slidegraph/slidegraph/internal/picture/scene"
)

// inkCell is the side of the squares in which an inkMap counts.
const inkCell = 8

// An inkMap is a summed-area table of what it costs to cover each square. The
// unit of cost is one pixel of leader line.
type inkMap struct {
	area scene.Box
	sums [][]float64
}

func newInkMap(area scene.Box, s *scene.Scene, nodes []scene.Node, edges []scene.Edge) inkMap {
	m := inkMap{area, make([][]float64, int(area.H/inkCell)+2)}
	for i := range m.sums {
		m.sums[i] = make([]float64, int(area.W/inkCell)+2)
	}
	for _, n := range nodes {
		m.mark(n.Box, n.Style, 30)
	}
	// Where there are more edges, their dots alone fill the map.
	if len(edges) <= 10_000 {
		for _, e := range edges {
			course := s.Course(e)
			steps := math.Ceil(course[3].Minus(course[0]).Length() / inkCell)
			for i := 1.0; i < steps; i++ {
				m.mark(scene.Around(course[0].Mix(course[3], i/steps), 0, 0), e.Style, 6)
			}
		}
	}
	for row := 1; row < len(m.sums); row++ {
		for col := 1; col < len(m.sums[row]); col++ {
			m.sums[row][col] += m.sums[row-1][col] + m.sums[row][col-1] - m.sums[row-1][col-1]
		}
	}
	return m
}

func (m inkMap) mark(box scene.Box, style *scene.Style, cost float64) {
	if style.Distinct {
		cost = 5000
	}
	top, left := m.square(box.Min())
	bottom, right := m.square(box.Max())
	for row := top; row <= bottom; row++ {
		for col := left; col <= right; col++ {
			m.sums[row+1][col+1] = max(m.sums[row+1][col+1], cost)
		}
	}
}

func (m inkMap) square(p scene.Point) (row, col int) {
	return int(clamp(p.Y-m.area.Y, 0, m.area.H) / inkCell), int(clamp(p.X-m.area.X, 0, m.area.W) / inkCell)
}

func (m inkMap) cost(b scene.Box) float64 {
	top, left := m.square(b.Min())
	bottom, right := m.square(b.Max())
	return m.sums[bottom+1][right+1] - m.sums[top][right+1] - m.sums[bottom+1][left] + m.sums[top][left]
}
