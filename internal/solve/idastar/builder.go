package idastar

import (
	"context"
	"errors"
	"fmt"

	"github.com/slidegraph/slidegraph/internal/limit"
	"github.com/slidegraph/slidegraph/internal/solve/pdb"
)

// headroom is the memory that tables leave for the search.
const headroom = 256 << 10

// A builder makes pattern databases on one grid, and each space and table only once.
type builder struct {
	progress limit.Progress
	spaces   map[string]*pdb.Space
	tables   map[string]*pdb.Table
	bytes    int64
}

// newBuilder returns a builder of some tables, whose progress reports carry a bound.
func newBuilder(tables, bound int) *builder {
	return &builder{
		progress: limit.Progress{Task: "building tables", Bound: bound, Total: int64(tables)},
		spaces:   map[string]*pdb.Space{},
		tables:   map[string]*pdb.Table{},
	}
}

func (b *builder) table(ctx context.Context, a pdb.Abstraction, goal []uint8) (t *pdb.Table, err error) {
	if err := limit.Report(ctx, b.progress); err != nil {
		return nil, err
	}
	b.progress.Done++
	ctx = limit.WithGrowth(ctx, 0)
	key := fmt.Sprint(a.Counts, a.Additive)
	space := b.spaces[key]
	if space == nil {
		if space, err = pdb.NewSpace(ctx, a); err != nil {
			return nil, err
		}
		b.spaces[key] = space
		b.bytes += space.Bytes()
	}
	key += string(goal)
	if t = b.tables[key]; t == nil {
		if t, err = pdb.NewTable(ctx, space, goal); err != nil {
			return nil, err
		}
		b.tables[key] = t
		b.bytes += t.Bytes()
	}
	return t, limit.Reserve(ctx, headroom)
}

// A tableSizes is ever larger sets of pattern databases, by the most tiles in a group.
type tableSizes struct {
	costs []float64 // by size; cut short when memory is
	size  int       // in use
	held  int64     // bytes
}

// enlarge builds the largest size that a budget pays for, if that is above the one
// in use. A size that memory does not allow is not tried again.
func (l *tableSizes) enlarge(ctx context.Context, budget float64, build func(size int) (bytes int64, err error)) (bool, error) {
	for size := len(l.costs) - 1; size > l.size; size-- {
		if l.costs[size] > budget || l.costs[size] == l.costs[l.size] {
			continue
		}
		bytes, err := build(size)
		if err == nil {
			l.size, l.held = size, bytes
			return true, nil
		}
		if !errors.Is(err, limit.ErrMemory) || ctx.Err() != nil {
			return false, err
		}
		l.costs = l.costs[:size]
	}
	return false, nil
}
