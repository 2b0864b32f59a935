package pdb

import (
	"context"

	"github.com/slidegraph/slidegraph/internal/limit"
	"github.com/slidegraph/slidegraph/internal/parallel"
)

// inChunks calls do for consecutive ranges that cover 0 to n, on all cores. It
// starts no more of them once ctx has ended.
func inChunks(ctx context.Context, n, size int, do func(from, to int)) error {
	parallel.For((n+size-1)/size, parallel.Workers(), func(_, chunk int) {
		if limit.Stopped(ctx) == nil {
			do(chunk*size, min(n, (chunk+1)*size))
		}
	})
	return limit.Stopped(ctx)
}
