package explorer

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/binary"
	"iter"
	"math"
	"slices"

	"github.com/slidegraph/slidegraph/internal/graph"
	"github.com/slidegraph/slidegraph/internal/graph/csr"
	"github.com/slidegraph/slidegraph/internal/limit"
	"github.com/slidegraph/slidegraph/internal/picture/layout"
)

// unit is the length of an edge in the page's whole-number coordinates.
const unit = 256

// shades is how many steps of colour betweenness has, after that for none.
const shades = 100

// columns are what a page holds for each state or edge, beside the graph itself.
type columns struct {
	slideOfEdge []int32
	flat, solid []layout.Point // solid may be nil
	betweenness []float64      // may be nil
}

// encode returns the large part of a page's data, which
// web/src/data/graph.ts reads. It is a gzipped run of varints:
//
//	for each state      how many of its neighbours have a lower number
//	for each edge       that neighbour, less the one before; for a state's first, less the last parent
//	for each edge       its slide, from the higher state to the lower
//	for each component  its first state, its size, and each piece's first cell in that state
//	for each state      distance; then to-goal; then x and y in 2D; if given, x, y and z in 3D, and the shade of betweenness
//
// A state's parent is its lowest neighbour. Only a component's first state has
// none below it, since states are in breadth-first order. The last row's
// columns hold differences from the parent's value, which are small.
func (c columns) encode(ctx context.Context, g *graph.Graph) ([]byte, error) {
	// This covers the text of the page too, which is made from the result.
	if err := limit.Reserve(ctx, 48*int64(g.Len())+12*int64(g.Adjacency.Edges())); err != nil {
		return nil, err
	}
	e := newEncoder(ctx, g.Adjacency)
	e.edges(g.Adjacency)
	for _, s := range c.slideOfEdge {
		e.unsigned(int(s))
	}
	e.endColumn()
	e.components(g)
	e.column(func(v int32) int32 { return g.Distance[v] })
	e.column(func(v int32) int32 { return g.ToGoal[v] })
	e.points(c.flat, 2)
	if c.solid != nil {
		e.points(c.solid, 3)
	}
	if c.betweenness != nil {
		// A few states have nearly all of it, so a square root spreads the rest over the colours.
		most := max(slices.Max(c.betweenness), 1)
		e.column(func(v int32) int32 { return int32(math.Round(shades * math.Sqrt(c.betweenness[v]/most))) })
	}
	return e.close()
}

// lowerNeighbors yields each state with its neighbours below it, in rising order.
func lowerNeighbors(g *csr.Graph) iter.Seq2[int32, []int32] {
	return func(yield func(int32, []int32) bool) {
		var sorted []int32
		for v := range int32(g.Len()) {
			sorted = append(sorted[:0], g.Neighbors(v)...)
			slices.Sort(sorted)
			below, _ := slices.BinarySearch(sorted, v)
			if !yield(v, sorted[:below]) {
				return
			}
		}
	}
}

// An encoder keeps its first error and skips the compressing after it.
type encoder struct {
	ctx     context.Context
	parent  []int32 // -1 for none
	pending []byte
	packed  bytes.Buffer
	zip     *gzip.Writer
	err     error
}

func newEncoder(ctx context.Context, g *csr.Graph) *encoder {
	e := &encoder{ctx: ctx, parent: slices.Repeat([]int32{-1}, g.Len())}
	e.zip = gzip.NewWriter(&e.packed)
	return e
}

func (e *encoder) unsigned(n int) { e.pending = binary.AppendUvarint(e.pending, uint64(n)) }
func (e *encoder) signed(n int32) { e.pending = binary.AppendVarint(e.pending, int64(n)) }

func (e *encoder) endColumn() {
	for chunk := range slices.Chunk(e.pending, 256<<10) {
		if e.err == nil {
			e.err = limit.Report(e.ctx, limit.Progress{Task: "packing the page"})
		}
		if e.err == nil {
			_, e.err = e.zip.Write(chunk)
		}
	}
	e.pending = e.pending[:0]
}

func (e *encoder) close() ([]byte, error) {
	if e.err == nil {
		e.err = e.zip.Close()
	}
	return e.packed.Bytes(), e.err
}

func (e *encoder) edges(g *csr.Graph) {
	for _, lower := range lowerNeighbors(g) {
		e.unsigned(len(lower))
	}
	var lastParent int32
	for v, lower := range lowerNeighbors(g) {
		before := lastParent
		for _, u := range lower {
			e.signed(u - before)
			before = u
		}
		if len(lower) > 0 {
			e.parent[v], lastParent = lower[0], lower[0]
		}
	}
	e.endColumn()
}

func (e *encoder) components(g *graph.Graph) {
	p := g.Puzzle
	pieces := p.Rules().Pieces(p.Board())
	for _, span := range g.Components {
		e.unsigned(span.Lo)
		e.unsigned(span.Len())
		board := p.Board() // the start has the user's own labels
		if span.Lo > 0 {
			board = g.Board(int32(span.Lo))
		}
		cells := map[string][]int{}
		for _, piece := range p.Rules().Pieces(board) {
			cells[piece.Label] = append(cells[piece.Label], cellNumber(board, piece.Cells[0]))
		}
		for _, piece := range pieces {
			e.unsigned(cells[piece.Label][0])
			cells[piece.Label] = cells[piece.Label][1:]
		}
	}
	e.endColumn()
}

func (e *encoder) column(value func(v int32) int32) {
	for v, parent := range e.parent {
		if parent < 0 {
			e.signed(value(int32(v)))
		} else {
			e.signed(value(int32(v)) - value(parent))
		}
	}
	e.endColumn()
}

// points turns Y upwards, as WebGL has it.
func (e *encoder) points(points []layout.Point, dims int) {
	for axis := range dims {
		e.column(func(v int32) int32 {
			p := points[v]
			return int32(math.Round(unit * [...]float64{p.X, -p.Y, p.Z}[axis]))
		})
	}
}
