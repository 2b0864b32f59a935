// Package layout gives coordinates to the nodes of a graph.
//
// Every result depends on its input alone, not on the run or the number of threads.
package layout

import (
	"context"
	"errors"
	"fmt"

	"github.com/slidegraph/slidegraph/internal/csr"
	"github.com/slidegraph/slidegraph/internal/limit"
)

// Stress lays out a connected graph in 2 or 3 dimensions, so that the distance
// between two nodes is near the number of edges between them. The layout is
// centred on the origin and turned as by [Align].
func Stress(ctx context.Context, g *csr.Graph, dims int) ([]Point, error) {
	if dims != 2 && dims != 3 {
		return nil, fmt.Errorf("layout: %d dimensions, not 2 or 3", dims)
	}
	points, err := limit.Make[Point](ctx, g.Len())
	if err != nil || g.Len() < 2 {
		return points, err
	}
	r, walker := random(1), csr.NewWalker(g)
	distance, order := walker.Walk(0)
	if len(order) < g.Len() {
		return nil, errors.New("layout: the graph is not connected")
	}
	for v := range points {
		points[v] = r.point(dims)
	}
	pull := func(v, u int32, d, rate float64) {
		delta := points[v].minus(points[u])
		points[v] = points[v].plus(delta.times(min(0.5, rate/(d*d)) * (d/(delta.length()+1e-9) - 1)))
	}
	reach := float64(distance[order[len(order)-1]])
	for rate := reach * reach; rate > 0.02; rate *= 0.85 {
		for range min(g.Len(), max(8, 40000/g.Len())) {
			if err := limit.Report(ctx, limit.Progress{Task: "laying out"}); err != nil {
				return nil, err
			}
			distance, order := walker.Walk(int32(r.below(g.Len())))
			for _, v := range order[1:] {
				pull(v, order[0], float64(distance[v]), rate)
			}
		}
		for v := range int32(g.Len()) {
			for _, u := range g.Neighbors(v) {
				pull(v, u, 1, rate)
			}
		}
	}
	Align(points)
	return points, nil
}
