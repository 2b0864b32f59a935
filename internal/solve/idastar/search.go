package idastar

import (
	"context"
	"slices"

	"github.com/slidegraph/slidegraph/internal/limit"
	"github.com/slidegraph/slidegraph/internal/parallel"
)

const (
	// nodesEach is the least work for which to take on another worker.
	nodesEach = 20_000
	// A shared pass is cut into many branches, as they differ widely in size. There
	// can be up to three times as many as wanted, and a uint16 numbers them.
	branchNodes, minBranches, maxBranches = 128, 256, 1 << 14
	// branchShare is the part of the memory ceiling that the wanted branches may take.
	branchShare = 64
)

// A search looks for solutions of one problem, one length at a time.
type search struct {
	problem    *problem
	heuristics []heuristic
	automaton  automaton
	strides    [directions]int
	exits      [maxCells]uint8

	root   node
	body   []uint64 // the root's
	dataAt [maxHeuristics]uint32
	pathAt int

	length, bodyWords int // in this pass
}

func newSearch(q *problem, heuristics []heuristic, sv automaton) *search {
	s := &search{problem: q, heuristics: heuristics, automaton: sv, strides: q.strides(), body: pack(q.tiles)}
	copy(s.exits[:], q.exits())
	s.root.blank = uint8(q.blank)
	for which, e := range heuristics {
		estimate, data := e.start(q)
		s.root.estimates[which], s.dataAt[which] = int16(estimate), uint32(len(s.body))
		s.body = append(s.body, data...)
	}
	s.pathAt = len(s.body)
	return s
}

// estimate returns a number of moves that no solution undercuts.
func (s *search) estimate() int { return int(slices.Max(s.root.estimates[:])) }

// begin returns a worker at the root of a pass for solutions of some length.
func (s *search) begin(length int) *worker {
	s.length, s.root.remaining = length, int16(length)
	s.body = append(s.body[:s.pathAt], make([]uint64, pathWords(s.length))...)
	s.bodyWords = len(s.body)
	w := s.newWorker()
	w.enqueue(s.root, s.body)
	return w
}

// A status is how the search of one board stands between passes.
type status struct {
	done, expected int64 // nodes so far, and in the next pass
	bound          int   // no solution is shorter
}

func (o status) progress(more int64) limit.Progress {
	return limit.Progress{Task: "searching", States: o.done + more, Bound: o.bound}
}

// pass returns the first solution whose length is the bound, or nil, and the
// number of nodes that it took.
func (s *search) pass(ctx context.Context, o status) (path []direction, nodes int64, err error) {
	if o.bound == 0 {
		if s.problem.mayRest(s.problem.blank) {
			path = []direction{}
		}
		return path, 0, nil
	}
	trunk := s.begin(o.bound)
	defer trunk.release()
	workers := int(min(1+o.expected/nodesEach, int64(parallel.Workers())))
	if workers > 1 {
		extent := limit.Memory(ctx) / branchShare / int64(8*s.bodyWords)
		branches := max(minBranches, min(o.expected/branchNodes, extent, maxBranches))
		if err := trunk.spread(ctx, int(branches)); err != nil {
			return nil, trunk.nodes, err
		}
	}
	r := sharedPass{search: s, status: o, pool: trunk.pool, branches: trunk.stack, path: trunk.found}
	r.nodes.Store(trunk.nodes)
	r.end.Store(int64(len(r.branches)))
	parallel.For(workers, workers, func(_, _ int) { r.run(ctx) })
	if r.err != nil {
		return nil, r.nodes.Load(), r.err
	}
	return r.path, r.nodes.Load(), nil
}
