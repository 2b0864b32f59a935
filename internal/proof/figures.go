package proof

import (
	"context"
	"encoding/json"
	"math/big"
	"reflect"
	"slices"

	"github.com/slidegraph/slidegraph/internal/limit"
	"github.com/slidegraph/slidegraph/puzzle"
)

// Figures are claims about a state graph.
type Figures struct {
	All                     bool // the graph has every placement, not just the board's component
	States, Edges           int64
	Components              int
	ComponentSizes          map[int64]int
	StartStates, StartEdges int64
	Layers                  []int64
	Goals                   *int64
	Moves, Hardest          *int
	OptimalPaths            *big.Int

	Diameter, StartDiameter, StartRadius *int // not checked if Diameter is nil
}

// CheckFigures proves that the witness lists just the graph's states, with their
// true distances, and that the claims follow. It reports false if it left the
// diameters and the radius unchecked, because they would take it too long.
func CheckFigures(ctx context.Context, p *puzzle.Puzzle, w Witness, claim Figures) (whole bool, err error) {
	g, goals, err := plainGraph(ctx, p, w, claim.All)
	if err != nil {
		return false, err
	}
	components := g.components()
	if !claim.All && len(components) > 1 {
		return false, refuted("%v cannot be reached from the board", w.Board(int(components[1][0])))
	}
	found := Figures{All: claim.All, States: int64(len(g)), Components: len(components), ComponentSizes: map[int64]int{}}
	for _, component := range components {
		found.ComponentSizes[int64(len(component))]++
		found.Edges += g.edges(component)
	}
	own, distance := components[0], g.distances(0)
	if len(own) != len(w.Distance) || !slices.Equal(distance[:len(own)], w.Distance) {
		return false, refuted("the labels are not the distances from the board")
	}
	found.StartStates, found.StartEdges = int64(len(own)), g.edges(own)
	found.Layers = make([]int64, slices.Max(distance)+1)
	for _, v := range own {
		found.Layers[distance[v]]++
	}
	if p.HasGoal() {
		found.setGoalFigures(g, own, distance, slices.DeleteFunc(goals, func(v int32) bool { return distance[v] < 0 }))
	}
	whole = true
	if claim.Diameter != nil {
		if whole, err = found.setExtremes(ctx, g, components); err != nil {
			return false, err
		}
	}
	if !whole {
		claim.Diameter, claim.StartDiameter, claim.StartRadius = nil, nil, nil
	}
	return whole, compare(claim, found)
}

// plainGraph returns the moves between the witness's states, and the solved states.
func plainGraph(ctx context.Context, p *puzzle.Puzzle, w Witness, all bool) (g graph, goals []int32, err error) {
	numbers, err := numberStates(ctx, p, w)
	if err != nil {
		return nil, nil, err
	}
	if g, err = limit.Make[[]int32](ctx, w.States); err != nil {
		return nil, nil, err
	}
	for v := range g {
		if err := report(ctx, v, len(g)); err != nil {
			return nil, nil, err
		}
		if v%1024 == 0 {
			// For the lists to come, and for the searches after them.
			if err := limit.Reserve(ctx, 1<<20+64*int64(len(g))); err != nil {
				return nil, nil, err
			}
		}
		b := w.Board(v)
		if g[v], err = numbers.neighbors(p, b); err != nil {
			return nil, nil, err
		}
		if p.Solved(b) {
			goals = append(goals, int32(v))
		}
	}
	if all {
		err = checkAllListed(ctx, p, numbers)
	}
	return g, goals, err
}

func (f *Figures) setGoalFigures(g graph, own, distance, goals []int32) {
	f.Goals = new(int64(len(goals)))
	if len(goals) == 0 {
		return
	}
	toGoal := g.distances(goals...)
	f.Moves, f.Hardest, f.OptimalPaths = new(int(toGoal[0])), new(int(slices.Max(toGoal))), new(big.Int)
	ways := make([]big.Int, len(g))
	ways[0].SetInt64(1)
	for _, v := range own {
		if distance[v]+toGoal[v] != toGoal[0] {
			continue
		}
		for _, u := range g[v] {
			if distance[u] == distance[v]-1 {
				ways[v].Add(&ways[v], &ways[u])
			}
		}
		if toGoal[v] == 0 {
			f.OptimalPaths.Add(f.OptimalPaths, &ways[v])
		}
	}
}

func (f *Figures) setExtremes(ctx context.Context, g graph, components [][]int32) (finished bool, err error) {
	budget := int64(1 << 29) // states visited: some seconds
	var diameters []int
	var radius int
	for i, component := range components {
		d, r, err := g.subgraph(component).extremes(ctx, &budget)
		if err != nil || budget < 0 {
			return false, err
		}
		diameters = append(diameters, d)
		if i == 0 {
			radius = r
		}
	}
	f.Diameter, f.StartDiameter, f.StartRadius = new(slices.Max(diameters)), new(diameters[0]), new(radius)
	return true, nil
}

func compare(claim, found Figures) error {
	claimed, proved := reflect.ValueOf(claim), reflect.ValueOf(found)
	for i := range claimed.NumField() {
		// JSON sees through the pointers, and sorts the map.
		a, _ := json.Marshal(claimed.Field(i).Interface())
		b, _ := json.Marshal(proved.Field(i).Interface())
		if string(a) != string(b) {
			return refuted("%s is %s, not %s", claimed.Type().Field(i).Name, b, a)
		}
	}
	return nil
}
