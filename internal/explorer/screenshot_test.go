package explorer

import (
	"flag"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/slidegraph/slidegraph/internal/testkit"
)

var remake = flag.Bool("screenshot", false, "remake docs/explorer.png")

// The README's picture depends on the machine's fonts, so it is remade on request and not compared.
func TestScreenshot(t *testing.T) {
	if !*remake {
		t.Skip("-screenshot remakes docs/explorer.png")
	}
	opts := reachable()
	opts.Title = "Klotski"
	page := explore(t, screen{width: 1440, height: 860, dark: true}, usual(t, klotski), opts)
	page.click("#solve")
	eval[chromedp.Void](page, `$("#scrubber").value = 30; $("#scrubber").dispatchEvent(new Event("input"))`)
	page.wantText("#left", "51")
	page.settle()
	picture := run(page, chromedp.CaptureScreenshot())
	if err := os.WriteFile(filepath.Join(testkit.Root(t), "docs", "explorer.png"), picture, 0o644); err != nil {
		t.Fatal(err)
	}
}
