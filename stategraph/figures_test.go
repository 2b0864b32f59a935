package stategraph

import (
	"fmt"
	"math/big"
	"strconv"
	"strings"
	"testing"

	"github.com/slidegraph/slidegraph/internal/testkit"
	"github.com/slidegraph/slidegraph/puzzle"
)

func show[T any](value *T) string {
	if value == nil {
		return "-"
	}
	return fmt.Sprint(*value)
}

func fewest(t *testing.T, s *Solver, p *puzzle.Puzzle) int {
	t.Helper()
	solution, err := s.Solve(t.Context(), p)
	if err != nil {
		t.Fatalf("%v: %v", p.Board(), err)
	}
	if !solution.Solvable {
		return -1
	}
	return len(solution.Steps)
}

func TestReferenceFigures(t *testing.T) {
	for _, row := range testkit.Table(t, "cases/figures.tsv") {
		t.Run(row["name"]+" "+row["metric"], func(t *testing.T) {
			p := testkit.Puzzle(t, row["board"], row["goal"], puzzle.Rules(row["rules"]), puzzle.Metric(row["metric"]))
			s, err := Analyze(t.Context(), p, Options{Scope: Scope(row["scope"])})
			if err != nil {
				t.Fatal(err)
			}
			paths := "-"
			if s.Start.OptimalPaths != nil {
				paths = s.Start.OptimalPaths.String()
			}
			if strings.HasPrefix(row["optimal_paths"], "~") {
				paths = "~" + new(big.Float).SetInt(s.Start.OptimalPaths).Text('e', 6)
			}
			for name, got := range map[string]string{
				"states": show(&s.States), "edges": show(&s.Edges), "components": show(&s.Components), "diameter": show(s.Diameter),
				"start.diameter": show(s.Start.Diameter), "start.radius": show(s.Start.Radius), "goals": show(s.Start.Goals),
				"moves": show(s.Start.Moves), "optimal_paths": paths, "hardest": show(s.Start.Hardest),
			} {
				if got != row[name] {
					t.Errorf("%s = %s, want %s", name, got, row[name])
				}
			}
			if got := strconv.Itoa(fewest(t, NewSolver(Options{}), p)); strings.Replace(got, "-1", "-", 1) != row["moves"] {
				t.Errorf("Solve takes %s moves, want %s", got, row["moves"])
			}
		})
	}
}

func TestHuarongLayouts(t *testing.T) {
	batch := NewSolver(Options{})
	for _, row := range testkit.Table(t, "data/huarong-40.tsv") {
		p := testkit.Puzzle(t, row["board"], "", "", "")
		for _, solver := range []*Solver{NewSolver(Options{}), batch} {
			if got := strconv.Itoa(fewest(t, solver, p)); got != row["moves"] {
				t.Errorf("%s takes %s moves, want %s", row["board"], got, row["moves"])
			}
		}
	}
}

func TestRushHourBoards(t *testing.T) {
	for _, row := range testkit.Table(t, "data/rush-hour.tsv") {
		cells, board := strings.NewReplacer("o", ".", "x", "#").Replace(row["board"]), ""
		for i := 0; i < len(cells); i += 6 {
			board += cells[i:i+6] + "/"
		}
		if states, _ := strconv.Atoi(row["states"]); testing.Short() && states > 50_000 {
			continue
		}
		p := testkit.Puzzle(t, board, "", "", "")
		s, err := Analyze(t.Context(), p, Options{NoDiameter: true})
		if err != nil {
			t.Fatal(err)
		}
		if show(&s.States) != row["states"] || show(s.Start.Moves) != row["moves"] || fewest(t, NewSolver(Options{}), p) != *s.Start.Moves {
			t.Errorf("%s: %d states and %s moves, want %s and %s", board, s.States, show(s.Start.Moves), row["states"], row["moves"])
		}
	}
}

func orderedBoard(rows, cols int) string {
	var text []string
	for r := range rows {
		var row []string
		for c := range cols {
			row = append(row, strconv.Itoa(r*cols+c+1))
		}
		if r == rows-1 {
			row[cols-1] = "."
		}
		text = append(text, strings.Join(row, ","))
	}
	return strings.Join(text, "/")
}

func TestNumberedLayers(t *testing.T) {
	for _, row := range testkit.Table(t, "data/npuzzle-layers.tsv") {
		var rows, cols int
		if _, err := fmt.Sscanf(row["size"], "%dx%d", &rows, &cols); err != nil {
			t.Fatal(err)
		}
		if testing.Short() && rows*cols > 10 {
			continue
		}
		s, err := Analyze(t.Context(), testkit.Puzzle(t, orderedBoard(rows, cols), "", "", ""), Options{NoDiameter: true})
		if err != nil {
			t.Fatal(err)
		}
		if got := strings.ReplaceAll(strings.Trim(fmt.Sprint(s.Start.Layers), "[]"), " ", ","); got != row["layers"] {
			t.Errorf("%s has the layers %s, want %s", row["size"], got, row["layers"])
		}
	}
}
