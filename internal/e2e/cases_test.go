package e2e

import (
	"encoding/hex"
	"encoding/json"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/slidegraph/slidegraph/internal/testkit"
)

func decode(t *testing.T, text string, into any) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), into); err != nil {
		t.Fatalf("%v in %.300s", err, text)
	}
}

// Each board goes through solve, and its printed moves through check.
func TestBoardsAsPeopleWriteThem(t *testing.T) {
	t.Parallel()
	for line := range strings.Lines(readFile(t, testkit.Shared(t, "cases/inputs.jsonl"))) {
		var c struct {
			Name, Text, Hex, Refuse string
			Args                    []string
			Moves                   int
		}
		decode(t, line, &c)
		t.Run(c.Name, func(t *testing.T) {
			raw, err := hex.DecodeString(c.Hex)
			check(t, err)
			run := func(args ...string) *process {
				return slidegraph(t, append(args, c.Args...)...).reading(c.Text + string(raw))
			}
			if c.Refuse != "" {
				if out := run("solve").expect(2, "slidegraph: "); out != "" {
					t.Errorf("a refusal printed %q", out)
				}
				return
			}
			if got := run().output(); got != strconv.Itoa(c.Moves)+"\n" {
				t.Fatalf("printed %q, want %d", got, c.Moves)
			}
			report := run("solve").output()
			if c.Moves < 0 {
				mustContain(t, report, "Unsolvable: ")
				return
			}
			lines := strings.Split(strings.TrimSpace(report), "\n")
			mustContain(t, run("check", "--json", "--moves", lines[len(lines)-1]).output(),
				fmt.Sprintf(`"legal":true,"solved":true,"moves":%d,"fewest":%[1]d,"failed_at":null`, c.Moves))
		})
	}
}

func TestFiguresAsJSON(t *testing.T) {
	t.Parallel()
	for _, row := range testkit.Table(t, "cases/figures.tsv") {
		var stats map[string]any
		decode(t, slidegraph(t, "stats", "--json", row["board"], "--goal", row["goal"],
			"--rules", row["rules"], "--metric", row["metric"], "--scope", row["scope"]).output(), &stats)
		start, _ := stats["start"].(map[string]any)
		for column, want := range row {
			value, found := stats[column]
			if !found {
				value = start[strings.TrimPrefix(column, "start.")]
			}
			got := strings.Replace(fmt.Sprint(value), "<nil>", "-", 1)
			if strings.HasPrefix(want, "~") {
				count, _ := strconv.ParseFloat(got, 64)
				got = fmt.Sprintf("~%e", count)
			}
			if column != "name" && got != want {
				t.Errorf("%s, %s metric: %s is %s, want %s", row["name"], row["metric"], column, got, want)
			}
		}
	}
}

// The table that boards prints is the contest's answer for each of its boards.
func TestBoardsAgreeWithBatch(t *testing.T) {
	t.Parallel()
	for board, count := range map[string]int{"*.A/**B": 120, "412/5.3": 720, "AB/*.": 24} {
		table := slidegraph(t, "boards", board).output()
		var want strings.Builder
		for line := range strings.Lines(table) {
			_, moves, _ := strings.Cut(line, "\t")
			want.WriteString(moves)
		}
		got := slidegraph(t, "solve", "--batch").reading(table).output()
		if got != want.String() || strings.Count(got, "\n") != count {
			t.Errorf("%s: --batch gives\n%s\nfor the %d boards of\n%s", board, got, count, table)
		}
	}
}

// Each case is one that the release answered wrongly, or refused without help.
func TestMisreadings(t *testing.T) {
	t.Parallel()
	for line := range strings.Lines(readFile(t, testkit.Shared(t, "cases/misreads.jsonl"))) {
		var c struct {
			Name, Text, Refuse, Warn string
			Args                     []string
			Moves                    json.RawMessage
		}
		decode(t, line, &c)
		t.Run(c.Name, func(t *testing.T) {
			run := slidegraph(t, append([]string{"solve", "--json", "--quiet"}, c.Args...)...).reading(c.Text)
			if c.Refuse != "" {
				run.expect(2, regexp.MustCompile(`--[a-z]+( counted| rails)?`).FindString(strings.Split(c.Refuse, ";")[0]))
				return
			}
			var moves []string
			for line := range strings.Lines(run.expect(0, c.Warn)) {
				result := struct {
					Moves    int
					Warnings []string
				}{Moves: -1}
				decode(t, line, &result)
				moves = append(moves, strconv.Itoa(result.Moves))
				if warned := strings.Join(result.Warnings, "\n"); !strings.Contains(warned, c.Warn) || (warned == "") != (c.Warn == "") {
					t.Errorf("the warnings are %q, want %q", warned, c.Warn)
				}
			}
			if got, want := strings.Join(moves, ", "), strings.Trim(string(c.Moves), "[]"); got != want {
				t.Errorf("takes %s moves, want %s", got, want)
			}
		})
	}
}
