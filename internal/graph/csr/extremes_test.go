package csr

import (
	"context"
	"errors"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"gonum.org/v1/gonum/graph/path"
	"gonum.org/v1/gonum/graph/simple"

	"github.com/slidegraph/slidegraph/internal/limit"
)

// randomEdges joins n nodes in a tree or a ring, and adds chords. On a ring every
// node has about one eccentricity, which defeats bounding and calls for batches.
func randomEdges(r *rand.Rand, n int, ring bool) (edges [][2]int32) {
	add := func(u, v int) {
		if e := [2]int32{int32(min(u, v)), int32(max(u, v))}; u != v && !slices.Contains(edges, e) {
			edges = append(edges, e)
		}
	}
	for v := 1; v < n; v++ {
		if ring {
			add(v-1, v)
		} else {
			add(max(v-1-r.IntN(20), 0), v)
		}
	}
	if ring {
		add(0, n-1)
	}
	for range r.IntN(4) * r.IntN(1+n/20) {
		add(r.IntN(n), r.IntN(n))
	}
	return edges
}

// numbered replaces values with numbers in order of first appearance.
func numbered(values []int32) (numbers []int32) {
	var seen []int32
	for _, value := range values {
		if !slices.Contains(seen, value) {
			seen = append(seen, value)
		}
		numbers = append(numbers, int32(slices.Index(seen, value)))
	}
	return numbers
}

func TestMeasureAgreesWithASearchFromEveryNode(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	r := rand.New(rand.NewPCG(2, 2))
	for i := range 60 {
		n := 1 + r.IntN(1+i*i/3)
		g := FromEdges(n, randomEdges(r, n, i%2 == 0))
		eccentricity, sum := make([]int32, n), int64(0)
		for v := range eccentricity {
			for _, d := range g.Distances(int32(v)) {
				eccentricity[v], sum = max(eccentricity[v], d), sum+int64(d)
			}
		}
		if got, gotSum, err := Eccentricities(t.Context(), g, NewOrbits(n, nil)); err != nil || gotSum != sum || !slices.Equal(got, eccentricity) {
			t.Fatalf("graph %d: eccentricities %v, sum %d, %v; want %v, %d", i, got, gotSum, err, eccentricity, sum)
		}
		diameter, radius := int(slices.Max(eccentricity)), int(slices.Min(eccentricity))
		for _, orbits := range []OrbitFinder{nil, func() ([]int32, error) { return numbered(eccentricity), nil }} {
			runtime.GOMAXPROCS(1)
			got, err := Measure(t.Context(), g, orbits)
			if err != nil || got.Diameter != diameter || got.AtMost != diameter || got.Radius != radius ||
				int(g.Distances(got.Ends[0])[got.Ends[1]]) != diameter {
				t.Fatalf("graph %d: %+v, %v; want diameter %d, radius %d", i, got, err, diameter, radius)
			}
			runtime.GOMAXPROCS(3)
			if again, _ := Measure(t.Context(), g, orbits); again != got {
				t.Fatalf("graph %d: %+v on three threads, %+v on one", i, again, got)
			}
		}
		for floor := max(diameter-1, 0); floor <= diameter+1; floor++ {
			if got, _ := DiameterAbove(t.Context(), g, nil, floor); got.Diameter != max(diameter, floor) {
				t.Fatalf("graph %d: diameter %d above %d, want %d", i, got.Diameter, floor, diameter)
			}
		}
	}
}

func TestStoppedMeasureGivesTrueBounds(t *testing.T) {
	g := FromEdges(3000, randomEdges(rand.New(rand.NewPCG(3, 3)), 3000, true))
	want, _ := Measure(t.Context(), g, nil)
	for _, rounds := range []int{1, 2, 5, 20} {
		ctx, cancel := context.WithCancel(t.Context())
		got, err := Measure(limit.WithProgress(ctx, func(limit.Progress) {
			if rounds--; rounds == 0 {
				cancel()
			}
		}), g, nil)
		cancel()
		if !errors.Is(err, context.Canceled) || got.Diameter > want.Diameter || got.AtMost < want.Diameter {
			t.Errorf("%+v, %v; the diameter is %d", got, err, want.Diameter)
		}
	}
}

func TestDistancesAndPathsAgreeWithGonum(t *testing.T) {
	r := rand.New(rand.NewPCG(4, 4))
	for i := range 30 {
		n := 2 + r.IntN(200)
		edges := randomEdges(r, n, i%2 == 0)
		g, reference := FromEdges(n, edges), simple.NewUndirectedGraph()
		for _, e := range edges {
			reference.SetEdge(simple.Edge{F: simple.Node(e[0]), T: simple.Node(e[1])})
		}
		distance, want := g.Distances(0), path.DijkstraAllFrom(simple.Node(0), reference)
		for v, d := range distance {
			paths, weight := want.AllTo(int64(v))
			if float64(d) != weight || g.CountShortestPaths(int32(v), distance).Int64() != int64(len(paths)) || len(g.PathToSource(int32(v), distance)) != int(d)+1 {
				t.Fatalf("graph %d, node %d: distance %d; gonum has %d paths of %v", i, v, d, len(paths), weight)
			}
		}
	}
}
