// Package trial is the protocol of programs that time their own work:
//
//	PROGRAM TASK REPEATS < boards
//
// The boards are in canonical form, one a line. The program does the task
// REPEATS times, each from nothing, and prints "SECONDS ANSWER" for each.
package trial

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
	"time"
)

// A Task does its work once and returns the answer, which has no spaces.
// Only what it runs inside timed is on the clock.
type Task func(boards []string, timed func(work func())) (answer string, err error)

// Main speaks the protocol on the standard streams, and exits if a task fails.
func Main(tasks map[string]Task) {
	if err := Serve(tasks, os.Args[1:], os.Stdin, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// Serve is the program's side of the protocol.
func Serve(tasks map[string]Task, args []string, in io.Reader, out io.Writer) error {
	if len(args) != 2 || tasks[args[0]] == nil {
		return errors.New("want a known task and a number of repeats")
	}
	repeats, err := strconv.Atoi(args[1])
	if err != nil {
		return err
	}
	text, err := io.ReadAll(in)
	if err != nil {
		return err
	}
	boards := strings.Fields(string(text))
	if len(boards) == 0 {
		return errors.New("no board on standard input")
	}
	for range repeats {
		var elapsed time.Duration
		answer, err := tasks[args[0]](boards, func(work func()) {
			start := time.Now()
			work()
			elapsed += time.Since(start)
		})
		if err != nil {
			return err
		}
		fmt.Fprintf(out, "%.9f %s\n", elapsed.Seconds(), answer)
	}
	return nil
}

// Best reads a program's output and returns its least time and its one answer.
func Best(output string) (best time.Duration, answer string, err error) {
	for i, line := range strings.Split(strings.TrimSpace(output), "\n") {
		var seconds float64
		var said string
		if _, err := fmt.Sscan(line, &seconds, &said); err != nil || !(seconds > 0) {
			return 0, "", fmt.Errorf("want SECONDS ANSWER, got %q", line)
		}
		if i > 0 && said != answer {
			return 0, "", fmt.Errorf("answered %s and then %s", answer, said)
		}
		if elapsed := time.Duration(seconds * float64(time.Second)); i == 0 || elapsed < best {
			best = elapsed
		}
		answer = said
	}
	return best, answer, nil
}
