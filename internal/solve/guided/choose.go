package guided

import (
	"math/rand/v2"
	"slices"

	"github.com/slidegraph/slidegraph/internal/engine"
)

// choose tries some of a measured corridor's shortest paths on the whole puzzle.
// It returns one that solves it, or else the absent piece that is most often in the way.
func (c *corridor) choose() (solution []Slide, solved bool, blocker int) {
	const samples = 32
	random := rand.New(rand.NewPCG(1, 1))
	blame := make([]int, len(c.absent))
	for range samples {
		states, moves := c.shortestPath(random)
		if c.solves(states, moves) {
			for _, m := range moves {
				solution = append(solution, m.Slide)
			}
			return solution, true, 0
		}
		for j, i := range c.absent {
			x := &c.pieces[i]
			if x.needs > 0 && len(c.kinds[x.Kind].pins) > 0 {
				blame[j] += 1000
			}
			if !c.keepsGoal(&c.states[states[len(moves)]].taken, x.Stand, c.present[x.Kind]) || !c.passes(states, moves, x.cells) {
				blame[j] += 10
			}
		}
	}
	return nil, false, c.absent[slices.Index(blame, slices.Max(blame))]
}

// shortestPath returns a random one: its states, and the moves between them.
func (c *corridor) shortestPath(random *rand.Rand) (states []int, moves []move) {
	states = []int{0}
	for v := 0; c.states[v].toGoal > 0; {
		var next edge
		choices := 0
		for _, e := range c.edgesOf(v) {
			if c.states[e.target].toGoal < c.states[v].toGoal {
				if choices++; random.IntN(choices) == 0 {
					next = e
				}
			}
		}
		v = int(next.target)
		states, moves = append(states, v), append(moves, next.move)
	}
	return states, moves
}

// solves reports whether a path solves the whole puzzle while the absent pieces stand still.
func (c *corridor) solves(states []int, moves []move) bool {
	var standing engine.CellSet
	var anchors []uint8
	for _, i := range c.absent {
		standing.Flip(c.pieces[i].cells)
		anchors = append(anchors, c.pieces[i].Anchor)
	}
	return c.passes(states, moves, &standing) && c.completesGoal(c.states[states[len(moves)]].taken, anchors)
}

// passes reports whether a path stays legal when obstacles are put down.
func (c *corridor) passes(states []int, moves []move, obstacles *engine.CellSet) bool {
	for i, m := range moves {
		if passage := c.passage(&c.states[states[i]].taken, obstacles); !passage.allows(m) {
			return false
		}
	}
	return true
}

// completesGoal reports whether the present pieces, which stand on the taken cells
// as the goal allows, make it whole with the absent ones at these anchors.
func (c *corridor) completesGoal(taken engine.CellSet, anchors []uint8) bool {
	var present [256]int
	copy(present[:], c.present)
	for j, anchor := range anchors {
		stand := engine.Stand{Kind: c.pieces[c.absent[j]].Kind, Anchor: anchor}
		if !c.keepsGoal(&taken, stand, present[stand.Kind]) {
			return false
		}
		taken.Flip(c.covers(stand))
		present[stand.Kind]++
	}
	return true
}
