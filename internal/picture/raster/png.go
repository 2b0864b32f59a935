package raster

import (
	"context"
	"image"
	"image/png"
	"io"
	"math"

	"github.com/slidegraph/slidegraph/internal/limit"
	"github.com/slidegraph/slidegraph/internal/picture/scene"
)

const (
	maxPixels = 100_000_000
	// usualPixels bounds a picture whose width the user left open.
	usualPixels = 16_000_000
)

// PNG writes a still scene, width pixels wide. A width of 0 means twice the
// scene's own, for sharp text, or less if that is very large. It returns the
// characters that no font has, which it drew as question marks.
func PNG(ctx context.Context, w io.Writer, s *scene.Scene, width int) (missing []rune, err error) {
	if width == 0 {
		width = int(s.Width * min(2, math.Sqrt(usualPixels/(s.Width*s.Height))))
	}
	fonts := newFontSet(fontFolders())
	defer fonts.close()
	c, err := paintStill(ctx, s, width, fonts)
	if err != nil {
		return nil, err
	}
	return fonts.missing, png.Encode(stoppable{ctx, w}, c.img)
}

// stoppable ends a long encoding when its context does.
type stoppable struct {
	ctx context.Context
	w   io.Writer
}

func (s stoppable) Write(p []byte) (int, error) {
	if err := limit.Stopped(s.ctx); err != nil {
		return 0, err
	}
	return s.w.Write(p)
}

// paintStill paints all of a scene but its actors.
func paintStill(ctx context.Context, s *scene.Scene, width int, fonts *fontSet) (*canvas, error) {
	scale := float64(width) / s.Width
	height := max(1, math.Round(s.Height*scale))
	if float64(width)*height > maxPixels {
		return nil, limit.Errorf("the picture would be %d x %.0f pixels, and the limit is %d million; lower --width, or draw SVG",
			width, height, maxPixels/1_000_000)
	}
	if err := limit.Reserve(ctx, 4*int64(width)*int64(height)); err != nil {
		return nil, err
	}
	c := &canvas{img: image.NewRGBA(image.Rect(0, 0, width, int(height))), scale: scale, fonts: fonts}
	c.clear(s.Background)
	if err := each(ctx, s.Under, func(shape scene.Shape) { c.paint(shape) }); err != nil {
		return nil, err
	}
	for _, layer := range s.Layers() {
		if err := c.layer(ctx, s, layer); err != nil {
			return nil, err
		}
	}
	return c, each(ctx, s.Over, func(shape scene.Shape) { c.paint(shape) })
}

func (c *canvas) layer(ctx context.Context, s *scene.Scene, layer *scene.Layer) error {
	style := layer.Style
	if style.Halo > 0 {
		for _, i := range layer.Edges {
			halo := s.Shapes(s.Edges[i])[0].(scene.Line)
			halo.Color, halo.Pen = s.Background, style.Pen+2*style.Halo
			c.paint(halo)
		}
		for _, i := range layer.Nodes {
			c.paint(s.Nodes[i].Shape(style.Halo, s.Background))
		}
	}
	if err := each(ctx, layer.Edges, func(i int32) { c.paint(s.Shapes(s.Edges[i])...) }); err != nil {
		return err
	}
	return each(ctx, layer.Nodes, func(i int32) {
		n := s.Nodes[i]
		c.paint(n.Shape(0, style.Color))
		if n.Card != nil {
			c.paint(n.Card.Art...)
		}
	})
}

// each paints items until the context ends.
func each[T any](ctx context.Context, items []T, paint func(T)) error {
	for i, item := range items {
		if i%64 == 0 {
			if err := limit.Report(ctx, limit.Progress{Task: "painting"}); err != nil {
				return err
			}
		}
		paint(item)
	}
	return nil
}
