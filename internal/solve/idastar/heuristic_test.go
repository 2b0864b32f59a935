package idastar

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestNoEstimateIsTooHigh(t *testing.T) {
	eachSpace(t, func(t *testing.T, s *smallSpace) {
		g := s.problem(t, s.positions[0]).goal
		tiles := len(g.homes())
		bySize := map[int][]heuristic{}
		for size := minGroup - 1; size <= tiles; size++ {
			bySize[size] = heuristicsFor(t, &g, size)
		}
		for _, position := range s.sample(min(s.effort(), 20_160)) {
			q, want := s.problem(t, position), s.distance[position]
			manhattan := 0
			for cell, tile := range q.tiles {
				if q.named[tile] {
					manhattan += q.distance(cell, int(tile))
				}
			}
			for size, heuristics := range bySize {
				for _, e := range heuristics {
					got, _ := e.start(q)
					if exact := size == q.size()-1; got > want || got < manhattan || exact && got != want {
						t.Fatalf("%s, groups of %d: estimate %d, Manhattan %d, distance %d", position, size, got, manhattan, want)
					}
				}
			}
		}
	})
}

func TestLinearConflictsCountTilesNotPairs(t *testing.T) {
	q := spaceOf("1234/567.").problem(t, "4321567.")
	if got, _ := newConflicts(&q.goal).start(q); got != 8+2*3 {
		t.Errorf("a reversed row of four is estimated at %d, want 14", got)
	}
}

// The search never estimates afresh, so what it carries along must stay equal to that.
func TestUpdatesEqualFreshEstimates(t *testing.T) {
	for _, c := range []struct {
		grid
		rest, size int
		unnamed    []int
	}{
		{grid{16, 16}, 255, 0, nil}, {grid{16, 16}, 0, 0, []int{17, 255}}, {grid{2, 9}, 5, 3, nil},
		{grid{16, 2}, 31, 0, nil}, {grid{4, 4}, 6, 4, nil}, {grid{4, 4}, 15, 4, []int{10, 11, 14}},
		{grid{5, 5}, 12, 3, nil}, {grid{4, 3}, 1, 5, nil}, {grid{3, 3}, 8, ifShort(6, 8), nil},
	} {
		q := scrambled(c.grid, c.rest, 2000, 1)
		for _, home := range c.unnamed {
			q.named[home], q.tiles[slices.Index(q.tiles, tile(home))] = false, tile(c.rest)
		}
		s := newSearch(q, heuristicsFor(t, &q.goal, c.size), newAutomaton(c.grid, 2))
		w := s.begin(30_000)
		random := rand.New(rand.NewPCG(2, 0))
		for range ifShort(30, 500) {
			if err := w.advance(t.Context()); err != nil {
				t.Fatal(err)
			}
			n := w.stack[random.IntN(len(w.stack))]
			w.stack = append(w.stack[:0], n)
			q = q.after(direction(slices.Index(s.strides[:], int(n.blank)-q.blank)))
			fresh := newSearch(q, s.heuristics, s.automaton)
			if n.estimates != fresh.root.estimates || !slices.Equal(w.pool[n.body:][:s.pathAt], fresh.body) {
				t.Fatalf("%+v at %v: carried %v, fresh %v", c, q.tiles, n.estimates, fresh.root.estimates)
			}
		}
	}
}

func TestPartitionsHoldEachTileOnce(t *testing.T) {
	for _, g := range []grid{{2, 2}, {2, 7}, {4, 4}, ifShort(grid{3, 3}, grid{7, 6})} {
		for _, rest := range []int{0, 1, g.size() / 2} {
			goal := scrambled(g, rest, 0, 0).goal
			for size := minGroup; size <= maxGroup; size++ {
				for _, d := range divide(&goal, size) {
					tooLarge := slices.ContainsFunc(d, func(group []int) bool { return len(group) > size })
					if all := slices.Sorted(slices.Values(slices.Concat(d...))); tooLarge || !slices.Equal(all, goal.homes()) {
						t.Errorf("%v, blank at %d, groups of %d: %v", g, rest, size, d)
					}
				}
			}
		}
	}
}

func TestMirroredGroupsShareTables(t *testing.T) {
	g := scrambled(grid{4, 4}, 15, 0, 0).goal
	sums := heuristicsFor(t, &g, 5)
	for i, gr := range sums[0].(*additive).groups {
		if sums[1].(*additive).groups[i].table != gr.table {
			t.Errorf("group %d and its image have different tables", i)
		}
	}
}
