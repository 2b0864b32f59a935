package csr

import (
	"math"
	"slices"
)

// choose returns up to two nodes to search from. The ideas are those of Dragan,
// Habib and Viennot (2018). A search from the antipode of a node makes the lower
// bounds around that node exact, and exact lower bounds tell which searches will
// bring the upper bounds down.
func (b *bounder) choose() (sources []int32) {
	add := func(v int32) {
		if len(sources) < 2 && !slices.Contains(sources, v) {
			sources = append(sources, v)
		}
	}
	for ; len(b.antipodes) > 0 && len(sources) == 0; b.antipodes = b.antipodes[1:] {
		if v := b.antipodes[0]; !slices.Contains(b.searched, v) {
			add(v)
		}
	}
	b.calls++
	for range 2 - len(sources) {
		remote, central := int32(-1), int32(-1)
		most, least := bounds{-1, b.diameter}, int32(math.MaxInt32)
		for _, v := range b.open {
			if b.covered[v] == b.calls {
				continue
			}
			k := b.known[b.class[v]]
			if k.high > b.diameter && (k.low > most.low || k.low == most.low && k.high > most.high) {
				remote, most = v, k
			}
			if k.low < least {
				central, least = v, k.low
			}
		}
		switch {
		case least < b.radius && !slices.ContainsFunc(sources, func(v int32) bool { return b.known[b.class[v]].low == least }):
			add(central)
		case remote >= 0:
			add(b.delegate(remote))
		}
	}
	return sources
}

// delegate returns the most central node whose search would close v, if the lower
// bounds are exact. Such a search closes far more nodes than one from v itself.
func (b *bounder) delegate(v int32) int32 {
	b.queue = append(b.queue[:0], v)
	best, queue := v, b.queue
	b.covered[v] = b.calls
	for head, d := 0, int32(1); head < len(queue); d++ {
		for end := len(queue); head < end; head++ {
			for _, u := range b.graph.Neighbors(queue[head]) {
				if low := b.known[b.class[u]].low; b.covered[u] != b.calls && low+d <= b.diameter {
					b.covered[u], queue = b.calls, append(queue, u)
					if low < b.known[b.class[best]].low {
						best = u
					}
				}
			}
		}
	}
	b.queue = queue
	if slices.Contains(b.searched, best) {
		return v
	}
	return best
}
