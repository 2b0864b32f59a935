package picture

import (
	"context"
	"slices"

	"github.com/slidegraph/slidegraph/internal/graph"
	"github.com/slidegraph/slidegraph/internal/graph/csr"
	"github.com/slidegraph/slidegraph/internal/hint"
	"github.com/slidegraph/slidegraph/internal/limit"
	"github.com/slidegraph/slidegraph/internal/spell"
	"github.com/slidegraph/slidegraph/puzzle"
)

// maxRegions is the most that the regions view draws.
const maxRegions = 3000

// An overview is the start's component with each region merged into one node.
// A region is a connected set of states in which the watched pieces stand still.
type overview struct {
	watched []string // labels
	regions []region // the start's is first
	of      []int32  // by state
	graph   *csr.Graph
	links   [][2]int32
	moves   map[[2]int32]int // how many a link stands for
	route   []int32          // the regions along the optimal path
}

type region struct {
	first  int32 // its state nearest the start
	states int
	goal   bool
}

// watchedLabels returns those of the goal's pieces, or else that of the largest piece.
func watchedLabels(p *puzzle.Puzzle) (labels []string) {
	pattern, _ := p.Pattern()
	for _, piece := range p.Rules().Pieces(pattern) {
		labels = append(labels, piece.Label)
	}
	if len(labels) > 0 {
		slices.Sort(labels)
		return slices.Compact(labels)
	}
	// One that has no twin is best, since a state cannot tell twins apart.
	pieces, kinds := p.Rules().Pieces(p.Board()), map[string]int{}
	for _, piece := range pieces {
		kinds[p.Kind(piece)]++
	}
	best := slices.MaxFunc(pieces, func(a, b puzzle.Piece) int {
		return len(a.Cells) - len(b.Cells) + 1000*(kinds[p.Kind(b)]-kinds[p.Kind(a)])
	})
	for _, piece := range pieces {
		if p.Kind(piece) == p.Kind(best) {
			labels = append(labels, piece.Label)
		}
	}
	return slices.Compact(labels)
}

func newOverview(ctx context.Context, a *graph.Graph) (*overview, error) {
	o := &overview{watched: watchedLabels(a.Puzzle), moves: map[[2]int32]int{}}
	stances, err := o.stances(ctx, a)
	if err != nil {
		return nil, err
	}
	o.of = slices.Repeat([]int32{-1}, len(stances))
	for v := range o.of {
		if o.of[v] < 0 {
			o.flood(a, int32(v), stances)
		}
		if len(o.regions) > maxRegions {
			return nil, tooManyRegions(a)
		}
	}
	for v, from := range o.of {
		for _, u := range a.Adjacency.Neighbors(int32(v)) {
			if link := [2]int32{from, o.of[u]}; link[0] < link[1] {
				if o.moves[link]++; o.moves[link] == 1 {
					o.links = append(o.links, link)
				}
			}
		}
	}
	o.graph = csr.FromEdges(len(o.regions), o.links)
	for _, v := range a.Path {
		o.route = append(o.route, o.of[v])
	}
	o.route = slices.Compact(o.route)
	return o, nil
}

func tooManyRegions(a *graph.Graph) error {
	other := "graph"
	if drawnSize.Check(a.Len(), a.Adjacency.Edges()) != nil {
		other = "histogram"
	}
	return hint.With(limit.Errorf("there are more than %s regions", spell.Count(maxRegions)),
		hint.Try(hint.Goal, "").If("it can name fewer pieces, with ? for the rest"), hint.Try(hint.View, other))
}

// stances numbers the ways that the watched pieces stand, by state.
func (o *overview) stances(ctx context.Context, a *graph.Graph) ([]int32, error) {
	stances, numbers := make([]int32, a.Components[a.Component[0]].Len()), map[string]int32{}
	// The graph relabels twins, so without a goal they count as one label.
	goal := hasGoal(a.Puzzle)
	var key []byte
	for v := range stances {
		if err := limit.Stopped(ctx); err != nil {
			return nil, err
		}
		key = key[:0]
		for _, label := range a.Board(int32(v)).All() {
			i := slices.Index(o.watched, label)
			if !goal {
				i = min(i, 0)
			}
			key = append(key, byte(i+1))
		}
		number, known := numbers[string(key)]
		if !known {
			number = int32(len(numbers))
			numbers[string(key)] = number
		}
		if stances[v] = number; number >= maxRegions {
			return nil, tooManyRegions(a)
		}
	}
	return stances, nil
}

func (o *overview) flood(a *graph.Graph, first int32, stances []int32) {
	r, number := region{first: first}, int32(len(o.regions))
	o.of[first] = number
	for queue := []int32{first}; len(queue) > 0; queue = queue[1:] {
		r.states, r.goal = r.states+1, r.goal || a.Goal[queue[0]]
		for _, u := range a.Adjacency.Neighbors(queue[0]) {
			if o.of[u] < 0 && stances[u] == stances[first] {
				o.of[u], queue = number, append(queue, u)
			}
		}
	}
	o.regions = append(o.regions, r)
}

// isBottleneck reports whether every solution, however long, passes through a
// region between the start's and a goal's.
func (o *overview) isBottleneck(r int32) bool {
	if r == 0 || o.regions[r].goal || !slices.Contains(o.route, r) {
		return false
	}
	seen := make([]bool, len(o.regions))
	seen[0], seen[r] = true, true
	for queue := []int32{0}; len(queue) > 0; queue = queue[1:] {
		if o.regions[queue[0]].goal {
			return false
		}
		for _, u := range o.graph.Neighbors(queue[0]) {
			if !seen[u] {
				seen[u], queue = true, append(queue, u)
			}
		}
	}
	return true
}
