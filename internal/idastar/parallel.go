package idastar

import (
	"cmp"
	"runtime"
	"sync"
	"sync/atomic"
)

// inChunks calls do for consecutive ranges that cover 0 to n, on all cores. It
// starts no more of them once check fails, and returns that error.
func inChunks(n, size int, check func() error, do func(from, to int)) error {
	var taken atomic.Int64
	errs := make([]error, min(runtime.GOMAXPROCS(0), (n+size-1)/size))
	together(len(errs), func(worker int) {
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

// together runs at least one worker, the first on the calling goroutine, and waits for all.
func together(workers int, work func(worker int)) {
	var others sync.WaitGroup
	for worker := 1; worker < workers; worker++ {
		others.Go(func() { work(worker) })
	}
	work(0)
	others.Wait()
}
