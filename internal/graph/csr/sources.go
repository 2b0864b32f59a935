package csr

import (
	"math"
	"slices"
)

// chooseSources returns up to two nodes to search from. The ideas are those of Dragan,
// Habib and Viennot (2018). A search from the antipode of a node makes the lower
// bounds around that node exact, and exact lower bounds tell which searches will
// bring the upper bounds down.
func (s *extremesSearch) chooseSources() (sources []int32) {
	add := func(v int32) {
		if len(sources) < 2 && !slices.Contains(sources, v) {
			sources = append(sources, v)
		}
	}
	for ; len(s.antipodes) > 0 && len(sources) == 0; s.antipodes = s.antipodes[1:] {
		if v := s.antipodes[0]; !slices.Contains(s.searched, v) {
			add(v)
		}
	}
	s.round++
	for range 2 - len(sources) {
		remote, central := int32(-1), int32(-1)
		most, least := bounds{-1, s.diameter}, int32(math.MaxInt32)
		for _, v := range s.open {
			if s.covered[v] == s.round {
				continue
			}
			k := *s.boundsOf(v)
			if k.high > s.diameter && (k.low > most.low || k.low == most.low && k.high > most.high) {
				remote, most = v, k
			}
			if k.low < least {
				central, least = v, k.low
			}
		}
		asCentral := func(v int32) bool { return s.boundsOf(v).low == least }
		switch {
		case least < s.radius && !slices.ContainsFunc(sources, asCentral):
			add(central)
		case remote >= 0:
			add(s.sourceToClose(remote))
		}
	}
	return sources
}

// sourceToClose returns the most central node whose search would close v, if the
// lower bounds are exact. That closes far more nodes than a search from v.
func (s *extremesSearch) sourceToClose(v int32) int32 {
	s.queue = append(s.queue[:0], v)
	best, queue := v, s.queue
	s.covered[v] = s.round
	for head, d := 0, int32(1); head < len(queue); d++ {
		for end := len(queue); head < end; head++ {
			for _, u := range s.graph.Neighbors(queue[head]) {
				if low := s.boundsOf(u).low; s.covered[u] != s.round && low+d <= s.diameter {
					s.covered[u], queue = s.round, append(queue, u)
					if low < s.boundsOf(best).low {
						best = u
					}
				}
			}
		}
	}
	s.queue = queue
	if slices.Contains(s.searched, best) {
		return v
	}
	return best
}
