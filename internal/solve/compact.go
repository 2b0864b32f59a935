package solve

import (
	"context"
	"slices"

	"github.com/slidegraph/slidegraph/internal/engine"
	"github.com/slidegraph/slidegraph/internal/limit"
)

const (
	compactCost  = 35 // the work of a move
	generalCost  = 90 // the same, with no fast coding
	compactBytes = 6  // about what a state takes
)

// compactSearch is [shortest] on compact layers, of which it keeps as many as memory allows.
func compactSearch(ctx context.Context, j *job, r *runner) (Result, error) {
	space := j.space().Sorted()
	searched := space
	fold, folded := space.Fold()
	if folded {
		searched = fold.Space
	}
	path, err := compactPath(ctx, searched, limit.Memory(ctx)/4/compactBytes, r)
	if err != nil {
		return Result{}, err
	}
	if folded {
		fold.Unfold(path)
	}
	return j.solvedByPath(space, path)
}

// compactPath keeps old layers with no more than room states in all. It returns nil if there is no path.
func compactPath(ctx context.Context, s *engine.Space, room int64, r *runner) ([]engine.Key, error) {
	goal := s.Goal()
	if end, ok := goal.Only(); ok {
		return compactBetween(ctx, s, end, room, r)
	}
	t := newKeptCompactSweep(s, s.Start(), goal, room)
	for t.Layer.Len > 0 {
		if end, ok := t.Solved(); ok {
			path, err := t.pathBack(ctx, end)
			slices.Reverse(path)
			return path, err
		}
		r.sweeping(t.Depth, t.States)
		r.Prove(t.Depth + 1)
		if err := t.advance(ctx, r); err != nil {
			return nil, err
		}
	}
	return nil, nil
}

func compactBetween(ctx context.Context, s *engine.Space, end engine.Key, room int64, r *runner) ([]engine.Key, error) {
	forward, backward := newKeptCompactSweep(s, s.Start(), nil, room/2), newKeptCompactSweep(s, end, nil, room/2)
	for forward.Layer.Len > 0 && backward.Layer.Len > 0 {
		if middle, met := forward.Layer.Meets(backward.Layer); met {
			path, err := forward.pathBack(ctx, middle)
			if err != nil {
				return nil, err
			}
			slices.Reverse(path)
			rest, err := backward.pathBack(ctx, middle)
			return append(path[:len(path)-1], rest...), err
		}
		smaller := forward
		if backward.Layer.Len < forward.Layer.Len {
			smaller = backward
		}
		r.sweeping(forward.Depth+backward.Depth, forward.States+backward.States)
		r.Prove(forward.Depth + backward.Depth + 1)
		if err := smaller.advance(ctx, r); err != nil {
			return nil, err
		}
	}
	return nil, nil
}

// A keptCompactSweep is a sweep that keeps every layer, or every second, or fourth,
// and so on. Short searches bridge the gaps on the way back.
type keptCompactSweep struct {
	*engine.CompactSweep
	space  *engine.Space
	layers []*engine.CompactLayer // by depth; nil if it was not kept
	stride int
	room   int64 // for more states in layers
}

func newKeptCompactSweep(s *engine.Space, source engine.Key, goal *engine.Goal, room int64) *keptCompactSweep {
	return &keptCompactSweep{CompactSweep: s.CompactSweep(source, goal), space: s, stride: 1, room: room}
}

func (t *keptCompactSweep) advance(ctx context.Context, r *runner) error {
	cost := int64(compactCost)
	if t.space.General() {
		cost = generalCost
	}
	// A layer is paid for in advance, since how threads share it out may vary.
	if err := r.spend(cost * nextArcs(t.Arcs, t.States, t.Layer.Len)); err != nil {
		return err
	}
	if t.layers = append(t.layers, nil); t.Depth%t.stride == 0 {
		t.layers[t.Depth], t.room = t.Layer, t.room-t.Layer.Len
	}
	for t.room < 0 && t.stride <= t.Depth {
		for depth := t.stride; depth <= t.Depth; depth += 2 * t.stride {
			t.layers[depth], t.room = nil, t.room+t.layers[depth].Len
		}
		t.stride *= 2
	}
	return t.Advance(ctx)
}

// pathBack returns a shortest path from a state of the last layer to the source. It ends the sweep.
func (t *keptCompactSweep) pathBack(ctx context.Context, k engine.Key) ([]engine.Key, error) {
	t.CompactSweep = nil
	path, bridge := []engine.Key{k}, newKeptSweep(t.space, k)
	for depth, layer := range slices.Backward(t.layers) {
		bridge.layers = append(bridge.layers, bridge.Keep())
		if err := bridge.Advance(ctx); err != nil {
			return nil, err
		}
		if layer != nil {
			k, _ = layer.First(bridge.Layer)
			crossing := bridge.pathBack(k)
			slices.Reverse(crossing)
			path, bridge, t.layers[depth] = append(path, crossing[1:]...), newKeptSweep(t.space, k), nil
		}
	}
	return path, nil
}
