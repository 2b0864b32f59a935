package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/slidegraph/slidegraph/notation"
	"github.com/slidegraph/slidegraph/stategraph"
)

type failureJSON struct {
	Line    int    `json:"line"`
	Error   string `json:"error"`
	AtLeast *int   `json:"at_least,omitempty"`
}

// A batch solves a board a line, and answers each before it reads the next.
type batch struct {
	*session
	solver *stategraph.Solver
	terms  string // as last stated
	boards int
	status int // the gravest so far: a limit outranks a bad line
}

func (s *session) solveBatch(ctx context.Context, opts stategraph.Options) error {
	reading, err := s.notation()
	if err != nil {
		return err
	}
	if s.shared.preset != "" {
		return usagef("--batch reads boards from -f FILE or stdin, not from --preset")
	}
	if s.writesToInput() {
		return usagef("the output goes to the input file, so the batch would never end; send it to another file")
	}
	input, err := s.openInput()
	if err != nil {
		return err
	}
	defer func() { _ = input.Close() }()
	b := batch{session: s, solver: stategraph.NewSolver(opts)}
	for entry, err := range notation.Batch(input, reading) {
		if err != nil {
			return readError(s.inputName(), err)
		}
		if err := b.answer(ctx, entry); err != nil {
			return err
		}
		if err := s.out.Flush(); err != nil {
			return err
		}
	}
	if b.boards == 0 {
		return usagef("no board in %s", s.inputName())
	}
	return verdict(b.status)
}

// answer returns an error only if the batch cannot go on.
func (b *batch) answer(ctx context.Context, entry notation.Entry) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	b.boards++
	for _, note := range entry.Notes {
		b.note("%s", onLine(entry.Line, note))
	}
	solution, err := b.solve(ctx, entry)
	switch status := exitStatus(err); {
	case status == exitUsage || status == exitLimit:
		b.status = max(b.status, status)
		return b.printFailure(entry.Line, err)
	case err != nil:
		return err
	case b.shared.json:
		return b.printJSON(solutionOf(entry.Puzzle, solution))
	}
	b.printf("%d\n", answer(solution))
	return nil
}

func (b *batch) solve(ctx context.Context, entry notation.Entry) (*stategraph.Solution, error) {
	if entry.Err != nil {
		return nil, entry.Err
	}
	if err := notation.RequireGoal(entry.Puzzle); err != nil {
		return nil, err
	}
	if now := terms(entry.Puzzle, ""); now != b.terms && !b.shared.json {
		b.terms = now
		b.note("from line %d: %s", entry.Line, now)
	}
	ctx, cancel := b.enforceLimits(ctx)
	defer cancel()
	return b.solver.Solve(ctx, entry.Puzzle)
}

func (b *batch) printFailure(line int, err error) error {
	b.console.fail(onLine(line, b.explain(err)))
	if !b.shared.json {
		b.printf("error\n")
		return nil
	}
	failure := failureJSON{Line: line, Error: b.explain(err)}
	if bound, ok := errors.AsType[*stategraph.BoundError](err); ok {
		failure.AtLeast = &bound.AtLeast
	}
	return b.printJSON(failure)
}

// onLine puts a line's number before a message that does not start with it.
func onLine(line int, message string) string {
	var named int
	if _, err := fmt.Sscanf(message, "line %d", &named); err == nil && named == line {
		return message
	}
	return fmt.Sprintf("line %d: %s", line, message)
}
