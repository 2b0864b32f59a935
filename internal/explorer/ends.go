package explorer

import (
	"context"
	"math"
	"slices"

	"github.com/slidegraph/slidegraph/internal/graph"
	"github.com/slidegraph/slidegraph/internal/graph/csr"
	"github.com/slidegraph/slidegraph/internal/limit"
	"github.com/slidegraph/slidegraph/stategraph"
)

// diameterEnds returns two states that are the diameter apart, in the start's
// component if it has such a pair, or nil if the diameter is not known. Meeting
// a known diameter takes far fewer searches than proving it did.
func diameterEnds(ctx context.Context, a *graph.Graph, stats *stategraph.Stats) ([]int, error) {
	if stats.Diameter == nil {
		return nil, nil
	}
	if err := limit.Reserve(ctx, 20*int64(a.Len())+8*int64(a.Adjacency.Edges())); err != nil {
		return nil, err
	}
	diameter := int32(*stats.Diameter)
	atStart := *stats.Start.Diameter == *stats.Diameter
	var queue []*endSearch
	for i, span := range a.Components {
		if (span.Lo == 0) == atStart && span.Len() > int(diameter) {
			queue = append(queue, &endSearch{span.Lo, csr.NewWalker(a.Part(i)), slices.Repeat([]int32{math.MaxInt32}, span.Len())})
		}
	}
	// Components take turns, since ruling one out can take a search from each of its states.
	for ; len(queue) > 0; queue = queue[1:] {
		if err := limit.Stopped(ctx); err != nil {
			return nil, err
		}
		search := queue[0]
		if ends, apart := search.next(); apart == diameter {
			return ends, nil
		}
		if slices.Max(search.atMost) >= diameter {
			queue = append(queue, search)
		}
	}
	return nil, nil
}

// An endSearch looks for the most remote state of one component.
type endSearch struct {
	first  int
	walker *csr.Walker
	atMost []int32 // bounds each state's eccentricity
}

// next returns the state that may be the most remote, and the farthest from it.
func (s *endSearch) next() (ends []int, apart int32) {
	source := slices.Index(s.atMost, slices.Max(s.atMost))
	distance, order := s.walker.Walk(int32(source))
	farthest := order[len(order)-1]
	for v, d := range distance {
		s.atMost[v] = min(s.atMost[v], distance[farthest]+d)
	}
	return []int{s.first + source, s.first + int(farthest)}, distance[farthest]
}
