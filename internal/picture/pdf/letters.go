package pdf

import (
	"bytes"
	"strings"

	"codeberg.org/go-pdf/fpdf"

	"github.com/slidegraph/slidegraph/internal/picture/font"
	"github.com/slidegraph/slidegraph/internal/picture/scene"
)

// The library names a font "utf8" and its family. PDF wants the name of a subset
// to start with six capitals and a plus sign, which [markSubsets] writes over the first seven letters.
const family = "subsans"

func markSubsets(file []byte) []byte {
	return bytes.ReplaceAll(file, []byte("/utf8subsans"), []byte("/SLIDEG+Sans"))
}

// The library's character codes have 16 bits, so other characters borrow one from Unicode's private use area.
const firstPrivate, lastPrivate = 0xE000, 0xF8FF

func styleOf(bold bool) string {
	if bold {
		return "B"
	}
	return ""
}

// letters are the characters of a document, which become its two fonts.
type letters struct {
	fonts    font.Set
	glyphs   map[bool]map[uint16]*font.Glyph // by boldness and code
	borrowed map[rune]rune
}

func newLetters() *letters {
	return &letters{glyphs: map[bool]map[uint16]*font.Glyph{false: {}, true: {}}, borrowed: map[rune]rune{}}
}

func (l *letters) code(r rune) rune {
	if r < 0xFFFF {
		return r
	}
	if _, known := l.borrowed[r]; !known {
		l.borrowed[r] = min(firstPrivate+rune(len(l.borrowed)), lastPrivate)
	}
	return l.borrowed[r]
}

func (l *letters) encode(t scene.Text) string { return strings.Map(l.code, t.String) }

func (l *letters) collect(t scene.Text) {
	for _, r := range t.String {
		l.glyphs[t.Bold][uint16(l.code(r))] = l.fonts.Glyph(r, t.Bold)
	}
}

func (l *letters) embed(d *fpdf.Fpdf) {
	for _, bold := range []bool{false, true} {
		if len(l.glyphs[bold]) > 0 {
			d.AddUTF8FontFromBytes(family, styleOf(bold), font.TrueType(l.glyphs[bold]))
		}
	}
}
