package cli

import (
	"context"
	"io"
	"strings"

	"github.com/slidegraph/slidegraph/internal/format"
	"github.com/slidegraph/slidegraph/internal/picture/pdf"
	"github.com/slidegraph/slidegraph/internal/picture/raster"
	"github.com/slidegraph/slidegraph/internal/picture/scene"
	"github.com/slidegraph/slidegraph/internal/spell"
)

// savePicture writes the file of -o, and tells of characters that no font has.
func (s *session) savePicture(ctx context.Context, pages ...*scene.Scene) error {
	var missing []rune
	err := s.save(ctx, file{s.flags.output, func(w io.Writer) (err error) {
		missing, err = writePicture(ctx, w, pages, s.flags.format, s.flags.width)
		return err
	}})
	if err == nil && len(missing) > 0 {
		// Even under --quiet: the picture is not what was asked for.
		s.console.note("no font on this system has " + spell.List(strings.Split(string(missing), ""), "or") +
			", so the picture shows ? instead; install a font that does, such as Noto, or draw SVG")
	}
	return err
}

// writePicture returns the characters that it had no font for.
func writePicture(ctx context.Context, w io.Writer, pages []*scene.Scene, kind string, width int) (missing []rune, err error) {
	drawn := pages[0] // only PDF has more
	switch kind {
	case "png":
		return raster.PNG(ctx, w, drawn, width)
	case "pdf":
		return pdf.Write(ctx, w, pages, width)
	case "gif":
		return raster.GIF(ctx, w, drawn, width)
	case "dot":
		return nil, format.DOT(w, drawn)
	default:
		return nil, format.SVG(ctx, w, drawn, width)
	}
}
