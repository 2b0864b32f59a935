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

// next returns the next line that holds more than separators.
func (r *lineReader) next() (numberedLine, bool) {
	r.fill(1)
	if len(r.ahead) == 0 {
		return numberedLine{}, false
	}
	line := r.ahead[0]
	r.ahead = slices.Delete(r.ahead, 0, 1)
	return line, true
}

// peek returns the text of up to n of the lines to come.
func (r *lineReader) peek(n int) []span {
	r.fill(n)
	return mapEach(r.ahead, func(line numberedLine) span { return line.text })
}

func (r *lineReader) fill(n int) {
	for len(r.ahead) < n && r.err == nil {
		raw := r.rawLine()
		if r.failure() != nil {
			return
		}
		r.number++
		line := numberedLine{number: r.number}
		var parts []span
		parts, line.err = decodeLines(raw, r.encoding, r.number, &line.said)
		if len(parts) == 1 {
			line.text = parts[0]
		} else { // at a form feed, say
			line.text = slices.Concat(parts...)
		}
		if line.err != nil || !line.text.only(white+",;") {
			r.ahead = append(r.ahead, line)
		}
	}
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
