package font

import (
	"encoding/binary"
	"maps"
	"math"
	"math/bits"
	"slices"

	"golang.org/x/image/font/sfnt"

	"github.com/slidegraph/slidegraph/internal/picture/scene"
)

// TrueType returns a font file that holds just some glyphs, by their character
// codes. Chinese fonts are mostly collections with cubic outlines, which the PDF
// library cannot embed; it can embed this.
//
// The tables are those of the OpenType specification, with checksums left at zero.
func TrueType(glyphs map[uint16]*Glyph) []byte {
	codes := slices.Sorted(maps.Keys(glyphs))
	count := len(codes) + 1 // glyph 0 stands for a missing character, and is empty
	var glyf []byte
	loca, hmtx := words(0, 0, 0, 0), words(0, 0)
	var mostPoints, mostContours int
	for _, code := range codes {
		c := contoursOf(glyphs[code].Outline)
		data, left := c.encode()
		glyf = append(glyf, data...)
		loca = binary.BigEndian.AppendUint32(loca, uint32(len(glyf)))
		hmtx = append(hmtx, words(int(glyphs[code].Advance*Em), left)...)
		mostPoints, mostContours = max(mostPoints, len(c.points)), max(mostContours, len(c.ends))
	}
	const ascent, descent, longOffsets = Em * 9 / 10, -Em / 4, 1
	zeros := func(count int) []byte { return make([]byte, 2*count) }
	return fontFile(map[string][]byte{
		"cmap": characterMap(codes),
		"glyf": glyf,
		"head": slices.Concat(words(1, 0, 1, 0, 0, 0, 0x5F0F, 0x3CF5, 0, Em), zeros(8),
			words(-Em, -Em, 2*Em, 2*Em), words(0, 8, 2, longOffsets, 0)),
		"hhea": slices.Concat(words(1, 0, ascent, descent, 0, 2*Em, 0, 0, 2*Em, 1), zeros(7), words(count)),
		"hmtx": hmtx,
		"loca": loca,
		"maxp": slices.Concat(words(1, 0, count, mostPoints, mostContours, 0, 0, 2), zeros(8)),
		"name": words(0, 0, 6),
		"post": slices.Concat(words(3), zeros(15)),
	})
}

// words returns big-endian numbers of 16 bits, signed or not.
func words(values ...int) (data []byte) {
	for _, value := range values {
		data = binary.BigEndian.AppendUint16(data, uint16(value))
	}
	return data
}

// searchHints returns the three fields that precede a sorted list of records of a size.
func searchHints(count, size int) []byte {
	levels := bits.Len(uint(count)) - 1
	return words(size<<levels, levels, size*count-size<<levels)
}

func fontFile(tables map[string][]byte) []byte {
	const headerSize, recordSize = 12, 16
	directory := slices.Concat(words(1, 0, len(tables)), searchHints(len(tables), recordSize))
	var body []byte
	for _, tag := range slices.Sorted(maps.Keys(tables)) {
		directory = append(directory, tag...)
		for _, field := range []int{0, headerSize + recordSize*len(tables) + len(body), len(tables[tag])} {
			directory = binary.BigEndian.AppendUint32(directory, uint32(field))
		}
		body = append(body, padded(tables[tag])...)
	}
	return append(directory, body...)
}

func padded(data []byte) []byte { return append(data, make([]byte, (4-len(data)%4)%4)...) }

// characterMap returns a table of format 4 in which each code is a segment, and codes[i] has glyph i+1.
func characterMap(codes []uint16) []byte {
	var segments, deltas []byte
	for i, code := range codes {
		segments, deltas = append(segments, words(int(code))...), append(deltas, words(i+1-int(code))...)
	}
	segments, deltas = append(segments, words(0xFFFF)...), append(deltas, words(1)...)
	const windows, unicode, offset, format = 3, 1, 12, 4
	return slices.Concat(words(0, 1, windows, unicode, 0, offset), words(format, 16+4*len(segments), 0, len(segments)),
		searchHints(len(codes)+1, 2), segments, words(0), segments, deltas, make([]byte, len(segments)))
}

// contours are an outline as TrueType has it: points on and off quadratic curves, with Y growing upwards.
type contours struct {
	points  []scene.Point
	onCurve []byte // by point: 1 or 0
	ends    []int  // by contour: its last point
}

func contoursOf(outline sfnt.Segments) (c contours) {
	add := func(onCurve byte, p scene.Point) {
		c.points, c.onCurve = append(c.points, scene.Pt(math.Round(p.X), math.Round(p.Y))), append(c.onCurve, onCurve)
		c.ends[len(c.ends)-1] = len(c.points) - 1
	}
	for _, segment := range outline {
		var p [3]scene.Point
		for i, arg := range segment.Args {
			p[i] = scene.Pt(float64(arg.X), float64(-arg.Y))
		}
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			c.ends = append(c.ends, 0)
			add(1, p[0])
		case sfnt.SegmentOpLineTo:
			add(1, p[0])
		case sfnt.SegmentOpQuadTo:
			add(0, p[0])
			add(1, p[1])
		case sfnt.SegmentOpCubeTo:
			// Two quadratic curves, which meet half way between these points, stand in for it.
			add(0, c.points[len(c.points)-1].Mix(p[0], 0.75))
			add(0, p[2].Mix(p[1], 0.75))
			add(1, p[2])
		}
	}
	return c
}

// encode returns the glyph's entry in the glyf table, and its least X.
func (c contours) encode() (data []byte, left int) {
	if len(c.points) == 0 {
		return nil, 0
	}
	box := scene.Enclosing(c.points...)
	var xs, ys []int
	var last scene.Point
	for _, p := range c.points {
		xs, ys, last = append(xs, int(p.X-last.X)), append(ys, int(p.Y-last.Y)), p
	}
	const instructions = 0
	return padded(slices.Concat(words(len(c.ends), int(box.X), int(box.Y), int(box.Max().X), int(box.Max().Y)),
		words(c.ends...), words(instructions), c.onCurve, words(xs...), words(ys...))), int(box.X)
}
