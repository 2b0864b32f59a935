package csr

import (
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"gonum.org/v1/gonum/graph/network"
	"gonum.org/v1/gonum/graph/simple"
)

// eachRandomGraph checks small connected graphs, some with a node or two.
func eachRandomGraph(check func(r *rand.Rand, g *Graph, edges [][2]int32)) {
	r := rand.New(rand.NewPCG(5, 5))
	for i := range 80 {
		n := 1 + r.IntN(2+i)
		edges := randomEdges(r, n, i%3 == 0)
		check(r, FromEdges(n, edges), edges)
	}
}

func TestBetweennessAgreesWithGonum(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	eachRandomGraph(func(_ *rand.Rand, g *Graph, edges [][2]int32) {
		reference := simple.NewUndirectedGraph()
		for _, e := range edges {
			reference.SetEdge(simple.Edge{F: simple.Node(e[0]), T: simple.Node(e[1])})
		}
		want := network.Betweenness(reference) // over ordered pairs
		runtime.GOMAXPROCS(1)
		got, err := Betweenness(t.Context(), g, NewOrbits(g.Len(), nil))
		if err != nil {
			t.Fatal(err)
		}
		for v, b := range got {
			if math.Abs(2*b-want[int64(v)]) > 1e-9*(1+b) {
				t.Fatalf("%v: node %d has %v, want %v", edges, v, b, want[int64(v)]/2)
			}
		}
		runtime.GOMAXPROCS(3)
		if again, _ := Betweenness(t.Context(), g, NewOrbits(g.Len(), nil)); !slices.Equal(again, got) {
			t.Fatalf("%v: the result depends on the threads", edges)
		}
	})
}

func TestCutsAgreeWithTakingEachOut(t *testing.T) {
	eachRandomGraph(func(r *rand.Rand, g *Graph, edges [][2]int32) {
		n, want := g.Len(), Cuts{}
		targets, isTarget := []int32{r.Int32N(int32(n)), r.Int32N(int32(n))}, make([]bool, n)
		isTarget[targets[0]], isTarget[targets[1]] = true, true
		for i := range edges {
			if slices.Contains(FromEdges(n, slices.Delete(slices.Clone(edges), i, i+1)).Distances(0), Unreached) {
				want.Bridges++
			}
		}
		_, nearestFirst := NewWalker(g).Walk(0)
		for _, v := range nearestFirst {
			rest := FromEdges(n, slices.DeleteFunc(slices.Clone(edges), func(e [2]int32) bool { return e[0] == v || e[1] == v }))
			if _, reached := NewWalker(rest).Walk((v + 1) % int32(n)); len(reached) < n-1 {
				want.Nodes++
			}
			if v != 0 && !isTarget[v] && rest.Distances(targets...)[0] == Unreached {
				want.Chokepoints = append(want.Chokepoints, v)
			}
		}
		got, err := FindCuts(t.Context(), g, isTarget)
		if err != nil || got.Nodes != want.Nodes || got.Bridges != want.Bridges || !slices.Equal(got.Chokepoints, want.Chokepoints) {
			t.Fatalf("%v to %v: %+v, %v; want %+v", edges, targets, got, err, want)
		}
	})
}
