package idastar

import (
	"context"
	"errors"
	"time"

	"github.com/slidegraph/slidegraph/internal/limit"
	"github.com/slidegraph/slidegraph/internal/parallel"
)

const (
	// minGroup is the least size of group that beats linear conflicts.
	minGroup = 3
	// leastCost is what it takes to divide the tiles and set up any tables at all.
	leastCost = 20_000
	// nodeTime is roughly what one core takes to expand a node.
	nodeTime = 100 * time.Nanosecond
	// maxWait is the most that a board waits for tables, as a multiple of its own search.
	maxWait = 256
)

// numbered solves boards of one goal. It starts with a heuristic that costs
// nothing, and builds pattern databases once it has searched for as long as they
// take to build. Work and costs are counted in nodes.
type numbered struct {
	goal
	work int64

	heuristics []heuristic
	bytes      int64                 // in their tables
	group      int                   // the most tiles in a table, or less than minGroup
	largest    int                   // the largest group to try; lowered when memory runs short
	costs      [maxGroup + 1]float64 // by size of group

	automaton automaton
	sequence  int // the longest that the automaton knows
}

func newNumbered(g goal) *numbered {
	k := &numbered{goal: g, group: minGroup - 1, largest: min(maxGroup, len(g.homes())), sequence: 2}
	k.heuristics, k.automaton = []heuristic{newConflicts(&g)}, newAutomaton(g.grid, k.sequence)
	k.price()
	return k
}

// improveAutomaton takes a longer automaton if the work justifies it.
func (k *numbered) improveAutomaton(ctx context.Context, o status) {
	for _, step := range [...]struct {
		sequence    int
		work, bytes int64
	}{{maxSequence, 4_000_000, 32 << 20}, {8, 250_000, 4 << 20}} {
		if k.sequence < step.sequence && k.work+o.expected >= step.work && limit.Reserve(ctx, step.bytes) == nil {
			k.automaton, k.sequence = newAutomaton(k.grid, step.sequence), step.sequence
		}
	}
}

// worthwhileSize returns the largest size of group whose tables are worth
// building now, or 0.
func (k *numbered) worthwhileSize(ctx context.Context, o status) int {
	budget := float64(min(k.work+o.expected, maxWait*(o.done+o.expected)))
	if deadline, ok := ctx.Deadline(); ok {
		budget = min(budget, float64(time.Until(deadline)/nodeTime)*float64(parallel.Workers())/2)
	}
	for size := k.largest; size > k.group; size-- {
		if k.costs[size] <= budget {
			return size
		}
	}
	return 0
}

// price sets about what the tables cost for each size of group.
func (k *numbered) price() {
	tiles := len(k.homes())
	if len(k.mirrors()) == 0 {
		tiles *= maxHeuristics
	}
	for size := minGroup; size <= k.largest; size++ {
		perSet := float64(2*size + factorial(size)/6)
		k.costs[size] = leastCost + float64(tiles/size)*float64(choose(k.size(), size))*perSet
	}
}

// build replaces the tables. If memory does not allow that, it keeps the old
// ones and does not try that size again.
func (k *numbered) build(ctx context.Context, size, bound int) error {
	sums, bytes, err := buildAdditive(limit.WithGrowth(ctx, 0), &k.goal, divide(&k.goal, size), bound)
	if err == nil {
		k.heuristics, k.bytes, k.group = sums, bytes, size
		return nil
	}
	if errors.Is(err, limit.ErrMemory) && ctx.Err() == nil {
		k.largest = size - 1
		return nil
	}
	k.work = 0 // or every later board would try again at once
	return err
}
