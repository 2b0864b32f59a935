package e2e

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"github.com/slidegraph/slidegraph/internal/testkit"
)

func TestStructureMatchesTheReference(t *testing.T) {
	t.Parallel()
	for line := range strings.Lines(readFile(t, testkit.Shared(t, "cases/structure.jsonl"))) {
		var want, got struct {
			Board, Goal, Rules, Metric string
			Structure                  map[string]any
		}
		check(t, json.Unmarshal([]byte(line), &want))
		printed := slidegraph(t, "stats", "--structure", "--json", want.Board, "--goal", want.Goal, "--rules", want.Rules, "--metric", want.Metric)
		check(t, json.Unmarshal([]byte(printed.output()), &got))
		if !reflect.DeepEqual(got, want) {
			t.Errorf("got  %v\nwant %v", got, want)
		}
	}
}
