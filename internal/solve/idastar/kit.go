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
	// patience is the most that a board waits for tables, as a multiple of its own search.
	patience = 256
)

// A kit is the means of pruning searches for one goal. It begins with those that
// cost nothing. Once the searching done would have paid for better ones, it makes
// them, so that neither building nor searching takes much longer than it had to.
// Work and costs are counted in nodes.
type kit struct {
	goal
	work int64

	estimators []estimator
	bytes      int64                 // in their tables
	group      int                   // the most tiles in a table, or less than minGroup
	largest    int                   // the largest group to try; lowered when memory runs short
	costs      [maxGroup + 1]float64 // by size of group

	sieve    sieve
	sequence int // the longest that the sieve knows
}

func newKit(g goal) *kit {
	k := &kit{goal: g, group: minGroup - 1, largest: min(maxGroup, len(g.homes())), sequence: 2}
	k.estimators, k.sieve = []estimator{newConflicts(&g)}, newSieve(g.grid, k.sequence)
	k.price()
	return k
}

// improveSieve takes a longer sieve if the work justifies it.
func (k *kit) improveSieve(ctx context.Context, o outlook) {
	for _, step := range [...]struct {
		sequence    int
		work, bytes int64
	}{{maxSequence, 4_000_000, 32 << 20}, {8, 250_000, 4 << 20}} {
		if k.sequence < step.sequence && k.work+o.expected >= step.work && limit.Reserve(ctx, step.bytes) == nil {
			k.sieve, k.sequence = newSieve(k.grid, step.sequence), step.sequence
		}
	}
}

// worthwhileSize returns the largest size of group whose tables are worth
// building now, or 0.
func (k *kit) worthwhileSize(ctx context.Context, o outlook) int {
	budget := float64(min(k.work+o.expected, patience*(o.done+o.expected)))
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
func (k *kit) price() {
	tiles := len(k.homes())
	if len(k.mirrors()) == 0 {
		tiles *= lanes
	}
	for size := minGroup; size <= k.largest; size++ {
		perSet := float64(2*size + factorial(size)/6)
		k.costs[size] = leastCost + float64(tiles/size)*float64(choose(k.size(), size))*perSet
	}
}

// build replaces the tables. If memory does not allow that, it keeps the old
// ones and does not try that size again.
func (k *kit) build(ctx context.Context, size, bound int) error {
	views, bytes, err := buildViews(limit.WithGrowth(ctx, 0), &k.goal, divide(&k.goal, size), bound)
	if err == nil {
		k.estimators, k.bytes, k.group = views, bytes, size
		return nil
	}
	if errors.Is(err, limit.ErrMemory) && ctx.Err() == nil {
		k.largest = size - 1
		return nil
	}
	k.work = 0 // or every later board would try again at once
	return err
}
