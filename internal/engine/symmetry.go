package engine

import (
	"cmp"
	"context"
	"slices"

	"github.com/slidegraph/slidegraph/internal/limit"
	"github.com/slidegraph/slidegraph/puzzle"
)

// A symmetry is a turn or mirroring of the board that maps the walls, and each
// kind, onto their like. It maps the state graph onto itself.
type symmetry struct {
	cells   []uint8   // by cell: its image
	kinds   []int     // by kind: its image
	anchors [][]uint8 // by kind and anchor: the image's anchor
}

// symmetryTraits are those under which the kinds' shapes and anchors decide
// every move, so that whatever keeps them maps the graph onto itself.
const symmetryTraits = BasicTraits | PushMetric | Gates | JoinedPieces | ShapeGoal

// isometries returns the turns and mirrorings of the board, the identity first.
func (m *model) isometries() (all []func(puzzle.Cell) puzzle.Cell) {
	for code := range 8 {
		if code&4 != 0 && m.rows != m.cols {
			break
		}
		all = append(all, func(c puzzle.Cell) puzzle.Cell {
			if code&1 != 0 {
				c.Col = m.cols - 1 - c.Col
			}
			if code&2 != 0 {
				c.Row = m.rows - 1 - c.Row
			}
			if code&4 != 0 {
				c.Row, c.Col = c.Col, c.Row
			}
			return c
		})
	}
	return all
}

// symmetries returns the model's symmetries, the identity first.
func (m *model) symmetries() (all []symmetry) {
	turns := m.isometries()
	if !m.traits.Within(symmetryTraits) {
		turns = turns[:1]
	}
	for _, turn := range turns {
		if s, ok := m.symmetry(turn); ok {
			all = append(all, s)
		}
	}
	return all
}

func (m *model) symmetry(turn func(puzzle.Cell) puzzle.Cell) (s symmetry, ok bool) {
	for cell, wall := range m.wall {
		if s.cells = append(s.cells, m.number(turn(m.cell(cell)))); m.wall[s.cells[cell]] != wall {
			return s, false
		}
	}
	for i := range m.kinds {
		k := &m.kinds[i]
		image := kind{labels: k.labels}
		anchors := make([]uint8, m.cells())
		var cells []puzzle.Cell
		for _, a := range k.anchors {
			cells = cells[:0]
			for _, d := range k.shape {
				cells = append(cells, turn(add(m.cell(int(a)), d)))
			}
			slices.SortFunc(cells, func(x, y puzzle.Cell) int { return cmp.Compare(m.number(x), m.number(y)) })
			anchors[a] = m.number(cells[0])
			image.anchors, image.shape = append(image.anchors, anchors[a]), image.shape[:0]
			for _, c := range cells {
				image.shape = append(image.shape, puzzle.Cell{Row: c.Row - cells[0].Row, Col: c.Col - cells[0].Col})
			}
		}
		slices.Sort(image.anchors)
		j := 0
		for j < len(m.kinds) && (slices.Contains(s.kinds, j) || !alike(&image, &m.kinds[j])) {
			j++
		}
		if j == len(m.kinds) {
			return s, false
		}
		s.kinds, s.anchors = append(s.kinds, j), append(s.anchors, anchors)
	}
	return s, true
}

// alike reports whether two kinds differ only in name, so that trading their
// names maps the state graph onto itself.
func alike(a, b *kind) bool {
	return a.count() == b.count() && slices.Equal(a.shape, b.shape) && slices.Equal(a.anchors, b.anchors)
}

func (m *model) apply(s symmetry, at, image placement) {
	for i := range m.kinds {
		into := m.kinds[s.kinds[i]].of(image)
		for j, anchor := range m.kinds[i].of(at) {
			anchor = s.anchors[i][anchor]
			for ; j > 0 && into[j-1] > anchor; j-- {
				into[j] = into[j-1]
			}
			into[j] = anchor
		}
	}
}

// families returns the sets of two or more kinds that are alike.
func (m *model) families() (all [][]*kind) {
	if !m.traits.Within(symmetryTraits) {
		return nil
	}
	for i := range m.kinds {
		k := &m.kinds[i]
		if j := slices.IndexFunc(all, func(family []*kind) bool { return alike(family[0], k) }); j >= 0 {
			all[j] = append(all[j], k)
		} else {
			all = append(all, []*kind{k})
		}
	}
	return slices.DeleteFunc(all, func(family []*kind) bool { return len(family) < 2 })
}

// rename trades names within a family until its kinds stand in reading order.
func rename(family []*kind, at placement) {
	for i := 1; i < len(family); i++ {
		for j := i; j > 0 && at[family[j-1].first] > at[family[j].first]; j-- {
			a, b := family[j-1].of(at), family[j].of(at)
			for n := range a {
				a[n], b[n] = b[n], a[n]
			}
		}
	}
}

// Twins numbers states from 0 so that two share a number just when mirroring,
// turning or renaming makes one the other. The graph looks the same from both.
// It returns nil if the puzzle has no such symmetry.
func (s *Space) Twins(ctx context.Context, states []Key) ([]int32, error) {
	symmetries, families := s.symmetries(), s.families()
	if len(symmetries) == 1 && len(families) == 0 {
		return nil, nil
	}
	twins, err := limit.Make[int32](ctx, len(states))
	if err != nil {
		return nil, err
	}
	names := s
	if !s.Packed() {
		names = newWideSpace(s.model) // s itself may be in use elsewhere
	}
	var classes Index
	at, image, least := make(placement, s.pieces), make(placement, s.pieces), make(placement, s.pieces)
	for v, k := range states {
		const batch = 4096
		if v%batch == 0 {
			if err := cmp.Or(limit.Stopped(ctx), names.reserve(ctx), classes.Grow(ctx, min(batch, len(states)))); err != nil {
				return nil, err
			}
		}
		s.coding.unpack(k, at)
		for i, symmetry := range symmetries {
			s.apply(symmetry, at, image)
			for _, family := range families {
				rename(family, image)
			}
			if i == 0 || string(image) < string(least) {
				least, image = image, least
			}
		}
		twins[v] = classes.Add(names.coding.pack(least))
	}
	return twins, nil
}

// Images returns a function that appends the states which turning or mirroring
// makes of a state. It is for one goroutine.
func (s *Space) Images() func(k Key, out []Key) []Key {
	symmetries := s.symmetries()[1:]
	at, image := make(placement, s.pieces), make(placement, s.pieces)
	return func(k Key, out []Key) []Key {
		s.coding.unpack(k, at)
		for _, symmetry := range symmetries {
			s.apply(symmetry, at, image)
			if k, ok := s.known(image); ok {
				out = append(out, k)
			}
		}
		return out
	}
}
