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
			handoff <- t
		} else {
			go help(t)
		}
	}
	t.work(0)
	if !spinUntil(func() bool { return t.finished.Load() == t.jobs }) {
		<-t.done
	}
}

// A task is one call of [For]. The caller is worker 0, and helper goroutines are the rest.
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
const spinTime = 500 * time.Microsecond

var (
	idle    atomic.Int64 // helpers that are awake, and that no task has claimed
	handoff = make(chan *task, 256)
)

// claimIdle takes one from the count of idle helpers, unless it is zero.
func claimIdle() bool {
	for n := idle.Load(); n > 0; n = idle.Load() {
		if idle.CompareAndSwap(n, n-1) {
			return true
		}
	}
	return false
}

// help works on a task, and then on any that is handed to it within spinTime.
func help(t *task) {
	received := func() bool {
		select {
		case t = <-handoff:
			return true
		default:
			return false
		}
	}
	for {
		t.work(int(t.helpers.Add(1)))
		idle.Add(1)
		if spinUntil(received) {
			continue
		}
		if claimIdle() { // takes itself off the count
			return
		}
		t = <-handoff // a task claimed this helper just now
	}
}

// spinUntil polls a condition for at most spinTime, and reports whether it came true.
func spinUntil(condition func() bool) bool {
	for start := time.Now(); !condition(); runtime.Gosched() {
		if time.Since(start) > spinTime {
			return false
		}
	}
	return true
}
