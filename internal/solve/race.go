package solve

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"slices"

	"github.com/slidegraph/slidegraph/internal/limit"
	"github.com/slidegraph/slidegraph/internal/solve/guided"
)

// raceSearches is for hard boards, on which it is not known beforehand what search does best.
func raceSearches(ctx context.Context, j *job) (Result, error) {
	searches := []search{compactSearch}
	if parts, ok := j.space.Parts(); ok {
		searches = append(searches, guidedSearch(parts, guided.AStar), guidedSearch(parts, guided.Narrow), meetBound)
	}
	return runRace(ctx, j, searches)
}

// A search tells its runner of the work that it does and the bounds that it proves.
type search func(context.Context, *job, *runner) (Result, error)

// A race lets searches take turns, each on all cores, until one has the answer.
// Turns go mostly to the one that proves lower bounds with the least work. Work is
// counted, not timed, so the same search always wins.
type race struct {
	runners  []*runner
	progress limit.Progress
	// least is, for each bound, the least work with which it has been proved.
	least []int64
}

// A runner is one search in a race.
type runner struct {
	race     *race
	ctx      context.Context
	search   search
	resume   func() (struct{}, bool)
	stop     func()
	pause    func(struct{}) bool
	work     int64 // in units of about a nanosecond
	invested int64 // the part of the work that is not held against its bounds
	atLeast  int
	// provesNothing marks a search for solutions, which cannot end the race alone.
	provesNothing bool
	result        Result
	err           error
}

var errLost = errors.New("another search has ended the race")

func runRace(ctx context.Context, j *job, searches []search) (Result, error) {
	race := &race{progress: limit.Progress{Task: "searching", Bound: j.atLeast}}
	defer func() {
		for _, r := range race.runners {
			r.stop()
		}
	}()
	for _, s := range searches {
		race.enter(ctx, j, s)
	}
	var crowdedOut []search
	for {
		r := slices.MinFunc(race.runners, func(a, b *runner) int { return cmp.Compare(a.due(), b.due()) })
		if _, paused := r.resume(); paused {
			continue
		}
		race.runners = slices.DeleteFunc(race.runners, func(other *runner) bool { return other == r })
		if len(race.runners) == 1 && race.runners[0].provesNothing {
			race.runners[0].stop()
			race.runners = nil
		}
		outOfMemory := errors.Is(r.err, limit.ErrMemory)
		// Memory goes with work. A search that others have kept much from gets it all later.
		if outOfMemory && !r.provesNothing && slices.ContainsFunc(race.runners, func(other *runner) bool { return other.work > r.work/8 }) {
			crowdedOut = append(crowdedOut, r.search)
		}
		if len(race.runners) == 0 && len(crowdedOut) > 0 && outOfMemory {
			race.enter(ctx, j, crowdedOut[0])
			crowdedOut = crowdedOut[1:]
		}
		if !outOfMemory || len(race.runners) == 0 {
			if r.err != nil {
				r.result.AtLeast = race.progress.Bound
			}
			return r.result, r.err
		}
	}
}

func (race *race) enter(ctx context.Context, j *job, s search) {
	r := &runner{race: race, ctx: ctx, search: s}
	r.resume, r.stop = iter.Pull(func(pause func(struct{}) bool) {
		r.pause = pause
		r.result, r.err = s(ctx, j, r)
	})
	race.runners = append(race.runners, r)
}

// due is the runner's work times a handicap, which grows with how much more
// work it needs for its next bound than another has needed. The least due runs.
func (r *runner) due() float64 {
	const (
		maxHandicap  = 40
		crowdedDepth = 12
		noise        = 10e6 // differences in so little work tell nothing
	)
	work := float64(r.work)
	if r.provesNothing {
		// What it can find, it mostly finds early. And where breadth-first search
		// leads, the board is crowded, and the last step is no longer than others.
		if first := r.race.runners[0]; first.atLeast == r.race.progress.Bound && first.atLeast > crowdedDepth {
			return work * max(maxHandicap, work/1e8)
		}
		return work * (3 + work/1e8)
	}
	if next := r.atLeast + 1; next < len(r.race.least) {
		behind := (float64(r.work-r.invested) + noise) / (float64(r.race.least[next]) + noise)
		return work * min(max(behind*behind*behind, 1), 4+2*work/noise, maxHandicap)
	}
	return work
}

// Prove tells that no solution has fewer moves.
func (r *runner) Prove(atLeast int) {
	race := r.race
	for bound := r.atLeast; bound <= atLeast; bound++ {
		if bound == len(race.least) {
			race.least = append(race.least, r.work-r.invested)
		}
		race.least[bound] = min(race.least[bound], r.work-r.invested)
	}
	r.atLeast, race.progress.Bound = max(r.atLeast, atLeast), max(race.progress.Bound, atLeast)
}

// Spend counts work, and waits for the runner's next turn.
func (r *runner) Spend(work int) error { return r.spend(int64(work)) }

// Invest is [runner.Spend] for work that will pay later.
func (r *runner) Invest(work int) error {
	r.invested += int64(work)
	return r.Spend(work)
}

func (r *runner) spend(work int64) error {
	r.work += work
	if !r.pause(struct{}{}) {
		return errLost
	}
	return limit.Report(r.ctx, r.race.progress)
}

// sweeping tells how far a breadth-first search has come.
func (r *runner) sweeping(depth int, states int64) {
	r.race.progress.Depth, r.race.progress.States = depth, states
}
