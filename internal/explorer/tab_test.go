package explorer

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/slidegraph/slidegraph/internal/testkit/browser"
	"github.com/slidegraph/slidegraph/puzzle"
)

func TestMain(m *testing.M) {
	m.Run()
	browser.CloseAll()
}

// noGraph is a screen without WebGL, on which a page opens far sooner.
var noGraph = browser.Screen{Flag: "disable-3d-apis"}

// A tab shows an explorer.
type tab struct {
	browser.Tab
	url string
}

func newTab(t testing.TB, s browser.Screen) tab {
	t.Helper()
	return tab{Tab: browser.NewTab(t, s)}
}

func run[T any](t tab, action chromedp.Action[T]) T {
	t.Helper()
	return browser.Run(t.Tab, action)
}

func eval[T any](t tab, format string, args ...any) T {
	t.Helper()
	return browser.Eval[T](t.Tab, format, args...)
}

// pageFile writes a puzzle's page and returns its path.
func pageFile(t testing.TB, p *puzzle.Puzzle, opts Options) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "explorer.html")
	if err := os.WriteFile(path, render(t, p, opts), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// explore opens a puzzle's page and waits until it is drawn.
func explore(t testing.TB, s browser.Screen, p *puzzle.Puzzle, opts Options) tab {
	t.Helper()
	page := newTab(t, s)
	page.url = browser.FileURL(pageFile(t, p, opts))
	page.load("")
	return page
}

// load opens the page afresh.
func (t tab) load(fragment string) {
	t.Helper()
	t.Open(t.url + fragment)
	t.settle()
}

// settle waits until the graph is drawn in full.
func (t tab) settle() {
	t.Helper()
	t.WaitFor(`$("#stage").ariaBusy === "false"`)
}

// board returns the position on the playing board.
func (t tab) board() string {
	t.Helper()
	return eval[string](t, `$("#find").value`)
}

func (t tab) wantBoard(want string) {
	t.Helper()
	if got := t.board(); got != want {
		t.Fatalf("the board is %s, want %s", got, want)
	}
}

// find types a board into the page's box and returns the page's complaint, if any.
func (t tab) find(board string) string {
	t.Helper()
	return eval[string](t, `$("#find").value = %q; $("#finder").requestSubmit(); $("#find-fault").textContent`, board)
}

func pieceNamed(label string) string { return fmt.Sprintf(`.piece[aria-label^="%s,"]`, label) }
