package layout

import "math"

// put moves a node to p, or to the nearest place on its axis of symmetry, and
// its twins to match. It returns the place.
func (t *tangle) put(v int32, p Point) Point {
	for _, f := range t.reflections {
		if f.twins[v] == v {
			p = p.plus(f.of(p)).times(0.5)
		}
	}
	t.points[v] = p
	for _, f := range t.reflections {
		t.points[f.twins[v]] = f.of(p)
	}
	return p
}

// improve offers a node some places nearby and, if it has a fault, some further off.
func (t *tangle) improve(r *random, v int32) {
	t.survey(v, t.reach*t.edge)
	from := t.points[v]
	best := t.put(v, from)
	least := t.cost(best, math.Inf(1))
	faulty := len(t.site.faults) > 0
	offer := func(places int, reach float64) {
		for range places {
			place := t.put(v, from.plus(r.point(2).times(reach*t.edge*r.signed())))
			luck := r.signed()
			bound := least + mul(t.heat, luck*luck)
			if cost := t.cost(place, bound); cost < bound {
				best, least, faulty = place, cost, len(t.site.faults) > 0
			}
		}
	}
	offer(tries, t.reach)
	if faulty {
		t.put(v, from)
		t.survey(v, t.edge)
		offer(2*tries, 1)
	}
	t.put(v, best)
	t.faulty[v] = false
	if !faulty {
		return
	}
	t.cost(best, math.Inf(1))
	for _, f := range t.site.faults {
		t.faulty[f.box], t.faulty[f.with[0]], t.faulty[f.with[1]] = true, true, true
		if t.heat == 0 {
			t.blame[f] += 0.5 // in the end it pays to trade this fault for another, which may be easier
		}
	}
}
