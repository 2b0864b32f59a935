package notation

import (
	"bufio"
	"errors"
	"io"
	"slices"

	"golang.org/x/text/encoding"
	"golang.org/x/text/transform"
)

// A numberedLine is a line of a batch, or why its bytes are no text.
type numberedLine struct {
	number int
	text   span
	said   remarks
	err    error
}

// A lineReader cuts a stream at LF, CRLF or CR. It never waits for more than
// the lines that it returns, so a batch can be fed through a pipe.
type lineReader struct {
	in       *bufio.Reader
	encoding encoding.Encoding // of what in gives; nil to guess for each line
	said     remarks           // of the whole stream
	err      error

	ahead   []numberedLine
	raw     []byte
	number  int
	afterCR bool
}

func newLineReader(r io.Reader, enc encoding.Encoding) *lineReader {
	lines := &lineReader{in: bufio.NewReader(r)}
	if enc == nil {
		if _, err := lines.in.Peek(2); !errors.Is(err, io.EOF) {
			lines.err = err
		}
		start, _ := lines.in.Peek(lines.in.Buffered())
		enc = wideEncoding(start, &lines.said)
	}
	if enc != nil {
		lines.in, lines.encoding = bufio.NewReader(transform.NewReader(lines.in, decoder(enc))), encoding.Nop
	}
	return lines
}

// failure returns what ended the stream, unless that was its end.
func (r *lineReader) failure() error {
	if errors.Is(r.err, io.EOF) {
		return nil
	}
	return r.err
}

// all yields each line that holds more than separators.
func (r *lineReader) all(yield func(numberedLine) bool) {
	for len(r.peek(1)) > 0 && yield(r.ahead[0]) {
		r.ahead = slices.Delete(r.ahead, 0, 1)
	}
}

// peek returns the lines to come: at least n, if the stream has so many.
func (r *lineReader) peek(n int) []numberedLine {
	for len(r.ahead) < n && r.err == nil {
		raw := r.rawLine()
		r.number++
		var said remarks
		parts, err := decodeLines(raw, r.encoding, r.number, &said)
		text := slices.Concat(parts...) // a form feed, say, ends no line of a batch
		if r.failure() == nil && (err != nil || !text.only(white+",;")) {
			r.ahead = append(r.ahead, numberedLine{r.number, text, said, err})
		}
	}
	return r.ahead
}

// rawLine returns the bytes up to the next line end, cut short just past [MaxText].
func (r *lineReader) rawLine() []byte {
	r.raw = r.raw[:0]
	for {
		var b byte
		if b, r.err = r.in.ReadByte(); r.err != nil {
			return r.raw
		}
		restOfCRLF := r.afterCR && b == '\n'
		r.afterCR = b == '\r'
		switch {
		case restOfCRLF:
		case b == '\n' || b == '\r':
			return r.raw
		case len(r.raw) <= MaxText:
			r.raw = append(r.raw, b)
		}
	}
}
