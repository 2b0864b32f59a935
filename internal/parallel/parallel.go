// Package parallel spreads numbered jobs over the processor's cores.
package parallel

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// Workers returns how many goroutines [For] uses at most.
func Workers() int { return runtime.GOMAXPROCS(0) }

// For calls do for each job from 0 up to jobs, on at most the given number of
// goroutines, and waits. No two calls at once get the same worker number.
func For(jobs, workers int, do func(worker, job int)) {
	if workers = min(workers, jobs); workers <= 1 {
		for job := range jobs {
			do(0, job)
		}
		return
	}
	var taken atomic.Int64
	work := func(worker int) {
		for job := int(taken.Add(1)) - 1; job < jobs; job = int(taken.Add(1)) - 1 {
			do(worker, job)
		}
	}
	var others sync.WaitGroup
	for worker := 1; worker < workers; worker++ {
		others.Go(func() { work(worker) })
	}
	work(0)
	others.Wait()
}
