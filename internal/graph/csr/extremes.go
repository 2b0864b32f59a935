package csr

import (
	"context"
	"math"
	"slices"

	"github.com/slidegraph/slidegraph/internal/limit"
	"github.com/slidegraph/slidegraph/internal/parallel"
)

// Extremes are the greatest and least eccentricity of a connected graph.
type Extremes struct {
	Diameter, Radius int
	Ends             [2]int32 // two nodes that are Diameter apart
	AtMost           int      // equal to Diameter, unless the search was stopped
}

// An OrbitFinder returns what [NewOrbits] takes. It is called only if a search
// is long enough to gain by that, and may be nil.
type OrbitFinder func() ([]int32, error)

// Measure returns the exact diameter and radius of a connected graph. If it is
// stopped, the diameter is between Diameter and AtMost.
//
// A search from v gives max(d, ecc(v)-d) <= ecc(w) <= ecc(v)+d for each w at
// distance d, and searching goes on until no node could change the result (Takes
// and Kosters, 2011). Where those bounds stop paying, the nodes that are left
// are searched 64 at a time. Most puzzles need some tens of searches.
func Measure(ctx context.Context, g *Graph, findOrbits OrbitFinder) (Extremes, error) {
	return (&extremesSearch{graph: g, findOrbits: findOrbits, radius: math.MaxInt32}).run(ctx)
}

// DiameterAbove is [Measure] for callers that have no use for the radius, nor
// for a diameter below floor. Such a diameter is returned as floor.
func DiameterAbove(ctx context.Context, g *Graph, findOrbits OrbitFinder, floor int) (Extremes, error) {
	return (&extremesSearch{graph: g, findOrbits: findOrbits, diameter: int32(floor)}).run(ctx)
}

// bounds are what is known of an eccentricity.
type bounds struct{ low, high int32 }

// An extremesSearch narrows the bounds on each eccentricity until no node is open.
type extremesSearch struct {
	graph      *Graph
	findOrbits OrbitFinder

	diameter, radius int32 // the best found so far
	end              int32 // a node whose eccentricity is diameter

	orbits Orbits   // a node each, until findOrbits is called
	known  []bounds // by orbit
	open   []int32  // the nodes that could still change the result

	// For choosing sources.
	searched  []int32
	antipodes []int32 // farthest from sources whose lower bounds proved slack
	covered   []int32 // by node: the last round in which a chosen source was expected to close it
	round     int32
	queue     []int32
}

func (s *extremesSearch) run(ctx context.Context) (Extremes, error) {
	n := s.graph.Len()
	err := limit.Reserve(ctx, 48*int64(n))
	if err != nil {
		return Extremes{Diameter: int(s.diameter), AtMost: max(int(s.diameter), n-1)}, err
	}
	s.orbits, s.covered = NewOrbits(n, nil), make([]int32, n)
	s.known = slices.Repeat([]bounds{{0, int32(n - 1)}}, n)
	s.open = slices.Clone(s.orbits.First)
	s.prune()
	searches := [2]*BFS{NewBFS(s.graph), NewBFS(s.graph)}
	if err = s.searchPairs(ctx, searches); err == nil {
		err = s.searchOpen(ctx, searches[0])
	}
	result := Extremes{Diameter: int(s.diameter), Radius: int(s.radius), AtMost: int(s.diameter)}
	for _, v := range s.open {
		result.AtMost = max(result.AtMost, int(s.boundsOf(v).high))
	}
	if err == nil {
		_, order := searches[0].Search(s.end)
		result.Ends = [2]int32{s.end, order[n-1]}
	}
	return result, err
}

// trialRounds is the number of rounds over which their yield is judged.
const trialRounds = 32

// searchPairs searches from two nodes a round, on two threads, while that closes many nodes.
func (s *extremesSearch) searchPairs(ctx context.Context, searches [2]*BFS) error {
	const leastYield = 16 // orbits closed in a round; batches close as many in that time
	workers := 1
	if len(s.graph.Targets) > 1<<14 {
		workers = parallel.Workers()
	}
	before := math.MaxInt
	for round := 0; len(s.open) > 0; round++ {
		if err := s.report(ctx); err != nil {
			return err
		}
		if s.findOrbits != nil && s.orbitsWouldPay(round) {
			if err := s.mergeOrbits(); err != nil {
				return err
			}
			continue
		}
		if round%trialRounds == trialRounds-1 {
			left := s.openOrbits()
			if left > batchSize && before-left < trialRounds*leastYield {
				return nil
			}
			before = left
		}
		sources := s.chooseSources()
		var distance, order [2][]int32
		parallel.For(len(sources), workers, func(_, i int) { distance[i], order[i] = searches[i].Search(sources[i]) })
		for i, v := range sources {
			farthest := order[i][len(order[i])-1]
			if s.boundsOf(v).low < distance[i][farthest] {
				s.antipodes = append(s.antipodes, farthest)
			}
			s.tighten(v, distance[i], distance[i][farthest])
		}
		s.prune()
	}
	return nil
}

// orbitsWouldPay weighs the nodes still open against the cost of finding orbits, about 16 rounds.
func (s *extremesSearch) orbitsWouldPay(round int) bool {
	n, open := s.graph.Len(), len(s.open)
	hardlyAnyClosed := round == 3 && n-open < n/16
	manyStillOpen := round >= 16 && open > n/16
	batchesMayFollow := round == trialRounds-2
	return hardlyAnyClosed || manyStillOpen || batchesMayFollow
}

// searchOpen finds the eccentricity of every open node, in batches.
func (s *extremesSearch) searchOpen(ctx context.Context, bfs *BFS) error {
	if len(s.open) == 0 {
		return nil
	}
	search, err := newBatchSearch(ctx, bfs, s.orbits)
	if err != nil {
		return err
	}
	for len(s.open) > 0 {
		batches := search.round(ctx, s.open, s.isOpen)
		if err := s.report(ctx); err != nil {
			return err
		}
		for _, done := range batches {
			for i, v := range done.sources {
				s.record(v, done.eccentricity[i])
			}
		}
		s.prune()
	}
	return nil
}

// boundsOf returns what is known of a node's eccentricity.
func (s *extremesSearch) boundsOf(v int32) *bounds { return &s.known[s.orbits.Of[v]] }

func (s *extremesSearch) report(ctx context.Context) error {
	n := int64(s.graph.Len())
	return limit.Report(ctx, limit.Progress{Task: "finding the diameter", Done: n - int64(len(s.open)), Total: n})
}

// tighten narrows every node's bounds by one search.
func (s *extremesSearch) tighten(source int32, distance []int32, eccentricity int32) {
	s.record(source, eccentricity)
	s.searched = append(s.searched, source)
	for v, d := range distance {
		k := s.boundsOf(int32(v))
		*k = bounds{max(k.low, d, eccentricity-d), min(k.high, eccentricity+d)}
	}
}

func (s *extremesSearch) record(v, eccentricity int32) {
	*s.boundsOf(v) = bounds{eccentricity, eccentricity}
	s.radius = min(s.radius, eccentricity)
	if eccentricity > s.diameter {
		s.diameter, s.end = eccentricity, v
	}
}

func (s *extremesSearch) isOpen(v int32) bool {
	k := s.boundsOf(v)
	return k.high > s.diameter || k.low < s.radius
}

func (s *extremesSearch) prune() {
	s.open = slices.DeleteFunc(s.open, func(v int32) bool { return !s.isOpen(v) })
}

func (s *extremesSearch) mergeOrbits() error {
	orbitOf, err := s.findOrbits()
	s.findOrbits = nil
	if orbitOf == nil {
		return err
	}
	s.orbits = NewOrbits(len(orbitOf), orbitOf)
	merged := slices.Repeat([]bounds{{0, math.MaxInt32}}, len(s.orbits.First))
	for v, k := range s.known {
		m := &merged[orbitOf[v]]
		*m = bounds{max(m.low, k.low), min(m.high, k.high)}
	}
	s.known = merged
	s.prune()
	return nil
}

func (s *extremesSearch) openOrbits() (count int) {
	counted := make([]bool, len(s.known))
	for _, v := range s.open {
		if !counted[s.orbits.Of[v]] {
			counted[s.orbits.Of[v]] = true
			count++
		}
	}
	return count
}
