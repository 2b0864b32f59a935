package explorer

import (
	"flag"
	"os"
	"path/filepath"
	"testing"

	"github.com/slidegraph/slidegraph/internal/testkit"
	"github.com/slidegraph/slidegraph/puzzle"
)

var remakeFixtures = flag.Bool("fixtures", false, "remake web/testdata")

// The script's unit tests play on these graphs. They need remaking only when the data's format changes.
func TestFixtures(t *testing.T) {
	if !*remakeFixtures {
		t.Skip("-fixtures remakes web/testdata")
	}
	for name, p := range map[string]*puzzle.Puzzle{
		"cards":  usual(t, cards),
		"blocks": testkit.Puzzle(t, "AAB./....", "", puzzle.Blocks, puzzle.PieceMetric),
		"push":   testkit.Puzzle(t, "A*B./", "", puzzle.Tiles, puzzle.PushMetric),
	} {
		page, err := New(t.Context(), p, Options{FlatOnly: true})
		if err != nil {
			t.Fatal(err)
		}
		data, err := page.Data()
		if err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(filepath.Join(testkit.Root(t), "web", "testdata", name+".json"), data, 0o644); err != nil {
			t.Fatal(err)
		}
	}
}
