package csr

import (
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"gonum.org/v1/gonum/graph/network"
	"gonum.org/v1/gonum/graph/simple"
	"gonum.org/v1/gonum/mat"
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
		_, nearestFirst := NewBFS(g).Search(0)
		for _, v := range nearestFirst {
			rest := FromEdges(n, slices.DeleteFunc(slices.Clone(edges), func(e [2]int32) bool { return e[0] == v || e[1] == v }))
			if _, reached := NewBFS(rest).Search((v + 1) % int32(n)); len(reached) < n-1 {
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

func TestGirthIsTheShortestWayRoundAnEdge(t *testing.T) {
	eachRandomGraph(func(_ *rand.Rand, g *Graph, edges [][2]int32) {
		want := 0
		for i, e := range edges {
			rest := FromEdges(g.Len(), slices.Delete(slices.Clone(edges), i, i+1))
			if cycle := int(rest.Distances(e[0])[e[1]]) + 1; cycle > 0 && (want == 0 || cycle < want) {
				want = cycle
			}
		}
		if got, err := Girth(t.Context(), g, NewOrbits(g.Len(), nil), g.Bipartite(g.Distances(0))); err != nil || got != want {
			t.Fatalf("%v: girth %d, %v; want %d", edges, got, err, want)
		}
	})
}

func TestHittingTimeAgreesWithADenseSolve(t *testing.T) {
	eachRandomGraph(func(r *rand.Rand, g *Graph, edges [][2]int32) {
		n := g.Len()
		isTarget := make([]bool, n)
		isTarget[r.IntN(n)], isTarget[r.IntN(n)] = true, true
		system, steps := mat.NewDense(n, n, nil), mat.NewVecDense(n, nil)
		for v := range n {
			system.Set(v, v, 1)
			if neighbors := g.Neighbors(int32(v)); !isTarget[v] {
				steps.SetVec(v, 1)
				for _, u := range neighbors {
					system.Set(v, int(u), -1/float64(len(neighbors)))
				}
			}
		}
		var want mat.VecDense
		if err := want.SolveVec(system, steps); err != nil {
			t.Fatal(err)
		}
		if got, err := HittingTime(t.Context(), g, isTarget); err != nil || math.Abs(got-want.AtVec(0)) > 1e-8*(1+got) {
			t.Fatalf("%v: %v steps, %v; want %v", edges, got, err, want.AtVec(0))
		}
	})
}

// A walk takes long to leave a clique by a long path. Across a bridge it takes
// one step more than twice the edges behind it, so the exact time is known.
func TestHittingTimeOfALollipop(t *testing.T) {
	const clique, n = 100, 3000
	var edges [][2]int32
	for v := range int32(clique) {
		for u := range v {
			edges = append(edges, [2]int32{u, v})
		}
	}
	want := 0.0
	for v, previous := int32(clique), int32(0); v < n; v, previous = v+1, v {
		want += float64(2*len(edges) + 1)
		edges = append(edges, [2]int32{previous, v})
	}
	isTarget := make([]bool, n)
	isTarget[n-1] = true
	if got, err := HittingTime(t.Context(), FromEdges(n, edges), isTarget); err != nil || math.Abs(got/want-1) > 1e-9 {
		t.Errorf("%v steps, %v; want %v", got, err, want)
	}
}
