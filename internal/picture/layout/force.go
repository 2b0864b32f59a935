package layout

import (
	"cmp"
	"context"
	"math"

	"github.com/slidegraph/slidegraph/internal/graph/csr"
)

const (
	coarsestNodes = 100
	mostRounds    = 200 // on one level
	springSweeps  = 6   // in a round; they cost far less than its repulsion
	// damping is the share of a round's move that is taken back. Without it the layout swings.
	damping = 0.3
	// forceScale is the root mean square of an edge's length, at which those within clusters are about 1.
	forceScale = 2
)

// force makes each edge a spring of no length, and has all nodes repel each other
// by the inverse square of their distance. Many springs hold a cluster together,
// while a few must bear the push of all that lies on either side: so clusters
// shrink and bridges stretch.
//
// It starts from the outline that stress gives, which is unfolded and keeps a
// symmetry, and takes O(m + n log n) time a round.
func force(ctx context.Context, g *csr.Graph, dims int, e effort) ([]Point, error) {
	if g.Len() < 2 {
		return make([]Point, g.Len()), nil
	}
	r := random(1)
	points, images, err := outline(ctx, &r, g, dims, e)
	if err != nil {
		return nil, err
	}
	l := finestLevel(g, images, points)
	if err := l.settle(ctx, &r, dims, e.rounds); err != nil {
		return nil, err
	}
	scale(points, forceScale/l.edgeLength())
	images.align(points)
	return points, nil
}

// settle first settles a coarser level, on which whole clusters move in few rounds.
func (l *level) settle(ctx context.Context, r *random, dims, rounds int) error {
	forces := make([]Point, len(l.points))
	if groups, count := l.match(r); count >= coarsestNodes {
		coarse := l.coarsen(groups, count)
		if err := coarse.settle(ctx, r, dims, min(rounds*3/2, mostRounds)); err != nil {
			return err
		}
		for v, group := range groups {
			l.points[v] = coarse.points[group]
		}
		l.relax(forces)
	}
	// Nodes on one spot would never part.
	jitter := 0.05 * cmp.Or(l.edgeLength(), 1)
	for v, p := range l.points {
		l.points[v] = p.plus(r.point(dims).times(jitter))
	}
	tree, before := newRepeller(l.masses), make([]Point, len(l.points))
	for range rounds {
		center(l.points)
		scale(l.points, 1/l.edgeLength())
		if err := tree.repel(ctx, l.points, forces); err != nil {
			return err
		}
		l.balance(forces)
		copy(before, l.points)
		for range springSweeps {
			l.relax(forces)
		}
		for v, p := range l.points {
			l.points[v] = p.times(1 - damping).plus(before[v].times(damping))
		}
		l.images.impose(l.points)
	}
	return nil
}

// tension returns the sum of the squared lengths of the original's edges, and their number.
func (l *level) tension() (squares, edges float64) {
	for v, p := range l.points {
		for i := l.graph.Offsets[v]; i < l.graph.Offsets[v+1]; i++ {
			d := p.minus(l.points[l.graph.Targets[i]])
			squares += mul(l.weights[i], d.dot(d))
			edges += l.weights[i]
		}
	}
	return squares / 2, edges / 2
}

// edgeLength returns the root mean square.
func (l *level) edgeLength() float64 {
	squares, edges := l.tension()
	return math.Sqrt(squares / edges)
}

// balance scales the forces so that, against the springs, they neither swell nor shrink the layout as a whole.
func (l *level) balance(forces []Point) {
	var outwards float64
	for v, p := range l.points {
		outwards += forces[v].dot(p)
	}
	inwards, _ := l.tension()
	scale(forces, inwards/outwards)
}

// relax moves each node in turn to where its springs cancel its force: one Gauss-Seidel sweep.
func (l *level) relax(forces []Point) {
	for v := range l.points {
		sum, weight := forces[v], 0.0
		for i := l.graph.Offsets[v]; i < l.graph.Offsets[v+1]; i++ {
			sum = sum.plus(l.points[l.graph.Targets[i]].times(l.weights[i]))
			weight += l.weights[i]
		}
		l.points[v] = sum.times(1 / weight)
	}
}
