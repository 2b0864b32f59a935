package csr

import (
	"context"
	"math"

	"github.com/slidegraph/slidegraph/internal/limit"
)

// Bipartite reports whether a connected graph has no cycle of odd length, given
// the distances from any node.
func (g *Graph) Bipartite(distance []int32) bool {
	for v, u := range g.EachEdge() {
		if distance[u] == distance[v] {
			return false
		}
	}
	return true
}

// Girth returns the length of a connected graph's shortest cycle, or 0 if it has
// none. It searches from each orbit, but only as deep as a shorter cycle could lie.
func Girth(ctx context.Context, g *Graph, orbits Orbits, bipartite bool) (int, error) {
	if g.Edges() < g.Len() {
		return 0, nil
	}
	if err := limit.Reserve(ctx, 12*int64(g.Len())); err != nil {
		return 0, err
	}
	girth, leastPossible := int32(math.MaxInt32), int32(3+oneIf(bipartite))
	distance, queue := make([]int32, g.Len()), []int32(nil)
	markUnreached(distance)
	for _, source := range orbits.First {
		if girth == leastPossible || limit.Stopped(ctx) != nil {
			break
		}
		distance[source], queue = 0, append(queue[:0], source)
		for head := 0; head < len(queue) && 2*distance[queue[head]]+1 < girth; head++ {
			v := queue[head]
			for _, u := range g.Neighbors(v) {
				if distance[u] == Unreached {
					distance[u], queue = distance[v]+1, append(queue, u)
				} else if distance[u] >= distance[v] { // a second way to u
					girth = min(girth, distance[v]+1+distance[u])
				}
			}
		}
		for _, v := range queue {
			distance[v] = Unreached
		}
	}
	return int(girth), limit.Stopped(ctx)
}
