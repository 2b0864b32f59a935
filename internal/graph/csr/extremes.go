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

// Twins numbers the nodes from 0 so that nodes with one number have one
// eccentricity. It may return nil. It is called only if the search is long.
type Twins func() ([]int32, error)

// Measure returns the exact diameter and radius of a connected graph. If it is
// stopped, the diameter is between Diameter and AtMost.
//
// A search from v gives max(d, ecc(v)-d) <= ecc(w) <= ecc(v)+d for each w at
// distance d, and searching goes on until no node could change the result (Takes
// and Kosters, 2011). Where those bounds stop paying, the nodes that are left
// are searched 64 at a time. Most puzzles need some tens of searches.
func Measure(ctx context.Context, g *Graph, twins Twins) (Extremes, error) {
	return (&bounder{graph: g, twins: twins, radius: math.MaxInt32}).run(ctx)
}

// DiameterAbove is [Measure] for callers that have no use for the radius, nor
// for a diameter below floor. Such a diameter is returned as floor.
func DiameterAbove(ctx context.Context, g *Graph, twins Twins, floor int) (Extremes, error) {
	return (&bounder{graph: g, twins: twins, diameter: int32(floor)}).run(ctx)
}

// bounds are what is known of an eccentricity.
type bounds struct{ low, high int32 }

type bounder struct {
	graph *Graph
	twins Twins

	diameter, radius int32 // the best found so far
	end              int32 // a node whose eccentricity is diameter

	class []int32  // by node; twins share one
	known []bounds // by class
	open  []int32  // the nodes that could still change the result

	searched  []int32
	antipodes []int32 // farthest from sources whose lower bounds proved slack
	covered   []int32 // by node: the last call of delegate that met it
	calls     int32
	queue     []int32
}

func (b *bounder) run(ctx context.Context) (Extremes, error) {
	n := b.graph.Len()
	err := limit.Reserve(ctx, 44*int64(n))
	if err != nil {
		return Extremes{Diameter: int(b.diameter), AtMost: max(int(b.diameter), n-1)}, err
	}
	b.class, b.known, b.covered = make([]int32, n), make([]bounds, n), make([]int32, n)
	for v := range n {
		b.class[v], b.known[v] = int32(v), bounds{0, int32(n - 1)}
	}
	b.open = slices.Clone(b.class)
	b.prune()
	walkers := [2]*Walker{NewWalker(b.graph), NewWalker(b.graph)}
	if err = b.bound(ctx, walkers); err == nil {
		err = b.exhaust(ctx, walkers[0])
	}
	result := Extremes{Diameter: int(b.diameter), Radius: int(b.radius), AtMost: int(b.diameter)}
	for _, v := range b.open {
		result.AtMost = max(result.AtMost, int(b.known[b.class[v]].high))
	}
	if err == nil {
		_, order := walkers[0].Walk(b.end)
		result.Ends = [2]int32{b.end, order[n-1]}
	}
	return result, err
}

// bound searches from two nodes a round, on two threads, while that closes many nodes.
func (b *bounder) bound(ctx context.Context, walkers [2]*Walker) error {
	const (
		twinRound  = 16 // finding twins costs about as much as that many rounds
		trial      = 32 // rounds over which the yield is judged
		leastYield = 16 // classes a round; a batch closes as many in the time
	)
	workers := 1
	if len(b.graph.Targets) > 1<<14 {
		workers = parallel.Workers()
	}
	before := math.MaxInt
	for round := 0; len(b.open) > 0; round++ {
		if err := b.report(ctx); err != nil {
			return err
		}
		closed, n := b.graph.Len()-len(b.open), b.graph.Len()
		if b.twins != nil && (round == 3 && closed < n/16 || round >= twinRound && closed < n-n/16 || round == trial-2) {
			if err := b.mergeTwins(); err != nil {
				return err
			}
			continue
		}
		if round%trial == trial-1 {
			left := b.openClasses()
			if left > 64 && before-left < trial*leastYield {
				return nil
			}
			before = left
		}
		sources := b.choose()
		var distance, order [2][]int32
		parallel.For(len(sources), workers, func(_, i int) { distance[i], order[i] = walkers[i].Walk(sources[i]) })
		for i, v := range sources {
			farthest := order[i][len(order[i])-1]
			if b.known[b.class[v]].low < distance[i][farthest] {
				b.antipodes = append(b.antipodes, farthest)
			}
			b.learn(v, distance[i], distance[i][farthest])
		}
		b.prune()
	}
	return nil
}

func (b *bounder) report(ctx context.Context) error {
	n := int64(b.graph.Len())
	return limit.Report(ctx, limit.Progress{Task: "finding the diameter", Done: n - int64(len(b.open)), Total: n})
}

func (b *bounder) learn(source int32, distance []int32, eccentricity int32) {
	b.record(source, eccentricity)
	b.searched = append(b.searched, source)
	for v, d := range distance {
		k := &b.known[b.class[v]]
		*k = bounds{max(k.low, d, eccentricity-d), min(k.high, eccentricity+d)}
	}
}

func (b *bounder) record(v, eccentricity int32) {
	b.known[b.class[v]] = bounds{eccentricity, eccentricity}
	b.radius = min(b.radius, eccentricity)
	if eccentricity > b.diameter {
		b.diameter, b.end = eccentricity, v
	}
}

func (b *bounder) matters(v int32) bool {
	k := b.known[b.class[v]]
	return k.high > b.diameter || k.low < b.radius
}

func (b *bounder) prune() {
	b.open = slices.DeleteFunc(b.open, func(v int32) bool { return !b.matters(v) })
}

func (b *bounder) mergeTwins() error {
	class, err := b.twins()
	b.twins = nil
	if class == nil {
		return err
	}
	merged := slices.Repeat([]bounds{{0, math.MaxInt32}}, int(slices.Max(class))+1)
	for v, k := range b.known {
		m := &merged[class[v]]
		*m = bounds{max(m.low, k.low), min(m.high, k.high)}
	}
	b.class, b.known = class, merged
	b.prune()
	return nil
}

func (b *bounder) openClasses() (count int) {
	counted := make([]bool, len(b.known))
	for _, v := range b.open {
		if !counted[b.class[v]] {
			counted[b.class[v]] = true
			count++
		}
	}
	return count
}
