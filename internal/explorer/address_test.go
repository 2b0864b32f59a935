package explorer

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/slidegraph/slidegraph/internal/testkit"
	"github.com/slidegraph/slidegraph/internal/testkit/browser"
	"github.com/slidegraph/slidegraph/puzzle"
)

// The first release wrote or read these links, and users have them.
func TestReleasedLinksOpen(t *testing.T) {
	page := newTab(t, noGraph)
	for p, boards := range map[*puzzle.Puzzle]map[string]string{
		usual(t, cards):         {"*A./**B": "*A./**B", "**A/*B%2E": "**A/*B."},
		usual(t, "412/5.3"):     {"123/45%2E": "123/45.", "1+2+3/4+5+0": "123/45."},
		usual(t, "甲乙/*."):       {"%E7%94%B2./*%E4%B9%99": "甲./*乙"},
		usual(t, "A**/*#*/.*B"): {"A**/.%23*/**B": "A**/.#*/**B"},
		// B and C are interchangeable.
		usual(t, "BAAC/B..C"): {"B..C/BAAC": "B..C/BAAC", "C..B/CAAB": "C..B/CAAB"},
		testkit.Puzzle(t, "1,2,3/10,11,.", "", puzzle.Tiles, ""): {"1,2,3/10,.,11": "1,2,3/10,.,11"},
	} {
		page.url = browser.FileURL(pageFile(t, p, Options{FlatOnly: true}))
		for link, want := range boards {
			page.load("#board=" + link)
			page.wantBoard(want)
		}
	}
}

func TestLinkToAState(t *testing.T) {
	page := explore(t, noGraph, usual(t, "A**/*#*/.*B"), Options{})
	eval[string](page, `location.hash = "#board=B**/*%%23*/*.A"`)
	page.WaitFor(`$("#status").textContent === "This board is solved."`)
	eval[chromedp.Void](page, `history.back()`)
	page.WaitFor(`$("#find").value === "A**/*#*/.*B"`)

	page.Click(`.piece[aria-label="*, row 2, column 1"]`)
	page.WaitFor(`location.hash === "#board=A**/.%23*/**B"`)

	page.load("#board=%")
	page.wantBoard("A**/*#*/.*B")
	if status := page.Text("#status"); !strings.HasPrefix(status, "The link names no state") {
		t.Errorf("the status is %q", status)
	}
}

func TestReloadKeepsTheGameAndTheSettings(t *testing.T) {
	screen := noGraph
	screen.Language = "zh-CN"
	page := explore(t, screen, usual(t, cards), Options{})
	page.WantText("#status", "最少 17 步可解。")
	page.Click("#language")
	eval[chromedp.Void](page, `
		for (let i = 0; i < 3; i++) for (const verdict of ["closer", "farther"]) $("." + verdict + " .move").click();
		for (let i = 0; i < 15; i++) $(".closer .move").click()`)
	page.Click("#marking")
	page.WaitFor(`history.state?.explorer.length === 21`)

	run(page, chromedp.Reload())
	page.settle()
	page.Press("hhhh")
	page.WantText("#status", "Solved in 23 moves; 17 would do.")
	if eval[bool](page, `$("#marking").checked`) {
		t.Error("the moves are marked again")
	}
}
