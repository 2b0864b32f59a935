package picture

import (
	"slices"
	"strings"
	"unicode"

	"github.com/slidegraph/slidegraph/internal/picture/scene"
)

// labelLeading is the distance between a label's lines, in sizes of its type.
const labelLeading = 1.12

// setLabel fits a piece's label into a box, in as many lines as let it be
// largest. It cuts nothing off, since labels may differ only at their ends.
func setLabel(text scene.Text, box scene.Box) (shapes []scene.Shape) {
	if text.String == "" {
		return nil
	}
	text.At = box.Center()
	best := []scene.Text{text.Fitted(box.W, 0)}
	// Chinese reads as well downwards, but a broken word is hard to read, so that is a last resort.
	chinese := strings.TrimFunc(text.String, func(r rune) bool { return unicode.Is(unicode.Han, r) }) == ""
	if best[0].Size < text.Size && (chinese || best[0].Size <= text.Size/4) {
		letters := lettersOf(text.String)
		for count := 2; count <= min(len(letters), 5); count++ {
			if lines := brokenInto(count, letters, text, box); lines[0].Size > 1.2*best[0].Size {
				best = lines
			}
		}
	}
	for _, line := range best {
		shapes = append(shapes, line)
	}
	return shapes
}

// lettersOf keeps each accent with its letter.
func lettersOf(label string) (letters []string) {
	for _, r := range label {
		if len(letters) == 0 || !unicode.IsMark(r) {
			letters = append(letters, "")
		}
		letters[len(letters)-1] += string(r)
	}
	return letters
}

// brokenInto sets letters in at most so many lines of one size.
func brokenInto(count int, letters []string, style scene.Text, box scene.Box) (lines []scene.Text) {
	for part := range slices.Chunk(letters, (len(letters)+count-1)/count) {
		style.String = strings.Join(part, "")
		style = style.Fitted(box.W, 0)
		lines = append(lines, style)
	}
	size := min(style.Size, box.H/(labelLeading*float64(len(lines))))
	for i := range lines {
		lines[i].Size = size
		lines[i].At.Y += (float64(i) - float64(len(lines)-1)/2) * labelLeading * size
	}
	return lines
}
