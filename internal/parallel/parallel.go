// Package parallel spreads numbered jobs over the processor's cores.
package parallel

import (
	"runtime"
	"sync/atomic"
	"time"
)

// Workers returns how many goroutines are worth using.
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
	t := &task{jobs: int64(jobs), do: do, done: make(chan struct{})}
	for range workers - 1 {
		if claimIdle() {
			offers <- t
		} else {
			go help(t)
		}
	}
	t.work(0)
	if !awhile(func() bool { return t.finished.Load() == t.jobs }) {
		<-t.done
	}
}

type task struct {
	jobs                     int64
	do                       func(worker, job int)
	helpers, taken, finished atomic.Int64
	done                     chan struct{}
}

func (t *task) work(worker int) {
	for job := t.taken.Add(1) - 1; job < t.jobs; job = t.taken.Add(1) - 1 {
		t.do(worker, int(job))
		if t.finished.Add(1) == t.jobs {
			close(t.done)
		}
	}
}

// Waking a thread can take longer than a round of a search does. So a goroutine
// that has helped stays awake for a moment, in case another task comes.
const patience = 500 * time.Microsecond

var (
	idle   atomic.Int64 // helpers that are awake, and that no task has claimed
	offers = make(chan *task, 256)
)

func claimIdle() bool {
	for n := idle.Load(); n > 0; n = idle.Load() {
		if idle.CompareAndSwap(n, n-1) {
			return true
		}
	}
	return false
}

func help(t *task) {
	offered := func() bool {
		select {
		case t = <-offers:
			return true
		default:
			return false
		}
	}
	for {
		t.work(int(t.helpers.Add(1)))
		idle.Add(1)
		if awhile(offered) {
			continue
		}
		if claimIdle() {
			return
		}
		t = <-offers // a task claimed this helper just now
	}
}

// awhile polls a condition until it holds or patience runs out.
func awhile(holds func() bool) bool {
	for start := time.Now(); !holds(); runtime.Gosched() {
		if time.Since(start) > patience {
			return false
		}
	}
	return true
}
