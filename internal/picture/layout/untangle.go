package layout

import (
	"context"
	"math"
	"slices"

	"github.com/slidegraph/slidegraph/internal/graph/csr"
	"github.com/slidegraph/slidegraph/internal/limit"
)

const (
	annealSweeps = 100
	mendSweeps   = 50
	polishSweeps = 8
	tries        = 6 // places offered to a node in a sweep

	growth     = 0.12 // of the drawing round faults that will not go
	maxGrowths = 12
	// After this many, a symmetric drawing gives up its symmetry to be rid of faults.
	symmetricGrowths = 1

	// Work is counted in comparisons, not in seconds, so that results repeat.
	workPerNode = 400_000
	maxWork     = 200_000_000

	// No further attempt starts after this much work.
	workForAttempts = 3_000_000
	maxAttempts     = 6
)

// A tangle is a drawing of boxes and straight edges that is being improved. A
// fault in it is a box on another, or on an edge that does not join it.
type tangle struct {
	graph  *csr.Graph
	edges  [][2]int32
	points []Point
	homes  []Point // where the layout wanted each node
	halves []Size
	edge   float64 // the ideal length of an edge between boxes of side 1

	reflections []reflection // the symmetries being kept

	faulty  []bool            // the node or one of its edges has a part in a fault
	blame   map[fault]float64 // the extra cost of faults that have lasted
	penalty float64           // the cost of a new one

	heat   float64 // how much worse a place may be and still be taken
	strict float64 // the weight of faults against all else
	reach  float64 // how far a node looks, in edges

	site         site
	work, budget int
}

// untangle moves nodes off each other and off edges by simulated annealing,
// after Davidson and Harel. A small drawing gets the best of several attempts.
func untangle(ctx context.Context, r *random, g *csr.Graph, points []Point, halves []Size, edge float64) error {
	n := g.Len()
	given := tangle{graph: g, homes: slices.Clone(points), halves: halves, edge: edge, budget: min(workPerNode*n, maxWork)}
	for v := range int32(n) {
		for _, u := range g.Neighbors(v) {
			if v < u {
				given.edges = append(given.edges, [2]int32{v, u})
			}
		}
	}
	given.keepSymmetry()
	least := math.Inf(1)
	for attempt := 0; attempt < maxAttempts && given.work < min(given.budget, workForAttempts); attempt++ {
		t := given
		t.points, t.homes = slices.Clone(given.homes), slices.Clone(given.homes)
		t.faulty, t.blame, t.penalty = make([]bool, n), map[fault]float64{}, 1
		t.anneal(ctx, r)
		t.mend(ctx, r, halves)
		t.polish(ctx, r)
		if cost := t.totalCost(); cost < least {
			least = cost
			copy(points, t.points)
		}
		given.work = t.work
	}
	return limit.Stopped(ctx)
}

// keepSymmetry finds the drawing's reflections, and gives twins the same room.
func (t *tangle) keepSymmetry() {
	t.reflections, t.halves = findReflections(t.graph, t.homes, t.edge/2), slices.Clone(t.halves)
	for _, f := range t.reflections {
		for v, twin := range f.twins {
			t.halves[v] = Size{max(t.halves[v].W, t.halves[twin].W), max(t.halves[v].H, t.halves[twin].H)}
		}
	}
}

// anneal spends at most half the budget. As its time runs from 0 to 1, faults
// weigh more and chance less.
func (t *tangle) anneal(ctx context.Context, r *random) {
	sweeps := annealSweeps / float64(1+len(t.reflections)) // a node moves with each of its twins
	for sweep, time := 1, 0.0; time < 1 && limit.Report(ctx, limit.Progress{Task: task}) == nil; sweep++ {
		time = min(1, max(float64(sweep)/sweeps, float64(2*t.work)/float64(t.budget)))
		left := 1 - time
		t.heat, t.strict, t.reach = 1.5*left*left*left, 0.05+mul(2*time, time*time), 0.1+mul(0.5, left)
		t.repeat(ctx, 1, func(v int32) { t.improve(r, v) })
	}
}

// mend works on the faults that are left. While some remain it enlarges the
// drawing, but only so far: a dense graph has no faultless drawing whose boxes
// could still be read.
func (t *tangle) mend(ctx context.Context, r *random, trueHalves []Size) {
	for growths := 0; ; growths++ {
		t.repeat(ctx, mendSweeps, func(v int32) {
			if t.faulty[v] {
				t.improve(r, v)
			}
		})
		if faults := t.faults(); faults == 0 || faults > len(t.points)/2 || growths == maxGrowths || t.work >= t.budget {
			return
		}
		if growths == symmetricGrowths {
			t.reflections, t.halves = nil, trueHalves
		}
		t.swell()
		t.repeat(ctx, 1, func(v int32) { t.improve(r, v) })
	}
}

// swell enlarges the drawing round its faults, and only shifts the rest.
func (t *tangle) swell() {
	var centres []Point
	for v, faulty := range t.faulty {
		if faulty {
			centres = append(centres, t.points[v])
		}
	}
	nearness := func(p, q Point) float64 {
		apart := p.minus(q).times(1 / (2 * t.edge))
		return 1 / (1 + apart.dot(apart))
	}
	for _, c := range centres {
		var crowd float64 // faults close together share one swelling
		for _, other := range centres {
			crowd += mul(nearness(c, other), nearness(c, other))
		}
		for v, p := range t.points {
			push := p.minus(c).times(growth * nearness(p, c) / crowd)
			t.points[v], t.homes[v] = p.plus(push), t.homes[v].plus(push)
		}
	}
	for v := range t.points {
		t.put(int32(v), t.points[v])
	}
}

// polish smooths what mending disturbed, never at the price of a new fault.
func (t *tangle) polish(ctx context.Context, r *random) {
	t.penalty = 1000
	t.repeat(ctx, polishSweeps, func(v int32) { t.improve(r, v) })
}

func (t *tangle) totalCost() (total float64) {
	for v, p := range t.points {
		t.survey(int32(v), t.edge/2)
		total += t.cost(p, math.Inf(1))
	}
	return total
}

// repeat sweeps over the nodes, while ctx and the budget last.
func (t *tangle) repeat(ctx context.Context, sweeps int, visit func(v int32)) {
	for range sweeps {
		for v := range int32(len(t.points)) {
			if t.work >= t.budget || ctx.Err() != nil {
				return
			}
			visit(v)
		}
	}
}

func (t *tangle) faults() (nodes int) {
	for _, faulty := range t.faulty {
		if faulty {
			nodes++
		}
	}
	return nodes
}
