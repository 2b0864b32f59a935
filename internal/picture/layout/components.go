package layout

import (
	"cmp"
	"context"
	"fmt"
	"runtime"

	"golang.org/x/sync/errgroup"

	"github.com/slidegraph/slidegraph/internal/graph/csr"
	"github.com/slidegraph/slidegraph/internal/limit"
)

const (
	componentGap = 3   // in edges
	screenAspect = 1.5 // width over height
	// A component with less than one part in minorShare of the nodes gets less effort.
	minorShare = 32
)

// Components lays out a graph whose components are runs of nodes of the given
// sizes. Each is drawn as by [Stress]. They are packed side by side about the
// origin, in three dimensions too, so that none hides another from the front.
func Components(ctx context.Context, g *csr.Graph, sizes []int, dims int) ([]Point, error) {
	total := 0
	for _, size := range sizes {
		total += size
	}
	if total != g.Len() {
		return nil, fmt.Errorf("layout: the components have %d nodes, and the graph %d", total, g.Len())
	}
	if err := prepare(ctx, dims, g.Len()+len(sizes), 4*len(g.Targets)+24*g.Len()); err != nil {
		return nil, err
	}
	points, parts := make([]Point, g.Len()), make([][]Point, len(sizes))
	group, groupCtx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	quiet := limit.WithProgress(groupCtx, func(limit.Progress) {})
	for i, next := 0, 0; i < len(sizes) && groupCtx.Err() == nil; i++ {
		first, size := next, sizes[i]
		parts[i], next = points[first:first+size], first+size
		partCtx, e := groupCtx, effortFor(total)
		if i > 0 && size < total/minorShare {
			partCtx, e = quiet, minorEffort
		}
		group.Go(func() error {
			part, err := stress(partCtx, g.Slice(first, first+size), dims, e)
			if copy(parts[i], part); err != nil || partCtx != quiet {
				return err
			}
			return limit.Report(ctx, limit.Progress{Task: task, Done: int64(first), Total: int64(total)})
		})
	}
	if err := cmp.Or(group.Wait(), limit.Stopped(ctx)); err != nil {
		return nil, err
	}
	arrange(parts)
	return points, nil
}

// arrange moves layouts so that their bounding boxes are packed about the origin.
func arrange(parts [][]Point) {
	boxes := make([]Size, len(parts))
	for i, part := range parts {
		lo, hi := Bounds(part)
		shift(part, Point{X: -lo.X, Y: -lo.Y})
		boxes[i] = Size{hi.X - lo.X, hi.Y - lo.Y}
	}
	corners, page := Pack(boxes, componentGap, screenAspect)
	middle := Point{X: page.W, Y: page.H}.times(0.5)
	for i, part := range parts {
		shift(part, corners[i].minus(middle))
	}
}
