package engine

import "github.com/slidegraph/slidegraph/puzzle"

// A CellSet has a bit for each cell, numbered in reading order.
type CellSet struct{ words [4]uint64 }

// Add puts a cell in the set.
func (s *CellSet) Add(cell uint8) { s.words[cell/64] |= 1 << (cell % 64) }

// Has reports whether a cell is in the set.
func (s *CellSet) Has(cell uint8) bool { return s.words[cell/64]>>(cell%64)&1 != 0 }

// Meets reports whether two sets share a cell.
func (s *CellSet) Meets(t *CellSet) bool {
	return s.words[0]&t.words[0]|s.words[1]&t.words[1]|s.words[2]&t.words[2]|s.words[3]&t.words[3] != 0
}

// Join adds the cells of t.
func (s *CellSet) Join(t *CellSet) {
	s.words[0] |= t.words[0]
	s.words[1] |= t.words[1]
	s.words[2] |= t.words[2]
	s.words[3] |= t.words[3]
}

// Flip adds the cells of t that s lacks, and removes those that it has.
func (s *CellSet) Flip(t *CellSet) {
	s.words[0] ^= t.words[0]
	s.words[1] ^= t.words[1]
	s.words[2] ^= t.words[2]
	s.words[3] ^= t.words[3]
}

// A Shape makes the moves of one kind of piece, on a board of any size. A piece
// stands at an anchor: the number of its first cell.
type Shape struct {
	Anchors []uint8   // where it may stand on an otherwise empty board
	Covers  []CellSet // by anchor

	slides      []uint8
	strides     [directions]int
	turns, runs bool // what the metric lets one move do
}

func (m *model) shapes() []Shape {
	shapes, metric := make([]Shape, len(m.kinds)), m.puzzle.Metric()
	for i := range shapes {
		k := &m.kinds[i]
		shapes[i] = Shape{
			Anchors: k.anchors, Covers: make([]CellSet, m.cells()), slides: k.slides, strides: m.strides,
			turns: metric == puzzle.PieceMetric && m.puzzle.Rules() != puzzle.Rails,
			runs:  metric == puzzle.LineMetric || metric == puzzle.PieceMetric && m.puzzle.Rules() == puzzle.Rails,
		}
		for _, anchor := range k.anchors {
			for _, offset := range k.offsets {
				shapes[i].Covers[anchor].Add(anchor + uint8(offset))
			}
		}
	}
	return shapes
}

// Turns reports whether one move may go round a corner.
func (s *Shape) Turns() bool { return s.turns }

// Reach appends the anchors that one move leads to, past the cells that other pieces take.
func (s *Shape) Reach(from uint8, taken *CellSet, out []uint8) []uint8 {
	var seen CellSet
	seen.Add(from)
	for next := len(out); ; next++ {
		for d, stride := range s.strides {
			for at := from; s.slides[at]>>d&1 != 0; {
				if at += uint8(stride); seen.Has(at) || taken.Meets(&s.Covers[at]) {
					break
				}
				seen.Add(at)
				if out = append(out, at); !s.runs {
					break
				}
			}
		}
		if !s.turns || next == len(out) {
			return out
		}
		from = out[next]
	}
}
