package csr

import (
	"context"
	"math"
	"slices"

	"github.com/slidegraph/slidegraph/internal/limit"
)

// HittingTime returns how many steps a random walk from node 0 is expected to
// take to a first target. The graph must be connected, and have a target.
//
// The times h solve L h = d, where d holds the degrees and L is the Laplacian
// without the targets. L's inverse has no negative entry, so if each residual is
// at most a share e of its node's degree, each time is right to that share of
// itself, however ill-conditioned L is. Conjugate gradients lose track of the
// true residual, so it is found afresh and solved for again until that holds.
func HittingTime(ctx context.Context, g *Graph, isTarget []bool) (steps float64, err error) {
	const tolerance, maxRounds = 1e-9, 8
	if err := limit.Reserve(ctx, 48*int64(g.Len())); err != nil {
		return 0, err
	}
	l := laplacian{g, make([]float64, g.Len())}
	residual, image := make([]float64, g.Len()), make([]float64, g.Len())
	for v := range residual {
		if degree := float64(len(g.Neighbors(int32(v)))); !isTarget[v] {
			residual[v], l.inverseDegree[v] = degree, 1/degree
		}
	}
	for range maxRounds {
		if _, worst := l.norms(residual); worst <= tolerance {
			return steps, nil
		}
		correction, err := l.solve(ctx, residual, tolerance/2)
		if err != nil {
			return 0, err
		}
		steps += correction[0]
		l.multiply(correction, image)
		for v := range residual {
			residual[v] -= image[v]
		}
	}
	return 0, limit.Errorf("rounding errors are too large to find the length of random play")
}

// A laplacian is that of a graph, with the rows and columns of the targets left zero.
type laplacian struct {
	graph         *Graph
	inverseDegree []float64 // 0 for a target
}

// multiply sets image to L x, and returns its dot product with x.
func (l laplacian) multiply(x, image []float64) (dot float64) {
	for v, own := range x {
		sum := 0.0
		if l.inverseDegree[v] != 0 {
			for _, u := range l.graph.Neighbors(int32(v)) {
				sum += own - x[u] // differences keep the digits that a sum of large times would lose
			}
		}
		image[v] = sum
		dot += product(own, sum)
	}
	return dot
}

// norms returns the sum of r*r/degree, and the greatest |r|/degree.
func (l laplacian) norms(residual []float64) (squares, worst float64) {
	for v, r := range residual {
		share := r * l.inverseDegree[v]
		squares += product(r, share)
		if math.Abs(share) > worst {
			worst = math.Abs(share)
		}
	}
	return squares, worst
}

// solve returns x with L x near b, by conjugate gradients with the degrees as preconditioner.
func (l laplacian) solve(ctx context.Context, b []float64, tolerance float64) ([]float64, error) {
	n := len(b)
	x, direction, image := make([]float64, n), make([]float64, n), make([]float64, n)
	residual := slices.Clone(b)
	for before := math.Inf(1); ; {
		squares, worst := l.norms(residual)
		if err := limit.Report(ctx, limit.Progress{Task: "solving for random play"}); err != nil || worst <= tolerance {
			return x, err
		}
		kept := squares / before
		for v, r := range residual {
			direction[v] = product(r, l.inverseDegree[v]) + product(kept, direction[v])
		}
		length := squares / l.multiply(direction, image)
		for v, d := range direction {
			x[v] += product(length, d)
			residual[v] -= product(length, image[v])
		}
		before = squares
	}
}
