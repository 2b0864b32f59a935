package parallel

import (
	"sync/atomic"
	"testing"
	"time"
)

func TestEachJobRunsOnceAndEachWorkerAlone(t *testing.T) {
	For(4, 4, func(_, caller int) { // calls may be nested, and made at once
		for round := range 200 {
			jobs, workers := round%17, 1+round%5
			runs, busy := make([]int, jobs), make([]atomic.Bool, workers)
			For(jobs, workers, func(worker, job int) {
				if busy[worker].Swap(true) {
					t.Errorf("worker %d is in two calls", worker)
				}
				if round%50 == caller {
					time.Sleep(2 * spinTime)
				}
				runs[job]++
				busy[worker].Store(false)
			})
			for job, n := range runs {
				if n != 1 {
					t.Errorf("job %d ran %d times", job, n)
				}
			}
		}
	})
}
