package layout

import (
	"context"

	"github.com/slidegraph/slidegraph/internal/csr"
	"github.com/slidegraph/slidegraph/internal/limit"
)

// Components lays out a graph whose components are runs of nodes of the given
// sizes. Each is drawn by [Stress], and they are packed about the origin so that
// their bounding boxes keep apart.
func Components(ctx context.Context, g *csr.Graph, sizes []int, dims int) ([]Point, error) {
	points, err := limit.Make[Point](ctx, g.Len())
	if err != nil {
		return nil, err
	}
	parts, boxes := make([][]Point, len(sizes)), make([]Size, len(sizes))
	first := 0
	for i, size := range sizes {
		part, err := Stress(ctx, g.Slice(first, first+size), dims)
		if err != nil {
			return nil, err
		}
		lo, hi := Bounds(part)
		shift(part, Point{X: -lo.X, Y: -lo.Y})
		parts[i], boxes[i] = points[first:first+size], Size{hi.X - lo.X, hi.Y - lo.Y}
		first += copy(parts[i], part)
	}
	corners, page := Pack(boxes, 3, 1.5)
	for i, part := range parts {
		shift(part, corners[i].minus(Point{X: page.W / 2, Y: page.H / 2}))
	}
	return points, nil
}
