package solve

import (
	"context"
	"errors"
	"slices"

	"github.com/slidegraph/slidegraph/internal/engine"
	"github.com/slidegraph/slidegraph/internal/limit"
)

// smallSearch returns the most moves that [breadthFirst] makes. That is ten
// times what Klotski takes, and enough for any 6x6 Rush Hour.
func smallSearch(s *engine.Space) int64 {
	if s.Traits().Has(engine.RailRules) && !s.General() {
		return 6_000_000
	}
	return 1_000_000
}

// breadthFirst is for easy boards. It starts at once, and gives way if the search grows large.
func breadthFirst(ctx context.Context, j *job) (Result, error) {
	found, err := j.memo.shortest(ctx, j.puzzle, j.space())
	if errors.Is(err, errGiveWay) || errors.Is(err, limit.ErrMemory) { // compact layers need less
		j.large, err = true, errGiveWay
	}
	if err != nil {
		return Result{AtLeast: found.AtLeast}, err
	}
	return j.solvedByPath(j.space(), found.Path)
}

func mayBeSmall(_ context.Context, j *job) bool { return !j.large }

// An outcome is how a search for the goal ended.
type outcome struct {
	Path    []engine.Key // from the start to a nearest goal; nil if there is none
	AtLeast int          // if the search was stopped: no solution has fewer moves
	Visited int64
}

// shortest searches breadth first and stops at the first goal. If the goal is
// one state, it searches from both ends. If it is its own mirror image, mirror
// images are searched once.
func shortest(ctx context.Context, s *engine.Space) (outcome, error) {
	fold, ok := s.Fold()
	if !ok {
		return toGoal(ctx, s)
	}
	result, err := toGoal(ctx, fold.Space)
	fold.Unfold(result.Path)
	return result, err
}

func toGoal(ctx context.Context, s *engine.Space) (outcome, error) {
	goal := s.Goal()
	if end, ok := goal.Only(); ok {
		return between(ctx, s, s.Start(), end)
	}
	t := newKeptSweep(s, s.Start())
	for len(t.Layer) > 0 {
		if i := slices.IndexFunc(t.Layer, goal.Met); i >= 0 {
			path := t.pathBack(t.Layer[i])
			slices.Reverse(path)
			return outcome{Path: path, Visited: t.States}, nil
		}
		result := outcome{AtLeast: t.Depth + 1, Visited: t.States}
		if err := t.advance(ctx, result); err != nil {
			return result, err
		}
	}
	return outcome{Visited: t.States}, nil
}

func between(ctx context.Context, s *engine.Space, start, end engine.Key) (outcome, error) {
	forward, backward := newKeptSweep(s, start), newKeptSweep(s, end)
	moved, waiting := forward, backward
	for {
		result := outcome{AtLeast: forward.Depth + backward.Depth, Visited: forward.States + backward.States}
		if len(moved.Layer) == 0 {
			return result, nil
		}
		// They have not met before, so they can meet only in their last layers.
		middle, met, err := waiting.Meets(ctx, moved.Layer)
		if err != nil {
			return result, err
		}
		if met {
			result.Path = forward.pathBack(middle)
			slices.Reverse(result.Path)
			result.Path = append(result.Path, backward.pathBack(middle)[1:]...)
			return result, nil
		}
		if len(waiting.Layer) < len(moved.Layer) {
			moved, waiting = waiting, moved
		}
		result.AtLeast++
		if err := moved.advance(ctx, result); err != nil {
			return result, err
		}
	}
}

// A keptSweep is a sweep that keeps its layers, which serve in place of parent links.
type keptSweep struct {
	*engine.Sweep
	space  *engine.Space
	layers [][]engine.Key // those before Layer
}

func newKeptSweep(s *engine.Space, source engine.Key) *keptSweep {
	return &keptSweep{Sweep: s.Sweep(source), space: s}
}

func (t *keptSweep) advance(ctx context.Context, sofar outcome) error {
	if err := limit.Report(ctx, limit.Progress{Task: "searching", Depth: t.Depth, States: sofar.Visited, Bound: sofar.AtLeast}); err != nil {
		return err
	}
	if t.Arcs+nextArcs(t.Arcs, t.States, int64(len(t.Layer))) > smallSearch(t.space) {
		return errGiveWay
	}
	t.layers = append(t.layers, t.Keep())
	return t.Advance(ctx)
}

// nextArcs estimates the moves from a sweep's last layer, by those from the layers before.
func nextArcs(arcs, states, layer int64) int64 { return layer * (arcs/max(states-layer, 1) + 1) }

// pathBack returns a shortest path from a state of the last layer to the source.
func (t *keptSweep) pathBack(k engine.Key) []engine.Key {
	path := []engine.Key{k}
	var neighbors []engine.Key
	for _, layer := range slices.Backward(t.layers) {
		neighbors = t.space.Expand(k, neighbors[:0])
		k = layer[slices.IndexFunc(layer, func(k engine.Key) bool { return slices.Contains(neighbors, k) })]
		path = append(path, k)
	}
	return path
}
