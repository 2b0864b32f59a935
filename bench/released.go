package main

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// mostSlowdown is the target for our time over the release's.
const mostSlowdown = 1.1

// besideRelease times the released build at the same work, if -released names one.
// The two take turns, so that a change in the machine's load falls on both.
func (l *lab) besideRelease(ours program, first result) error {
	old, ok := l.releasedProgram(ours, first.time)
	if !ok {
		return nil
	}
	work := strings.ReplaceAll(strings.Join(ours.argv, " "), l.scratch+string(filepath.Separator), "")
	work = fmt.Sprintf("`%.70s`, %d bytes in", work, len(ours.stdin))
	if ours.cold {
		work += ", first run"
	}
	before, err := l.once(old, nil) // also fills its caches
	if err != nil {
		l.report.released = append(l.report.released, []string{work, duration(first.time), megabytes(first.memory), "cannot do it"})
		return l.ctx.Err()
	}
	now := first
	if ours.runs > 1 && !l.quick {
		now.time = math.MaxInt64 // only the turns count, as for the release
	}
	for turn := 1; turn < ours.runs && !l.quick; turn++ {
		if err := l.again(ours, &now); err != nil {
			return err
		}
		if err := l.again(old, &before); err != nil {
			return err
		}
	}
	slowdown := ratio(now.time, before.time)
	target := verdict("within "+times(mostSlowdown), slowdown <= mostSlowdown)
	if before.answer != now.answer {
		target = list(target, fmt.Sprintf("it answered %.20q, and we %.20q", before.answer, now.answer))
	}
	l.report.released = append(l.report.released, []string{work, duration(now.time), megabytes(now.memory),
		duration(before.time), megabytes(before.memory), times(slowdown), target})
	return nil
}

// again runs a program once more, and keeps its least time and greatest memory.
func (l *lab) again(p program, best *result) error {
	r, err := l.once(p, nil)
	if err == nil {
		best.time, best.memory = min(best.time, r.time), max(best.memory, r.memory)
	}
	return err
}

// releasedProgram returns the release's counterpart of one of our programs. The
// command gets a timeout, since some rows are work that the release never finishes.
func (l *lab) releasedProgram(p program, ourTime time.Duration) (program, bool) {
	if l.released == "" {
		return p, false
	}
	path := []string{filepath.Join(filepath.Dir(l.released), filepath.Base(p.argv[0]))}
	if p.argv[0] == l.path("slidegraph") {
		path = []string{l.released, "--timeout", (3*ourTime + 5*time.Second).String()}
	}
	p.argv = slices.Concat(path, p.argv[1:])
	_, err := os.Stat(path[0])
	return p, err == nil
}
