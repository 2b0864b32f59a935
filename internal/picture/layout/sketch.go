package layout

import (
	"context"
	"math"

	"github.com/slidegraph/slidegraph/internal/graph/csr"
	"github.com/slidegraph/slidegraph/internal/limit"
)

// A pair is two landmarks, by index, and the number of edges between them.
type pair struct {
	a, b     int32
	distance float64
}

// A sketch is a sample of a graph's nodes, small enough to weigh every pair.
type sketch struct {
	landmarks []int32
	twins     mirror // by index into landmarks
	pairs     []pair
}

func newSketch(ctx context.Context, r *random, g *csr.Graph, twins mirror, size int) (*sketch, error) {
	if twins != nil && size < g.Len() {
		size /= 2
	}
	s := &sketch{landmarks: sample(r, g.Len(), size)}
	if twins != nil {
		s.landmarks, s.twins = twins.among(s.landmarks)
	}
	s.pairs = make([]pair, 0, len(s.landmarks)*(len(s.landmarks)-1)/2)
	bfs := csr.NewBFS(g)
	for a := 1; a < len(s.landmarks); a++ {
		if err := limit.Report(ctx, limit.Progress{Task: task}); err != nil {
			return nil, err
		}
		distance, order := bfs.Search(s.landmarks[a])
		if len(order) < g.Len() {
			return nil, errScattered
		}
		for b, v := range s.landmarks[:a] {
			s.pairs = append(s.pairs, pair{int32(a), int32(b), float64(distance[v])})
		}
	}
	return s, nil
}

// sample returns k of n nodes, one from each of k equal runs, or all if k >= n.
func sample(r *random, n, k int) []int32 {
	nodes := make([]int32, min(n, k))
	for i := range nodes {
		lo, hi := i*n/len(nodes), (i+1)*n/len(nodes)
		nodes[i] = int32(lo + r.below(hi-lo))
	}
	return nodes
}

// best returns places for the landmarks: the best of several descents from
// random starts, since one may end with the graph folded onto itself. If there
// are twins, all descents but the first keep them mirrored.
func (s *sketch) best(ctx context.Context, r *random, dims, attempts int) (places []Point, mirrored bool, err error) {
	least := math.Inf(1)
	for attempt := range attempts {
		if err := limit.Stopped(ctx); err != nil {
			return nil, false, err
		}
		twins, favour := mirror(nil), 1.0
		if s.twins != nil && attempt > 0 {
			twins, favour = s.twins, 0.8 // symmetry is worth some stress
		}
		points := s.descend(r, twins, dims)
		if total := favour * s.stress(points); total < least {
			places, mirrored, least = points, twins != nil, total
		}
	}
	return places, mirrored, nil
}

// descend lowers stress by moving one pair at a time towards its distance, in
// ever smaller steps (Zheng, Pawar and Goodman's stochastic gradient descent).
func (s *sketch) descend(r *random, twins mirror, dims int) []Point {
	points, pairs := make([]Point, len(s.landmarks)), s.pairs
	for i := range points {
		points[i] = r.point(dims)
	}
	var longest float64
	for _, p := range pairs {
		longest = max(longest, p.distance)
	}
	for round, rate := 0, longest*longest; rate > 0.02; round, rate = round+1, rate*0.7 {
		if round%4 == 0 { // shuffling costs as much as a round, and a few orders do
			shuffle(r, pairs)
		}
		for _, p := range pairs {
			a, b := &points[p.a], &points[p.b]
			step := correction(a.minus(*b), p.distance, 0.5*min(1, rate/(p.distance*p.distance)))
			*a, *b = a.plus(step), b.minus(step)
		}
		twins.impose(points)
	}
	return points
}

// correction returns a share of what must be added to a vector to give it a length.
func correction(v Point, length, share float64) Point {
	return v.times(share * (length/(math.Sqrt(v.dot(v))+1e-9) - 1))
}

func (s *sketch) stress(points []Point) (total float64) {
	for _, p := range s.pairs {
		miss := points[p.a].minus(points[p.b]).length()/p.distance - 1
		total += mul(miss, miss)
	}
	return total
}
