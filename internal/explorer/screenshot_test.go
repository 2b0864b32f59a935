package explorer

import (
	"bytes"
	"flag"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/slidegraph/slidegraph/internal/testkit"
	"github.com/slidegraph/slidegraph/internal/testkit/browser"
)

var remake = flag.Bool("screenshot", false, "remake docs/explorer.png")

// The README's picture depends on the machine's fonts, so it is remade on request and not compared.
func TestScreenshot(t *testing.T) {
	if !*remake {
		t.Skip("-screenshot remakes docs/explorer.png")
	}
	opts := reachable()
	opts.Title = "Klotski"
	page := explore(t, browser.Screen{Width: 1440, Height: 860, Dark: true}, usual(t, klotski), opts)
	page.Click("#solve")
	eval[chromedp.Void](page, `$("#scrubber").value = 30; $("#scrubber").dispatchEvent(new Event("input"))`)
	page.WantText("#left", "51")
	page.settle()
	picture, err := png.Decode(bytes.NewReader(run(page, chromedp.CaptureScreenshot())))
	if err != nil {
		t.Fatal(err)
	}
	var file bytes.Buffer
	if err := png.Encode(&file, paletted(picture)); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(testkit.Root(t), "docs", "explorer.png"), file.Bytes(), 0o644); err != nil {
		t.Fatal(err)
	}
}

// paletted makes the file far smaller. It keeps the common colours, and those
// rare ones that are unlike any already kept.
func paletted(picture image.Image) *image.Paletted {
	bounds := picture.Bounds()
	counts := map[color.RGBA]int{}
	var colors []color.RGBA
	for i := range bounds.Dx() * bounds.Dy() {
		c := color.RGBAModel.Convert(picture.At(i%bounds.Dx(), i/bounds.Dx())).(color.RGBA)
		if counts[c]++; counts[c] == 1 {
			colors = append(colors, c)
		}
	}
	slices.SortStableFunc(colors, func(a, b color.RGBA) int { return counts[b] - counts[a] })
	var palette color.Palette
	for _, c := range colors {
		alike := func(other color.Color) bool {
			o := other.(color.RGBA)
			r, g, b := int(c.R)-int(o.R), int(c.G)-int(o.G), int(c.B)-int(o.B)
			return counts[c] < 500 && r*r+g*g+b*b < 16*16
		}
		if len(palette) < 256 && !slices.ContainsFunc(palette, alike) {
			palette = append(palette, c)
		}
	}
	result := image.NewPaletted(bounds, palette)
	draw.Draw(result, bounds, picture, bounds.Min, draw.Src)
	return result
}
