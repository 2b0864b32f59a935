// Package cli is the command line: flags, input, output files, progress and
// exit statuses. Each command has a file of its own and a line in [commands].
package cli

import (
	"context"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"time"

	"github.com/slidegraph/slidegraph/internal/limit"
)

// A Renderer runs Graphviz on a graph in DOT.
type Renderer interface {
	Render(ctx context.Context, dot []byte, engine, format string) ([]byte, error)
}

// Env is what a run takes from its process.
type Env struct {
	Stdin          *os.File
	Stdout, Stderr io.Writer
	Renderer       Renderer
}

// grace is how long stopped work has to wind down and say what it found.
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
	cmd, args, err := findCommand(args)
	if err != nil {
		return err
	}
	s.command = cmd
	flags, act := cmd.flags(&s.shared)
	if s.args, err = parseFlags(cmd, flags, args); err != nil {
		return err
	}
	if s.shared.help {
		act = func(_ context.Context, s *session) error { return s.printHelp(cmd) }
	} else if cmd.board {
		if ctx, err = capMemory(ctx, int64(s.shared.maxMemory)); err != nil {
			return err
		}
		if !s.shared.quiet {
			ctx = s.console.showProgress(ctx)
		}
		if batch := flags.Lookup("batch"); batch == nil || batch.Value.String() == "false" { // a batch limits each board
			var cancel func()
			ctx, cancel = s.enforceLimits(ctx)
			defer cancel()
		}
	}
	return s.await(ctx, act)
}

// await runs an action and returns soon after ctx ends, even if the action does not.
func (s *session) await(ctx context.Context, act action) error {
	done := make(chan error, 1)
	go func() {
		defer func() {
			if fault := recover(); fault != nil {
				done <- fmt.Errorf("internal fault: %v\n%s", fault, debug.Stack())
			}
		}()
		err := act(ctx, s)
		if failed := s.out.Flush(); failed != nil {
			err = failed
		}
		done <- err
	}()
	select {
	case err := <-done:
		return err
	case <-ctx.Done():
	}
	select {
	case err := <-done:
		return err
	case <-time.After(grace):
		return limit.Stopped(ctx)
	}
}
