package idastar

import (
	"context"

	"github.com/slidegraph/slidegraph/internal/limit"
)

// A builder makes the tables of some additive heuristics, each only once.
type builder struct {
	ctx      context.Context
	progress limit.Progress
	spaces   [maxGroup + 1]*space
	tables   map[tableKey]*table
	bytes    int64
}

type tableKey struct {
	members  int
	from, to shape // the goal's
}

func (b *builder) check() error { return limit.Report(b.ctx, b.progress) }

// buildAdditive returns a heuristic for each partition, and the bytes that they hold.
// Its progress reports carry the given bound.
func buildAdditive(ctx context.Context, g *goal, partitions []partition, bound int) ([]heuristic, int64, error) {
	b := &builder{ctx: ctx, tables: map[tableKey]*table{}}
	b.progress = limit.Progress{Task: "building tables", Bound: bound, Total: int64(len(partitions) * len(partitions[0]))}
	var sums []heuristic
	for _, partition := range partitions {
		v := new(additive)
		for _, homes := range partition {
			t, turn, err := b.tableFor(g, homes)
			if err != nil {
				return nil, 0, err
			}
			v.add(g.grid, homes, group{t, turn})
			b.progress.Done++
		}
		sums = append(sums, v)
	}
	return sums, b.bytes, nil
}

func (b *builder) tableFor(g *goal, homes []int) (t *table, turn symmetry, err error) {
	s := b.spaces[len(homes)]
	if s == nil {
		if s, err = newSpace(b, g.grid, len(homes)); err != nil {
			return nil, turn, err
		}
		b.spaces[len(homes)] = s
		b.bytes += int64(16*len(s.edges) + 4*len(s.first) + 2*len(s.shifted))
	}
	key := tableKey{members: len(homes)}
	for i, other := range g.symmetries() {
		if from, to := s.shapesOf(other.cells(g.grid, homes), g.turnedRest(other)); i == 0 || from < key.from {
			key.from, key.to, turn = from, to, other
		}
	}
	if t = b.tables[key]; t == nil {
		if t, err = newTable(b, s, key.from, key.to); err != nil {
			return nil, turn, err
		}
		b.tables[key] = t
		b.bytes += 8 * int64(len(t.bits))
	}
	return t, turn, nil
}
