package layout

import (
	"context"

	"github.com/slidegraph/slidegraph/internal/graph/csr"
)

// effort is how hard to try. The more nodes a picture has, the less the place
// of each one shows.
type effort struct {
	landmarks int // nodes in the sketch
	attempts  int // sketches to choose from
	passes    int // rounds of refinement
	density   int // a pass compares each node with about density * ln(n) others
}

var minorEffort = effort{landmarks: 64, attempts: 2, passes: 30, density: 3}

func effortFor(nodes int) effort {
	switch {
	case nodes <= 750:
		return effort{landmarks: 750, attempts: 4}
	case nodes <= 5_000:
		return effort{landmarks: 400, attempts: 4, passes: 100, density: 8}
	case nodes <= 100_000:
		return effort{landmarks: 300, attempts: 4, passes: 64, density: 3}
	case nodes <= 250_000:
		return effort{landmarks: 100, attempts: 4, passes: 32, density: 2}
	}
	return effort{landmarks: 100, attempts: 4, passes: 28, density: 1}
}

// stress places nodes so that the distance between two is near the number of
// edges between them. The layout lies wider than tall. A graph that has one
// symmetry is drawn as two mirrored halves, unless that would distort it much.
//
// It settles the overall shape on a sample of the nodes, where it is cheap to try
// several times, and then works out the detail, in O(m log n) time and O(n) memory.
func stress(ctx context.Context, g *csr.Graph, dims int, e effort) ([]Point, error) {
	if g.Len() < 2 {
		return make([]Point, g.Len()), nil
	}
	r := random(1)
	twins, err := findMirror(ctx, g)
	if err != nil {
		return nil, err
	}
	s, err := newSketch(ctx, &r, g, twins, e.landmarks)
	if err != nil {
		return nil, err
	}
	points, mirrored, err := s.best(ctx, &r, dims, e.attempts)
	if err != nil {
		return nil, err
	}
	if !mirrored {
		twins = nil
	}
	if len(s.landmarks) < g.Len() {
		points = spread(&r, g, s.landmarks, points, dims)
		if err := refine(ctx, &r, g, twins, points, e); err != nil {
			return nil, err
		}
	}
	if mirrored {
		alignMirrored(points)
	} else {
		Align(points)
	}
	return points, nil
}

// spread puts every node near the place of its nearest landmark.
func spread(r *random, g *csr.Graph, landmarks []int32, places []Point, dims int) []Point {
	points := make([]Point, g.Len())
	for i, v := range landmarks {
		points[v] = places[i]
	}
	distance, order := csr.NewWalker(g).Walk(landmarks...)
	for _, v := range order[len(landmarks):] {
		for _, u := range g.Neighbors(v) {
			if distance[u] < distance[v] {
				points[v] = points[u].plus(r.point(dims).times(0.1))
				break
			}
		}
	}
	return points
}
