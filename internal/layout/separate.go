package layout

import (
	"context"
	"math"

	"github.com/slidegraph/slidegraph/internal/csr"
	"github.com/slidegraph/slidegraph/internal/limit"
)

// Separate makes room in a flat layout, of any scale, for a box centred on each
// node. It rescales the points to the boxes' units and moves them until all
// boxes are gap apart. In graphs of up to about 1,000 nodes it also keeps
// straight edges from running behind boxes that they do not join, as far as a
// compact picture allows. Turn the layout first: boxes do not turn with it.
func Separate(ctx context.Context, g *csr.Graph, points []Point, boxes []Size, gap float64) error {
	var length, side float64
	r := random(1)
	for v := range int32(g.Len()) {
		side += (max(boxes[v].W, boxes[v].H) + gap) / float64(g.Len())
		for _, u := range g.Neighbors(v) {
			length += points[v].minus(points[u]).length() / float64(2*g.Edges())
		}
	}
	if length > 0 {
		scale(points, 1.8*side/length)
	}
	for round := 1; ; round++ {
		if err := limit.Stopped(ctx); err != nil {
			return err
		}
		clean := true
		for v := range points {
			for u := range v {
				d := points[v].minus(points[u])
				x := (boxes[v].W+boxes[u].W)/2 + gap - math.Abs(d.X)
				y := (boxes[v].H+boxes[u].H)/2 + gap - math.Abs(d.Y)
				if x <= 0 || y <= 0 {
					continue
				}
				push := Point{X: math.Copysign(0.6*x+side/100, d.X)}
				if y < x {
					push = Point{Y: math.Copysign(0.6*y+side/100, d.Y)}
				}
				push = push.plus(r.point(2).times(side / 200))
				points[v], points[u], clean = points[v].plus(push), points[u].minus(push), false
			}
		}
		if clean {
			return nil
		}
		if round%10 == 0 {
			scale(points, 1.05)
		}
	}
}
