package idastar

import (
	"runtime"
	"slices"
	"testing"
)

// deepen solves with given means, sharing out every pass among all threads.
func deepen(t *testing.T, q *problem, heuristics []heuristic, sv automaton) (path []direction) {
	t.Helper()
	s := newSearch(q, heuristics, sv)
	for bound := q.possibleLength(s.estimate()); path == nil; bound = q.possibleLength(bound + 1) {
		found, _, err := s.pass(t.Context(), status{bound: bound, expected: int64(runtime.GOMAXPROCS(0)-1) * nodesEach})
		if err != nil {
			t.Fatal(err)
		}
		path = found
	}
	return path
}

func useThreads(t *testing.T, n int) {
	before := runtime.GOMAXPROCS(n)
	t.Cleanup(func() { runtime.GOMAXPROCS(before) })
}

func TestEveryHeuristicFindsTheFirstSolution(t *testing.T) {
	eachSpace(t, func(t *testing.T, s *smallSpace) {
		g := s.problem(t, s.positions[0]).goal
		sv := newAutomaton(g.grid, maxSequence)
		for size := minGroup - 1; size <= len(g.homes()); size++ {
			heuristics := heuristicsFor(t, &g, size)
			for _, position := range s.sample(30) {
				got := deepen(t, s.problem(t, position), heuristics, sv)
				if want := s.firstSolution(position); !slices.Equal(got, want) {
					t.Fatalf("%s, groups of %d: %v, want %v", position, size, got, want)
				}
			}
		}
	})
}

func TestMovesDependOnNeitherThreadsNorTables(t *testing.T) {
	cases := []struct {
		grid
		rest, steps int
	}{{grid{4, 4}, 15, 44}, {grid{4, 4}, 9, 50}, {grid{3, 6}, 2, 50}, {grid{5, 5}, 24, 42}}
	for _, c := range ifShort(cases[:1], cases) {
		g := scrambled(c.grid, c.rest, 0, 0).goal
		plain, tables := heuristicsFor(t, &g, 0), heuristicsFor(t, &g, 4)
		coarse, fine := newAutomaton(c.grid, 2), newAutomaton(c.grid, 8)
		for seed := range ifShort[uint64](1, 6) {
			q := scrambled(c.grid, c.rest, c.steps, seed)
			useThreads(t, 1)
			want := deepen(t, q, plain, coarse)
			for _, threads := range []int{1, 2, 7} {
				useThreads(t, threads)
				for _, heuristics := range [][]heuristic{plain, tables} {
					if got := deepen(t, q, heuristics, fine); !slices.Equal(got, want) {
						t.Errorf("%+v, seed %d, %d threads: %v, want %v", c, seed, threads, got, want)
					}
				}
			}
		}
	}
}

func TestTablesDoNotDependOnThreads(t *testing.T) {
	g := scrambled(grid{4, 4}, 0, 0, 0).goal
	var bits [][]uint64
	for _, threads := range []int{1, 5} {
		useThreads(t, threads)
		bits = append(bits, heuristicsFor(t, &g, ifShort(4, 5))[0].(*additive).groups[0].table.bits)
	}
	if !slices.Equal(bits[0], bits[1]) {
		t.Error("the tables differ")
	}
}
