package guided

import (
	"context"
	"unsafe"

	"github.com/slidegraph/slidegraph/internal/limit"
)

// A table is a corridor with no bound: all that moves reach in a smaller puzzle.
type table struct {
	*corridor
	answer *Result // if the smaller puzzle settles the whole
	next   int     // the piece to put back next
	full   bool    // there is no room for that piece
}

func newTable(p *problem) *table {
	t := &table{corridor: newCorridor(p, unbounded)}
	t.examine()
	return t
}

func (t *table) examine() {
	if t.hopeless() {
		t.answer = &Result{Dropped: len(t.pieces) - 1}
		return
	}
	if t.states[0].toGoal == far {
		t.answer = &Result{Dropped: len(t.absent)}
		return
	}
	solution, solved, blocker := t.choose()
	if t.next = blocker; solved {
		t.answer = &Result{Solvable: true, Slides: solution}
	}
}

// nextWork estimates, from above, the work of putting the next piece back.
func (t *table) nextWork() int64 {
	return refineCost * int64(len(t.edges)+4*len(t.states)) * int64(len(t.pieces[t.next].anchors))
}

// grow puts pieces back while the next is likely to take no more than some work.
func (t *table) grow(ctx context.Context, work int64, meter Meter) error {
	for t.answer == nil && !t.full && t.nextWork() <= work {
		if t.nextWork()/refineCost*int64(unsafe.Sizeof(edge{})) > limit.Memory(ctx)/6 {
			t.full = true
			break
		}
		c, err := t.refine(ctx, t.next, meter)
		if err != nil {
			return err
		}
		if err := c.measureAll(ctx); err != nil {
			return err
		}
		t.corridor = c
		if t.examine(); t.answer == nil {
			meter.Prove(t.atLeast())
		}
	}
	return nil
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
			if s := &c.states[e.target]; s.toGoal == far {
				s.toGoal, queue = moves, append(queue, e.target)
			}
		}
	}
	return nil
}
