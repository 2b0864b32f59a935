package idastar

import "context"

// A history is what matters of the latest moves: 0 at first, then 1 + the last.
type history uint8

// A trail is the part of a depth-first search that no estimate affects.
type trail struct {
	ctx         context.Context
	strides     [directions]int
	exits       []uint8
	start, rest int
	estimate    int
	path        []direction
	nodes       int64
	stopped     bool
}

func newTrail(q *problem) trail {
	return trail{strides: q.strides(), exits: q.exits(), start: q.blank, rest: q.rest}
}

func (t *trail) mayRest(blank int) bool { return t.rest == blank || t.rest == anywhere }

func (t *trail) after(_ history, d direction) history { return history(d) + 1 }

func (t *trail) ways(blank int, recent history, _ int) uint8 {
	if t.nodes++; t.nodes%(1<<16) == 0 {
		t.stopped = t.ctx.Err() != nil
	}
	if t.stopped {
		return 0
	}
	if recent == 0 {
		return t.exits[blank]
	}
	return t.exits[blank] &^ (1 << direction(recent-1).opposite())
}
