package guided

import (
	"context"
	"unsafe"

	"github.com/slidegraph/slidegraph/internal/limit"
)

// A table is a corridor with no bound: all that moves reach in a smaller puzzle.
// Its distances, plus what the absent pieces need, are the estimate of a search.
// That never overestimates, since no move counts twice.
type table struct {
	*corridor
	changes []change // by edge: what it does to the estimate
	answer  *Result  // if the smaller puzzle settles the whole
	next    int      // the piece to put back next
}

func newTable(p *problem) *table {
	t := &table{corridor: newCorridor(p, unbounded)}
	if t.answer = p.stuckPiece(); t.answer == nil {
		t.answer, t.next = t.examine()
	}
	return t
}

// nextWork estimates, from above, the work of putting the next piece back.
func (t *table) nextWork() int64 {
	return refineCost * int64(len(t.edges)+4*len(t.states)) * int64(len(t.pieces[t.next].anchors))
}

// canGrow reports whether the next piece is likely to take no more than some work, and a part of the memory.
func (t *table) canGrow(ctx context.Context, work int64) bool {
	const bytesPerEdge = int64(unsafe.Sizeof(edge{}) + 1)
	return t.answer == nil && t.nextWork() <= min(work, limit.Memory(ctx)/4/bytesPerEdge*refineCost)
}

// grow puts pieces back while it can.
func (t *table) grow(ctx context.Context, work int64, invest func(work int) error) error {
	for t.canGrow(ctx, work) {
		c, err := t.refine(ctx, t.next, invest)
		if err != nil {
			return err
		}
		if err := c.measureAll(ctx); err != nil {
			return err
		}
		if c.states[0].toGoal == unreachable {
			t.answer = &Result{Dropped: len(c.absent)}
			return nil
		}
		changes, err := c.changes(ctx)
		if err != nil {
			return err
		}
		t.corridor, t.changes = c, changes
		t.answer, t.next = c.examine()
	}
	return nil
}

func (c *corridor) changes(ctx context.Context) ([]change, error) {
	changes, err := limit.Make[change](ctx, len(c.edges))
	if err != nil {
		return nil, err
	}
	i := uint32(0)
	for v := range c.states {
		for s := &c.states[v]; i < s.end; i++ {
			changes[i] = changeBy(c.states[c.edges[i].target].toGoal - s.toGoal)
		}
	}
	return changes, nil
}

// measureAll finds the distances to the goal where each edge has its reverse.
func (c *corridor) measureAll(ctx context.Context) error {
	if c.cut {
		return errTooLarge
	}
	queue, err := limit.Make[int32](ctx, len(c.states))
	if err != nil {
		return err
	}
	queue = queue[:0]
	for v := range c.states {
		if c.states[v].toGoal == 0 {
			queue = append(queue, int32(v))
		}
	}
	for i := 0; i < len(queue); i++ {
		moves := c.states[queue[i]].toGoal + 1
		if moves > unbounded/4 {
			return errTooLarge
		}
		if i%(1<<16) == 0 && ctx.Err() != nil {
			return limit.Stopped(ctx)
		}
		for _, e := range c.edgesOf(int(queue[i])) {
			if s := &c.states[e.target]; s.toGoal == unreachable {
				s.toGoal, queue = moves, append(queue, e.target)
			}
		}
	}
	return nil
}
