package csr

import (
	"context"

	"github.com/slidegraph/slidegraph/internal/limit"
)

// Eccentricities returns, for each node of a connected graph, its distance from
// the farthest node, and the sum of the distances over all ordered pairs.
func Eccentricities(ctx context.Context, g *Graph, orbits Orbits) (byNode []int32, distanceSum int64, err error) {
	if err := limit.Reserve(ctx, 16*int64(g.Len())); err != nil {
		return nil, 0, err
	}
	search, err := newBatchSearch(ctx, NewBFS(g), orbits)
	byOrbit := make([]int32, len(orbits.First))
	for done := 0; done < len(byOrbit) && err == nil; {
		for _, b := range search.round(ctx, orbits.First, func(int32) bool { return true }) {
			for i, v := range b.sources {
				byOrbit[orbits.Of[v]] = b.eccentricity[i]
			}
			distanceSum += b.distanceSum
			done += len(b.sources)
		}
		err = limit.Report(ctx, limit.Progress{Task: "finding all distances", Done: int64(done), Total: int64(len(byOrbit))})
	}
	if err != nil {
		return nil, 0, err
	}
	byNode = make([]int32, g.Len())
	for v, orbit := range orbits.Of {
		byNode[v] = byOrbit[orbit]
	}
	return byNode, distanceSum, nil
}
