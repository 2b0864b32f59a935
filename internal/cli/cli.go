// Package cli is the command line: flags, input, output files, progress and
// exit statuses. Each command has a file of its own and a line in [commands].
package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"runtime/debug"
	"slices"
	"time"

	"github.com/slidegraph/slidegraph/internal/limit"
	"github.com/slidegraph/slidegraph/stategraph"
)

// Env is what a run takes from its process.
type Env struct {
	Stdin          *os.File
	Stdout, Stderr io.Writer
	Renderer       stategraph.Renderer
}

// grace is how long work may take to return once its context has ended.
const grace = 600 * time.Millisecond

// Run carries out a command line, given without the program's name, and returns
// the exit status. The process should then exit: work that is stuck, say in a
// read, is left behind.
func Run(args []string, env Env) int {
	ctx, stop := watchSignals()
	defer stop()
	s := newSession(env)
	defer s.temps.removeAll()
	err := s.run(ctx, args)
	s.console.close()
	return s.finish(err)
}

func (s *session) run(ctx context.Context, args []string) error {
	if runtime.GOOS == "windows" {
		args = joinQuoted(args)
	}
	cmd, args, err := findCommand(args)
	if err != nil {
		return err
	}
	s.command = cmd
	flags, act := cmd.flags(&s.shared)
	if i := slices.Index(args, "--"); i >= 0 && cmd.runsProgram {
		args, s.program = args[:i], args[i+1:]
	}
	if s.args, err = parseFlags(cmd, flags, args); err != nil {
		return err
	}
	s.bestEffort = isOn(flags, "best-effort")
	if s.shared.help {
		act = func(_ context.Context, s *session) error { return s.printHelp(cmd) }
	} else if cmd.board {
		if ctx, err = capMemory(ctx, int64(s.shared.maxMemory)); err != nil {
			return err
		}
		if !s.shared.quiet {
			s.console.showProgress()
		}
		if cmd.limitsParts || isOn(flags, "batch") { // a batch limits each board
			return s.perform(limit.WithProgress(ctx, s.console.record), act)
		}
		var cancel func()
		ctx, cancel = s.enforceLimits(limit.WithProgress(ctx, s.recordProgress))
		defer cancel()
	}
	return s.perform(ctx, act)
}

// perform runs an action and flushes what it printed.
func (s *session) perform(ctx context.Context, act action) error {
	_, err := await(ctx, s, grace, func() (struct{}, error) {
		err := act(ctx, s)
		if errors.Is(err, errHelp) {
			err = s.printHelp(s.command)
		}
		return struct{}{}, cmp.Or(s.out.Flush(), err)
	})
	return err
}

// recordProgress shows a report, and keeps the best lower bound for [await].
func (s *session) recordProgress(p limit.Progress) {
	s.console.record(p)
	for old := s.bound.Load(); int64(p.Bound) > old; old = s.bound.Load() {
		s.bound.CompareAndSwap(old, int64(p.Bound))
	}
}

// await returns the result of work. Once ctx has ended it waits only so long, and
// then leaves the work behind and returns the lower bound that it had reported.
func await[T any](ctx context.Context, s *session, wait time.Duration, work func() (T, error)) (result T, err error) {
	type outcome struct {
		result T
		err    error
	}
	done := make(chan outcome, 1)
	go func() {
		var o outcome
		defer func() {
			if fault := recover(); fault != nil {
				o.err = fmt.Errorf("internal fault: %v\n%s", fault, debug.Stack())
			}
			done <- o
		}()
		o.result, o.err = work()
	}()
	select {
	case o := <-done:
		return o.result, o.err
	case <-ctx.Done():
	}
	select {
	case o := <-done:
		return o.result, o.err
	case <-time.After(wait):
	}
	if bound := int(s.bound.Load()); bound > 0 {
		return result, &stategraph.BoundError{AtLeast: bound, Err: limit.Stopped(ctx)}
	}
	return result, limit.Stopped(ctx)
}
