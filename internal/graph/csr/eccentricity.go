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
	const fewOrbits = 8 // so few share too little to gain by a batch
	find := searchInBatches
	if len(orbits.First) <= fewOrbits {
		find = searchOneByOne
	}
	byOrbit := make([]int32, len(orbits.First))
	if distanceSum, err = find(ctx, NewBFS(g), orbits, byOrbit); err != nil {
		return nil, 0, err
	}
	byNode = make([]int32, g.Len())
	for v, orbit := range orbits.Of {
		byNode[v] = byOrbit[orbit]
	}
	return byNode, distanceSum, nil
}

func searchOneByOne(ctx context.Context, bfs *BFS, orbits Orbits, eccentricity []int32) (distanceSum int64, err error) {
	for orbit, source := range orbits.First {
		if err := limit.Stopped(ctx); err != nil {
			return 0, err
		}
		distance, order := bfs.Search(source)
		eccentricity[orbit] = distance[order[len(order)-1]]
		for _, d := range distance {
			distanceSum += int64(d) * int64(orbits.Size[orbit])
		}
	}
	return distanceSum, nil
}

func searchInBatches(ctx context.Context, bfs *BFS, orbits Orbits, eccentricity []int32) (distanceSum int64, err error) {
	search, err := newBatchSearch(ctx, bfs, orbits)
	for done := 0; done < len(orbits.First) && err == nil; {
		for _, b := range search.round(ctx, orbits.First, func(int32) bool { return true }) {
			for i, v := range b.sources {
				eccentricity[orbits.Of[v]] = b.eccentricity[i]
			}
			distanceSum += b.distanceSum
			done += len(b.sources)
		}
		err = limit.Report(ctx, limit.Progress{Task: "finding all distances", Done: int64(done), Total: int64(len(orbits.First))})
	}
	return distanceSum, err
}
