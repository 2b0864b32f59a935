package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

// hardBoards times each board of hard.tsv whose target is a number of yardsticks.
// A yardstick is the released build's time for Korf's 100 in the same run.
func hardBoards(l *lab) error {
	text, err := os.ReadFile(filepath.Join(l.data, "..", "cases", "hard.tsv"))
	if errors.Is(err, os.ErrNotExist) {
		l.report.hard = append(l.report.hard, []string{"hard.tsv not found"})
		return nil
	} else if err != nil {
		return err
	}
	yardstick, err := l.yardstick()
	if err != nil {
		return err
	}
	var failures []error
	for _, line := range strings.Split(strings.TrimSpace(string(text)), "\n")[1:] {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		if len(fields) != 8 {
			return fmt.Errorf("hard.tsv: %d fields in %.40q, not 8", len(fields), line)
		}
		name, board, goal, rules, metric, moves := fields[0], fields[1], fields[2], fields[3], fields[4], fields[5]
		target, err := strconv.ParseFloat(fields[7], 64)
		if err != nil {
			continue // such a board has a row of its own
		}
		ours := l.slidegraph(1, "solve", "--json", "--timeout", l.cap.String(), "--rules", rules, "--metric", metric, "--goal", goal, board)
		ours.read = fewestMoves
		r, err := l.measureBoth(ours, strings.TrimPrefix(moves, "?"))
		if err != nil {
			failures = append(failures, fmt.Errorf("%s: %w", name, err))
			continue
		}
		yardsticks := ratio(r.time, yardstick.time)
		l.report.hard = append(l.report.hard, []string{name, r.answer, duration(r.time), duration(r.alone), megabytes(r.memory),
			figure(yardsticks), verdict("within "+figure(target), yardsticks <= target)})
	}
	return errors.Join(failures...)
}

// yardstick times Korf's 100 with the released build, or with ours if there is none.
func (l *lab) yardstick() (result, error) {
	p, _, err := l.korfProgram()
	if err != nil || !p.found() {
		return result{}, cmp.Or(err, errors.New("the yardstick needs korf100.tsv"))
	}
	name := "Yardstick: Korf's 100, this build"
	if l.released != "" {
		p.argv[0], name = l.released, "Yardstick: Korf's 100, released build"
	}
	r, err := l.measure(p)
	l.report.hard = append(l.report.hard, []string{name, "", duration(r.time), "", megabytes(r.memory), "1", ""})
	return r, err
}

// fewestMoves reads the JSON of solve. An unsolvable board is -1.
func fewestMoves(r io.Reader) (string, error) {
	var solution struct{ Moves json.Number }
	err := json.NewDecoder(r).Decode(&solution)
	return cmp.Or(solution.Moves.String(), "-1"), err
}
