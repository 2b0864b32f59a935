// Package pdf writes scenes as the pages of a vector PDF, with their fonts embedded.
package pdf

import (
	"bytes"
	"context"
	"io"
	"time"

	"codeberg.org/go-pdf/fpdf"

	"github.com/slidegraph/slidegraph/internal/limit"
	"github.com/slidegraph/slidegraph/internal/picture/scene"
)

const (
	pointsPerPixel = 0.75
	longestSide    = 14_400 // in points; some viewers cut a larger page
	// bytesPerShape is about what the library holds for one, until all are compressed.
	bytesPerShape = 400
)

// Write writes a page for each still scene, width pixels wide, or at the scene's
// own size if width is 0. It returns the characters that no font has, which it
// drew as question marks.
func Write(ctx context.Context, w io.Writer, pages []*scene.Scene, width int) (missing []rune, err error) {
	d := &document{Fpdf: fpdf.New("P", "pt", "A4", ""), letters: newLetters()}
	// The same picture gives the same bytes.
	d.SetCatalogSort(true)
	d.SetCreationDate(time.Unix(0, 0).UTC())
	d.SetModificationDate(time.Unix(0, 0).UTC())
	d.SetTitle(pages[0].Caption.Title, true)
	d.SetCreator("slidegraph", false)
	d.SetLineCapStyle("round")
	d.SetLineJoinStyle("round")

	var shapes int64
	for _, page := range pages {
		if err := page.Paint(ctx, func(shape scene.Shape) {
			shapes++
			if text, ok := shape.(scene.Text); ok {
				d.letters.collect(text)
			}
		}); err != nil {
			return nil, err
		}
	}
	if err := limit.Reserve(ctx, bytesPerShape*shapes); err != nil {
		return nil, err
	}
	d.letters.embed(d.Fpdf)
	for _, page := range pages {
		if err := d.page(ctx, page, width); err != nil {
			return nil, err
		}
	}
	var file bytes.Buffer
	if err := d.Output(&file); err != nil {
		return nil, err
	}
	_, err = w.Write(markSubsets(file.Bytes()))
	return d.letters.fonts.Missing, err
}

type document struct {
	*fpdf.Fpdf
	letters *letters
	scale   float64 // points to a unit of the scene
	alpha   uint8   // the one in force
}

func (d *document) page(ctx context.Context, s *scene.Scene, width int) error {
	d.scale = pointsPerPixel
	if width > 0 {
		d.scale *= float64(width) / s.Width
	}
	d.scale = min(d.scale, longestSide/max(s.Width, s.Height))
	d.AddPageFormat("P", fpdf.SizeType{Wd: s.Width * d.scale, Ht: s.Height * d.scale})
	d.alpha = 255 // each page starts opaque
	d.shape(scene.Rect{Box: scene.Box{W: s.Width, H: s.Height}, Fill: s.Background})
	return s.Paint(ctx, d.shape)
}

func (d *document) shape(shape scene.Shape) {
	switch s := shape.(type) {
	case scene.Rect:
		d.rect(s)
	case scene.Line:
		d.stroke(s.Color, s.Pen)
		d.MoveTo(d.at(s.Points[0]))
		for _, p := range s.Points[1:] {
			d.LineTo(d.at(p))
		}
		d.DrawPath("D")
	case scene.Polygon:
		d.polygon(s)
	case scene.Text:
		if s.String == "" || s.Size <= 0 { // the library takes a size of 0 for the last one
			return
		}
		origin, size := d.letters.fonts.Fit(s)
		d.fill(s.Color)
		d.SetTextColor(int(s.Color.R), int(s.Color.G), int(s.Color.B))
		d.SetFont(family, styleOf(s.Bold), size*d.scale)
		x, y := d.at(origin)
		d.Text(x, y, d.letters.encode(s))
	}
}

func (d *document) at(p scene.Point) (x, y float64) { return p.X * d.scale, p.Y * d.scale }

func (d *document) fill(c scene.Color) {
	d.setAlpha(c.A)
	d.SetFillColor(int(c.R), int(c.G), int(c.B))
}

func (d *document) stroke(c scene.Color, pen float64) {
	d.setAlpha(c.A)
	d.SetDrawColor(int(c.R), int(c.G), int(c.B))
	d.SetLineWidth(pen * d.scale)
}

func (d *document) setAlpha(alpha uint8) {
	if alpha != d.alpha {
		d.alpha = alpha
		d.SetAlpha(float64(alpha)/255, "Normal")
	}
}

func (d *document) rect(r scene.Rect) {
	radius := min(r.Radius, r.W/2, r.H/2)
	if isDisc := 2*radius == max(r.W, r.H); isDisc && r.Pen == 0 {
		// A stroke of no length with round ends is the shortest way to write one.
		d.shape(scene.Segment(r.Center(), r.Center(), r.Fill, r.W))
		return
	}
	outline := scene.Polygon{Radius: radius, Rings: [][]scene.Point{{r.Min(), {X: r.Max().X, Y: r.Y}, r.Max(), {X: r.X, Y: r.Max().Y}}}}
	const circular = 0.5523
	if r.Fill.A > 0 {
		d.fill(r.Fill)
		d.trace(outline, circular)
		d.DrawPath("F")
	}
	if r.Pen > 0 {
		d.stroke(r.Stroke, r.Pen)
		d.trace(outline, circular)
		d.DrawPath("D")
	}
}

func (d *document) polygon(p scene.Polygon) {
	const quadratic = 2.0 / 3
	d.fill(p.Fill)
	d.trace(p, quadratic)
	d.DrawPath("F")
}

// trace outlines a polygon. The control points of each round corner lie a share of the way to its tip.
func (d *document) trace(p scene.Polygon, share float64) {
	for _, ring := range p.Rings {
		for i, corner := range p.Corners(ring) {
			if i == 0 {
				d.MoveTo(d.at(corner.In))
			} else {
				d.LineTo(d.at(corner.In))
			}
			if p.Radius > 0 {
				x0, y0 := d.at(corner.In.Mix(corner.At, share))
				x1, y1 := d.at(corner.Out.Mix(corner.At, share))
				x, y := d.at(corner.Out)
				d.CurveBezierCubicTo(x0, y0, x1, y1, x, y)
			}
		}
		d.ClosePath()
	}
}
