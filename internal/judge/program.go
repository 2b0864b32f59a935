package judge

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os/exec"
	"strings"
	"time"

	"github.com/slidegraph/slidegraph/internal/limit"
)

const (
	// MaxOutput is the most bytes that a run may print to stdout.
	MaxOutput = 64 << 10
	// keptStderr is how much of the end of stderr is kept.
	keptStderr = 2 << 10
	// pipeDelay is how long to wait for pipes that a program's children hold open.
	pipeDelay = 100 * time.Millisecond
)

// ErrStart matches the error for a program that could not be started.
var ErrStart = errors.New("cannot run")

// A Program is a command line, run without a shell, and the time for each run.
type Program struct {
	Args      []string
	TimeLimit time.Duration
}

// run gives the program an input. The verdict is empty if the program ended well.
func (p Program) run(ctx context.Context, input string) (Outcome, error) {
	running, stop := context.WithTimeout(ctx, p.TimeLimit)
	defer stop()
	stdout, stderr := &cappedWriter{full: stop}, &tailWriter{}
	command := exec.CommandContext(running, p.Args[0], p.Args[1:]...)
	command.Stdin, command.Stdout, command.Stderr = strings.NewReader(input), stdout, stderr
	command.WaitDelay = pipeDelay
	killGroup, err := startGroup(command)
	if err != nil && running.Err() == nil {
		return Outcome{}, fmt.Errorf("%w %s: %w", ErrStart, p.Args[0], startCause(err))
	}
	if err == nil {
		err = command.Wait()
		killGroup()
	}
	outcome := Outcome{Got: strings.TrimSpace(stdout.text.String()), Stderr: strings.TrimSpace(string(stderr.text))}
	switch {
	case stdout.overflowed:
		outcome.Verdict = Flood
	case err == nil, errors.Is(err, exec.ErrWaitDelay):
	case running.Err() != nil:
		outcome.Verdict = Timeout
	default:
		outcome.Verdict, outcome.Status = Crash, err.Error()
	}
	return outcome, limit.Stopped(ctx)
}

// startCause drops the call and the name from an error.
func startCause(err error) error {
	if cause := errors.Unwrap(err); cause != nil {
		return cause
	}
	return err
}

// A cappedWriter keeps MaxOutput bytes, and calls full if there are more.
type cappedWriter struct {
	text       bytes.Buffer
	overflowed bool
	full       func()
}

func (w *cappedWriter) Write(p []byte) (int, error) {
	room := MaxOutput - w.text.Len()
	w.text.Write(p[:min(len(p), room)])
	if len(p) > room {
		w.overflowed = true
		w.full()
	}
	return len(p), nil
}

// A tailWriter keeps the last keptStderr bytes.
type tailWriter struct{ text []byte }

func (w *tailWriter) Write(p []byte) (int, error) {
	w.text = append(w.text, p...)
	w.text = w.text[max(0, len(w.text)-keptStderr):]
	return len(p), nil
}
