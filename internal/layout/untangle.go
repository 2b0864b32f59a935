package layout

import (
	"context"
	"math"
	"slices"

	"github.com/slidegraph/slidegraph/internal/csr"
	"github.com/slidegraph/slidegraph/internal/limit"
)

const (
	annealSweeps = 100
	mendSweeps   = 50
	polishSweeps = 8
	tries        = 6 // places offered to a node in a sweep

	growth     = 1.06 // of the whole drawing, when faults will not go
	maxGrowths = 8

	// Work is counted in comparisons, not in seconds, so that results repeat.
	workPerNode = 400_000
	maxWork     = 200_000_000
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

	faulty []bool    // the node or one of its edges has a part in a fault
	blame  []float64 // what a fault costs at each box; it rises while one lasts

	heat   float64 // how much worse a place may be and still be taken
	strict float64 // the weight of faults against all else
	reach  float64 // how far a node looks, in edges

	site         site
	work, budget int
}

// untangle moves nodes off each other and off edges by simulated annealing,
// after Davidson and Harel. While faults remain it enlarges the drawing and
// works on them again, but only so far: a dense graph has no faultless drawing
// whose boxes could still be read.
func untangle(ctx context.Context, r *random, g *csr.Graph, points []Point, halves []Size, edge float64) error {
	n := g.Len()
	t := &tangle{
		graph: g, points: points, homes: slices.Clone(points), halves: halves, edge: edge,
		faulty: make([]bool, n), blame: slices.Repeat([]float64{1}, n), budget: min(workPerNode*n, maxWork),
	}
	for v := range int32(n) {
		for _, u := range g.Neighbors(v) {
			if v < u {
				t.edges = append(t.edges, [2]int32{v, u})
			}
		}
	}
	t.anneal(ctx, r)
	for growths := 0; ; growths++ {
		t.repeat(ctx, mendSweeps, func(v int32) {
			if t.faulty[v] {
				t.improve(r, v)
			}
		})
		if faults := t.faults(); faults == 0 || faults > n/2 || growths == maxGrowths || t.work >= t.budget {
			break
		}
		scale(t.points, growth)
		scale(t.homes, growth)
		t.edge *= growth
	}
	t.repeat(ctx, polishSweeps, func(v int32) { t.improve(r, v) })
	return limit.Stopped(ctx)
}

// anneal spends at most half the budget. As its time runs from 0 to 1, faults
// weigh more and chance less.
func (t *tangle) anneal(ctx context.Context, r *random) {
	for sweep, time := 1, 0.0; time < 1 && limit.Report(ctx, limit.Progress{Task: task}) == nil; sweep++ {
		time = min(1, max(float64(sweep)/annealSweeps, float64(2*t.work)/float64(t.budget)))
		left := 1 - time
		t.heat, t.strict, t.reach = 1.5*left*left*left, 0.05+mul(2, time*time*time), 0.1+mul(0.5, left)
		t.repeat(ctx, 1, func(v int32) { t.improve(r, v) })
	}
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

// improve offers a node some places nearby and, if it has a fault, some further off.
func (t *tangle) improve(r *random, v int32) {
	t.survey(v, t.reach*t.edge)
	best := t.points[v]
	least := t.cost(best, math.Inf(1))
	faulty := len(t.site.faults) > 0
	offer := func(places int, reach float64) {
		for range places {
			place := t.points[v].plus(r.point(2).times(reach * t.edge * r.signed()))
			luck := r.signed()
			bound := least + mul(t.heat, luck*luck)
			if cost := t.cost(place, bound); cost < bound {
				best, least, faulty = place, cost, len(t.site.faults) > 0
			}
		}
	}
	offer(tries, t.reach)
	if faulty {
		t.survey(v, t.edge)
		offer(2*tries, 1)
	}
	t.points[v], t.faulty[v] = best, false
	if !faulty {
		return
	}
	t.cost(best, math.Inf(1))
	for _, f := range t.site.faults {
		t.faulty[f.box], t.faulty[f.with[0]], t.faulty[f.with[1]] = true, true, true
		if t.heat == 0 {
			t.blame[f.box] += 0.5 // in the end it pays to trade this fault for another, which may be easier
		}
	}
}
