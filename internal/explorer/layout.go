package explorer

import (
	"context"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/slidegraph/slidegraph/internal/graph"
	"github.com/slidegraph/slidegraph/internal/picture/layout"
	"github.com/slidegraph/slidegraph/puzzle"
)

// A flat graph with no more states and edges than this is spread out until every board shows.
const mostSeparated = 500

// In edge lengths. web/src/graph/cards.ts draws boards with this longer side.
const (
	cardSide = 0.68
	cardGap  = 0.16
)

func cardSize(b puzzle.Board) layout.Size {
	cell := cardSide / float64(max(b.Rows(), b.Cols()))
	return layout.Size{W: cell * float64(b.Cols()), H: cell * float64(b.Rows())}
}

// layOut returns each state's place in two dimensions and in three.
func layOut(ctx context.Context, a *graph.Graph) (flat, solid []layout.Point, err error) {
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() (err error) {
		if flat, err = layout.Place(ctx, a.Adjacency, layout.Kind("").Or(a.Puzzle), 2); err != nil || max(a.Len(), a.Adjacency.Edges()) > mostSeparated {
			return err
		}
		return layout.Separate(ctx, a.Adjacency, flat, slices.Repeat([]layout.Size{cardSize(a.Puzzle.Board())}, a.Len()), cardGap)
	})
	group.Go(func() (err error) {
		solid, err = layout.Place(ctx, a.Adjacency, layout.Kind("").Or(a.Puzzle), 3)
		return err
	})
	err = group.Wait()
	return flat, solid, err
}
