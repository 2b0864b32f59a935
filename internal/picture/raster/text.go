package raster

import (
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"github.com/slidegraph/slidegraph/internal/picture/font"
	"github.com/slidegraph/slidegraph/internal/picture/scene"
)

func (c *canvas) text(t scene.Text) {
	origin, size := c.fonts.Fit(t)
	for _, r := range t.String {
		g := c.fonts.Glyph(r, t.Bold)
		c.glyph(g, origin, size, t.Color)
		origin.X += g.Advance * size
	}
}

func (c *canvas) glyph(g *font.Glyph, origin scene.Point, size float64, color scene.Color) {
	place := func(p fixed.Point26_6) scene.Point {
		return origin.Plus(scene.Pt(float64(p.X), float64(p.Y)).Times(size / font.Em))
	}
	bounds := g.Outline.Bounds()
	c.fill(scene.Enclosing(place(bounds.Min), place(bounds.Max)), color, func(at func(scene.Point) (x, y float32)) {
		for _, segment := range g.Outline {
			x0, y0 := at(place(segment.Args[0]))
			x1, y1 := at(place(segment.Args[1]))
			x2, y2 := at(place(segment.Args[2]))
			switch segment.Op {
			case sfnt.SegmentOpMoveTo:
				c.outline.ClosePath()
				c.outline.MoveTo(x0, y0)
			case sfnt.SegmentOpLineTo:
				c.outline.LineTo(x0, y0)
			case sfnt.SegmentOpQuadTo:
				c.outline.QuadTo(x0, y0, x1, y1)
			case sfnt.SegmentOpCubeTo:
				c.outline.CubeTo(x0, y0, x1, y1, x2, y2)
			}
		}
		c.outline.ClosePath()
	})
}
