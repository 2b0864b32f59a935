package engine

import (
	"bytes"
	"slices"
	"sort"
)

// A CompactLayer is a set of states, sorted, at a few bytes each.
type CompactLayer struct {
	Len int64

	space *Space
	parts []part
}

// A part holds the keys from its floor up to the next part's.
type part struct {
	floor  Key
	states packedKeys
}

// partOf returns the part whose range holds a key.
func (l *CompactLayer) partOf(k Key) int {
	return sort.Search(len(l.parts), func(i int) bool { return k.Less(l.parts[i].floor) }) - 1
}

// split calls do for each part whose range holds some of the sorted keys.
func (l *CompactLayer) split(keys []Key, do func(part int, keys []Key)) {
	for len(keys) > 0 {
		i, n := l.partOf(keys[0]), 1
		for n < len(keys) && (i+1 == len(l.parts) || keys[n].Less(l.parts[i+1].floor)) {
			n++
		}
		do(i, keys[:n])
		keys = keys[n:]
	}
}

// First returns the first of some distinct states that the layer holds, in an order
// that does not depend on how their keys were made.
func (l *CompactLayer) First(states []Key) (Key, bool) {
	states = slices.Clone(states)
	sortKeys(states)
	search := layerSearch{layer: l, part: -1, first: firstState{space: l.space}}
	search.offer(states)
	return search.first.key, search.first.found
}

// Meets is [CompactLayer.First] for the states of another layer.
func (l *CompactLayer) Meets(other *CompactLayer) (Key, bool) {
	search := layerSearch{layer: l, part: -1, first: firstState{space: l.space}}
	var states []Key
	for _, p := range other.parts {
		states = p.states.keys(states[:0])
		search.offer(states)
	}
	return search.first.key, search.first.found
}

// A layerSearch looks rising keys up in a layer.
type layerSearch struct {
	layer *CompactLayer
	part  int
	held  []Key // that part's
	next  int   // in held
	first firstState
}

func (s *layerSearch) offer(keys []Key) {
	s.layer.split(keys, func(part int, keys []Key) {
		if part != s.part {
			s.part, s.held, s.next = part, s.layer.parts[part].states.keys(s.held[:0]), 0
		}
		for i := 0; i < len(keys) && s.next < len(s.held); {
			k, held := keys[i], s.held[s.next]
			if k == held {
				s.first.offer(k)
			}
			less := held.lessBit(k)
			i, s.next = i+1-less, s.next+less
		}
	})
}

// A firstState keeps the state with the least placement. The order of keys would
// not do, since those from a dictionary depend on which thread was quicker.
type firstState struct {
	space *Space
	key   Key
	at    placement
	found bool
}

func (f *firstState) offer(k Key) {
	if at := f.space.placement(k); !f.found || bytes.Compare(at, f.at) < 0 {
		f.key, f.at, f.found = k, at, true
	}
}
