package idastar

import (
	"cmp"
	"sync/atomic"

	"github.com/slidegraph/slidegraph/internal/parallel"
)

// inChunks calls do for consecutive ranges that cover 0 to n, on all cores. It
// starts no more of them once check fails, and returns that error.
func inChunks(n, size int, check func() error, do func(from, to int)) error {
	var taken atomic.Int64
	errs := make([]error, min(parallel.Workers(), (n+size-1)/size))
	parallel.For(len(errs), len(errs), func(_, worker int) {
		for {
			to := int(taken.Add(int64(size)))
			if to-size >= n {
				return
			}
			if errs[worker] = check(); errs[worker] != nil {
				return
			}
			do(to-size, min(to, n))
		}
	})
	return cmp.Or(errs...)
}
