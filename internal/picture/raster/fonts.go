package raster

import (
	"os"
	"slices"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// em is the size at which outlines are loaded.
const em = fixed.Int26_6(2048)

type glyph struct {
	outline sfnt.Segments
	advance float64 // in ems
}

type glyphKey struct {
	r    rune
	bold bool
}

// A fontSet finds glyphs in the embedded Go fonts, and then in the system's.
type fontSet struct {
	folders []string
	files   map[bool][]string   // by boldness: those in the folders, listed when first needed
	useful  map[bool][]*os.File // by boldness: those that had a glyph
	glyphs  map[glyphKey]*glyph
	missing []rune
	buffer  sfnt.Buffer
}

func newFontSet(folders []string) *fontSet {
	return &fontSet{folders: folders, files: map[bool][]string{}, useful: map[bool][]*os.File{}, glyphs: map[glyphKey]*glyph{}}
}

func (s *fontSet) close() {
	for _, file := range slices.Concat(s.useful[false], s.useful[true]) {
		_ = file.Close() // it was only read
	}
}

// glyph notes a character that no font has, and gives it a question mark.
func (s *fontSet) glyph(r rune, bold bool) *glyph {
	key := glyphKey{r, bold}
	if g := s.glyphs[key]; g != nil {
		return g
	}
	embedded := goregular.TTF
	if bold {
		embedded = gobold.TTF
	}
	var g *glyph
	if f, err := sfnt.Parse(embedded); err == nil {
		g = s.load(f, r)
	}
	if g == nil {
		g = s.fromSystem(r, bold)
	}
	if g == nil {
		if !slices.Contains(s.missing, r) {
			s.missing = append(s.missing, r)
		}
		g = s.glyph('?', bold)
	}
	s.glyphs[key] = g
	return g
}

func (s *fontSet) fromSystem(r rune, bold bool) *glyph {
	for _, file := range s.useful[bold] {
		if g := s.fromFile(file, r); g != nil {
			return g
		}
	}
	if _, listed := s.files[bold]; !listed {
		s.files[bold] = fontFiles(s.folders, bold)
	}
	for _, name := range s.files[bold] {
		file, err := os.Open(name)
		if err != nil {
			continue
		}
		if g := s.fromFile(file, r); g != nil {
			s.useful[bold] = append(s.useful[bold], file)
			return g
		}
		_ = file.Close() // it was only read
	}
	return nil
}

// fromFile reads a font or a collection in place: one for Chinese is tens of megabytes.
func (s *fontSet) fromFile(file *os.File, r rune) *glyph {
	collection, err := sfnt.ParseCollectionReaderAt(file)
	if err != nil {
		return nil
	}
	// The fonts of a collection are weights or regional forms of the same characters.
	f, err := collection.Font(0)
	if err != nil {
		return nil
	}
	return s.load(f, r)
}

// load returns nil if the font has no outline for r, as with colour emoji.
func (s *fontSet) load(f *sfnt.Font, r rune) *glyph {
	index, err := f.GlyphIndex(&s.buffer, r)
	if err != nil || index == 0 {
		return nil
	}
	advance, err := f.GlyphAdvance(&s.buffer, index, em, font.HintingNone)
	if err != nil {
		return nil
	}
	outline, err := f.LoadGlyph(&s.buffer, index, em, nil)
	if err != nil || len(outline) == 0 && r != ' ' {
		return nil
	}
	return &glyph{slices.Clone(outline), float64(advance) / float64(em)}
}
