package explorer

import (
	"context"
	"fmt"
	"slices"

	"github.com/slidegraph/slidegraph/internal/graph"
	"github.com/slidegraph/slidegraph/internal/limit"
	"github.com/slidegraph/slidegraph/puzzle"
)

// A slide is what happens along an edge: a piece of some kind leaves a cell and
// travels a path.
type slide struct {
	Kind int    `json:"kind"`
	From int    `json:"from"`
	Path string `json:"path"`
}

// slides name the slide of every edge, from its higher state to its lower.
type slides struct {
	kinds  map[string]int // by label; equal for interchangeable pieces
	table  []slide
	byEdge []int32 // into table, in the order of [lowerNeighbors]
}

// A spot is a piece's kind and first cell, as kind<<8 | cell. The sorted spots
// of its pieces tell a state, whichever labels they bear.
type spot uint16

func (s spot) kind() int { return int(s >> 8) }
func (s spot) cell() int { return int(s & 0xff) }

func (s spot) cellOf(b puzzle.Board) puzzle.Cell {
	return puzzle.Cell{Row: s.cell() / b.Cols(), Col: s.cell() % b.Cols()}
}

// slideFinder compares the two states of each edge.
type slideFinder struct {
	slides
	graph  *graph.Graph
	pieces int
	spots  []spot // for each state, one for each piece
	index  map[slide]int32
	fixed  map[[2]spot]int32 // the slides whose path no other piece has a say in
}

func findSlides(ctx context.Context, a *graph.Graph) (*slides, error) {
	p := a.Puzzle
	f := &slideFinder{
		slides: slides{kinds: kindsOf(p), table: []slide{}},
		graph:  a,
		pieces: len(p.Rules().Pieces(p.Board())),
		index:  map[slide]int32{},
		fixed:  map[[2]spot]int32{},
	}
	var err error
	if f.spots, err = limit.Make[spot](ctx, a.Len()*f.pieces); err != nil {
		return nil, err
	}
	if f.byEdge, err = limit.Grow(ctx, f.byEdge, a.Adjacency.Edges()); err != nil {
		return nil, err
	}
	for v, lower := range lowerNeighbors(a.Adjacency) {
		if v%1024 == 0 {
			progress := limit.Progress{Task: "tracing the moves", Done: int64(v), Total: int64(a.Len())}
			if err := limit.Report(ctx, progress); err != nil {
				return nil, err
			}
		}
		board := a.Board(v)
		f.record(v, board)
		route := router(p, board, len(lower) > f.pieces)
		for _, u := range lower {
			found, err := f.between(v, u, route)
			if err != nil {
				return nil, err
			}
			f.byEdge = append(f.byEdge, found)
		}
	}
	return new(f.slides), nil
}

// kindsOf numbers the kinds. Pieces that share a label always share a kind.
func kindsOf(p *puzzle.Puzzle) map[string]int {
	var names []string
	kinds := map[string]int{}
	for _, piece := range p.Rules().Pieces(p.Board()) {
		name := p.Kind(piece)
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
		kinds[piece.Label] = slices.Index(names, name)
	}
	return kinds
}

func (f *slideFinder) spotsOf(v int32) []spot { return f.spots[int(v)*f.pieces:][:f.pieces] }

func (f *slideFinder) record(v int32, board puzzle.Board) {
	spots := f.spotsOf(v)
	for i, piece := range f.graph.Puzzle.Rules().Pieces(board) {
		spots[i] = spot(f.kinds[piece.Label]<<8 | cellNumber(board, piece.Cells[0]))
	}
	slices.Sort(spots)
}

// A route finds a board's move from one cell to another.
type route func(from, to puzzle.Cell) (puzzle.Move, bool)

// router searches for each move that is asked for, or if there will be many,
// for all the board's moves at the first asking.
func router(p *puzzle.Puzzle, board puzzle.Board, many bool) route {
	var all []puzzle.Move
	return func(from, to puzzle.Cell) (puzzle.Move, bool) {
		if !many {
			return p.Route(board, from, to)
		}
		if all == nil {
			all = p.Moves(board)
		}
		for _, move := range all {
			if move.From == from && move.To() == to {
				return move, true
			}
		}
		return puzzle.Move{}, false
	}
}

// between returns the slide that leads from state v to state u.
func (f *slideFinder) between(v, u int32, route route) (int32, error) {
	from, to := firstMissing(f.spotsOf(v), f.spotsOf(u)), firstMissing(f.spotsOf(u), f.spotsOf(v))
	if found, ok := f.fixed[[2]spot{from, to}]; ok {
		return found, nil
	}
	p := f.graph.Puzzle
	move, ok := route(from.cellOf(p.Board()), to.cellOf(p.Board()))
	if !ok {
		return 0, fmt.Errorf("internal fault: no move leads from %v to %v", f.graph.Board(v), f.graph.Board(u))
	}
	s := slide{from.kind(), from.cell(), move.Path}
	found, ok := f.index[s]
	if !ok {
		found = int32(len(f.table))
		f.index[s], f.table = found, append(f.table, s)
	}
	if len(move.Path) == 1 || p.Metric() != puzzle.PieceMetric || p.Rules() == puzzle.Rails {
		f.fixed[[2]spot{from, to}] = found
	}
	return found, nil
}

// firstMissing returns the least spot of a that b lacks. Both are sorted, and there is one.
func firstMissing(a, b []spot) spot {
	for {
		switch {
		case len(b) == 0 || a[0] < b[0]:
			return a[0]
		case a[0] == b[0]:
			a = a[1:]
		}
		b = b[1:]
	}
}
