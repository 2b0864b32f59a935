package idastar

import "slices"

// An additive heuristic adds up the pattern databases of disjoint groups of
// tiles, as no move is counted in two of them (Korf and Felner, 2002). Its data
// is the state of each group.
type additive struct {
	groups  []group
	members [maxCells]member // by tile
}

// A group is some tiles and their table. The table sees the board through a
// symmetry, so that groups that are images of each other can share it.
type group struct {
	table *table
	turn  symmetry
}

// A member is what it takes to move one tile.
type member struct {
	table        *table // nil if the goal does not name the tile
	group, index uint8
	turned       [directions]direction
}

func (v *additive) add(g grid, homes []int, gr group) {
	m := member{table: gr.table, group: uint8(len(v.groups))}
	for d := range directions {
		m.turned[d] = gr.turn.direction(d)
	}
	turned := gr.turn.cells(g, homes)
	for _, home := range homes {
		m.index = uint8(slices.Index(turned, gr.turn.cell(g, home)))
		v.members[home] = m
	}
	v.groups = append(v.groups, gr)
}

func (v *additive) start(q *problem) (estimate int, data []uint64) {
	for i, gr := range v.groups {
		cells, members, manhattan := make([]int, 0, maxGroup), make([]int, 0, maxGroup), 0
		for cell, t := range q.tiles {
			if m := v.members[t]; m.table != nil && int(m.group) == i {
				turned := gr.turn.cell(q.grid, cell)
				slot, _ := slices.BinarySearch(cells, turned)
				cells, members = slices.Insert(cells, slot, turned), slices.Insert(members, slot, int(m.index))
				manhattan += q.distance(cell, int(t))
			}
		}
		at, _ := gr.table.shapesOf(cells, gr.turn.cell(q.grid, q.blank))
		s := gr.table.lookUp(at, orderOf(members), manhattan)
		estimate, data = estimate+s.moves(), append(data, uint64(s))
	}
	return estimate, data
}

// update does what [table.follow] does, in stages. Each of the two large arrays
// is read in a loop so tight that many cache misses overlap.
func (v *additive) update(b *batch, which int, dataAt uint32) {
	which %= maxHeuristics
	var (
		movers [256]uint8 // the children that moved a named tile
		edgeAt [256]*edge
		edges  [256]edge
		wordAt [256]*uint64
		words  [256]uint64
		n      uint8
	)
	pool := b.pool
	for _, i := range b.alive[:b.count] {
		c := &b.children[i]
		m := &v.members[c.tile]
		at := dataAt + uint32(m.group)
		s := state(pool[c.body+at])
		c.data[which], c.dataAt[which] = uint64(s), uint16(at)
		if t := m.table; t != nil {
			slot := t.slots[s.order()][m.index%maxGroup]
			edgeAt[n] = &t.edges[int(s.shape())*t.members+int(slot)][m.turned[c.direction%directions]%directions]
			movers[n] = i
			n++
		}
	}
	for i, at := range edgeAt[:n] {
		edges[i] = *at
	}
	for i, e := range edges[:n] {
		c := &b.children[movers[i]]
		t, s := v.members[c.tile].table, state(c.data[which])
		order := t.shifted[int(e.shift())*t.count+int(s.order())]
		c.data[which] = uint64(newState(e.shape(), order, s.moves()))
		wordAt[i] = &t.bits[int(e.shape())*t.words+int(order/64)]
	}
	for i, at := range wordAt[:n] {
		words[i] = *at
	}
	for i, word := range words[:n] {
		c := &b.children[movers[i]]
		s := state(c.data[which])
		change := 1 - (int(word>>(s.order()%64))<<1^(s.moves()+1))&2
		c.data[which] += uint64(change) << 48
		c.estimates[which] += int16(change)
	}
}
