package cli

import (
	"cmp"
	"fmt"

	"github.com/slidegraph/slidegraph/puzzle"
)

// subjectJSON opens every JSON result: the puzzle that it is about.
type subjectJSON struct {
	Board  string        `json:"board"`
	Goal   *string       `json:"goal"`
	Rules  puzzle.Rules  `json:"rules"`
	Metric puzzle.Metric `json:"metric"`
}

func subjectOf(p *puzzle.Puzzle) subjectJSON {
	subject := subjectJSON{Board: p.Board().String(), Rules: p.Rules(), Metric: p.Metric()}
	if pattern, ok := p.Pattern(); ok {
		subject.Goal = new(pattern.String())
	}
	return subject
}

// terms says in one line what a result depends on. The scope may be "".
func terms(p *puzzle.Puzzle, scope string) string {
	line := fmt.Sprintf("goal %s, rules %s, metric %s", cmp.Or(p.Goal().String(), "none"), p.Rules(), p.Metric())
	if scope != "" {
		line += ", scope " + scope
	}
	return line
}

// goalText gives the goal's name, if it has one, and its pattern.
func goalText(p *puzzle.Puzzle) string {
	pattern, ok := p.Pattern()
	switch name := p.Goal().String(); {
	case !ok:
		return "none"
	case name == pattern.String():
		return name
	default:
		return name + " (" + pattern.String() + ")"
	}
}

type filesJSON struct {
	subjectJSON
	Scope string   `json:"scope,omitempty"`
	Files []string `json:"files"`
}

// announce ends a command that wrote files: it states the terms and names the
// files, in notes and, under --json, on stdout unless a file went there.
func (s *session) announce(p *puzzle.Puzzle, scope string, paths ...string) error {
	s.note("%s", terms(p, scope))
	stdoutFree := true
	for _, path := range paths {
		if s.isStdout(path) {
			stdoutFree = false
		} else {
			s.note("wrote %s", path)
		}
	}
	if s.shared.json && stdoutFree {
		return s.printJSON(filesJSON{subjectOf(p), scope, paths})
	}
	return nil
}

// printTerms opens a readable report. The scope may be "".
func (s *session) printTerms(p *puzzle.Puzzle, scope string) {
	meanings := map[string]string{
		"tiles":     "each cell is a piece",
		"blocks":    "cells with one label are one rigid piece",
		"rails":     "pieces slide only along their length",
		"step":      "a move takes one piece one cell",
		"line":      "a move takes one piece any distance in a straight line",
		"piece":     "a move takes one piece any distance, turns allowed",
		"all":       "every placement of the pieces",
		"reachable": "the states that the board can reach",
	}
	s.printf("board   %s\ngoal    %s\n", p.Board(), goalText(p))
	for _, term := range [][2]string{{"rules", string(p.Rules())}, {"metric", string(p.Metric())}, {"scope", scope}} {
		if name, value := term[0], term[1]; value != "" {
			s.printf("%-8s%s %s\n", name, value, s.style.faint("("+meanings[value]+")"))
		}
	}
}
