package notation

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"iter"
	"slices"
	"strings"

	"github.com/slidegraph/slidegraph/puzzle"
)

// An Entry is one line of a batch: what [Parse] makes of it.
type Entry struct {
	Line   int // from 1
	Puzzle *puzzle.Puzzle
	Notes  []string
	Err    error // why the line is no puzzle; the batch goes on
}

// Batch reads a board a line from a stream of any length. Columns after the
// board, such as its number of moves, are ignored. Empty lines, comments and a
// header line give no Entry. An error from r is yielded last.
func Batch(r io.Reader, opts Options) iter.Seq2[Entry, error] {
	return func(yield func(Entry, error) bool) {
		lines, notes := newLineReader(r)
		first := true
		for number := 1; ; number++ {
			line, err := lines.next()
			if err != nil {
				if !errors.Is(err, io.EOF) {
					yield(Entry{}, err)
				}
				return
			}
			entry, isBoard := readEntry(line, number, first, opts)
			if !isBoard {
				continue
			}
			entry.Notes, notes, first = append(notes, entry.Notes...), nil, false
			if !yield(entry, nil) {
				return
			}
		}
	}
}

func readEntry(raw []byte, number int, first bool, opts Options) (entry Entry, isBoard bool) {
	lines, notes, err := decodeLines(raw, number)
	if err != nil {
		return Entry{Line: number, Err: err}, true
	}
	line := slices.Concat(lines...)
	if line.only(white + ",;") {
		return Entry{}, false
	}
	read, err := readPuzzle([]span{line}, opts, notes)
	switch {
	case read.hasGoal() || err == nil && line.has("/"):
	case isComment(line) || isCommentedOut(line, opts) || isFence(line) || first && isHeader(line):
		return Entry{}, false
	case err != nil:
		return Entry{Line: number, Err: err}, true
	}
	return Entry{Line: number, Puzzle: read.puzzle, Notes: read.notes}, true
}

// isCommentedOut reports whether a line that is no puzzle starts with # as a
// comment does. A faulty board that starts with a wall must still earn its error.
func isCommentedOut(line span, opts Options) bool {
	if line = line.trim(); !line.startsWith("#") {
		return false
	}
	text := line.trimLeft("#")
	if !text.has("/") && (len(text) == 0 || text.startsWith(white)) && numbersInARow(text) < 3 {
		return true
	}
	read, _ := readPuzzle([]span{text.trimLeft(white)}, opts, nil)
	return read.hasGoal()
}

// isHeader reports whether a line names the columns of a table of boards.
func isHeader(line span) bool {
	name := strings.Trim(line.trim().split(white + ",;")[0].String(), `"`)
	return !line.has("/"+digits) && slices.Contains([]string{"board", "boards", "tiles", "puzzle", "state", "sep="}, strings.ToLower(name))
}

// A lineReader cuts a stream at LF, CRLF or CR. It never waits for more than
// the line that it returns, so a batch can be fed through a pipe.
type lineReader struct {
	in      *bufio.Reader
	line    []byte
	afterCR bool
	err     error
}

func newLineReader(r io.Reader) (lines *lineReader, notes []string) {
	in := bufio.NewReader(r)
	if _, err := in.Peek(2); err != nil && !errors.Is(err, io.EOF) {
		return &lineReader{err: err}, nil
	}
	start, _ := in.Peek(in.Buffered())
	enc, name := wideEncoding(start)
	if enc != nil {
		in = bufio.NewReader(enc.NewDecoder().Reader(in))
	}
	return &lineReader{in: in}, encodingNotes(name)
}

// next returns the next line, cut short just past [MaxText].
func (r *lineReader) next() ([]byte, error) {
	r.line = r.line[:0]
	for r.err == nil {
		if _, r.err = r.in.Peek(1); r.err != nil {
			break
		}
		chunk, _ := r.in.Peek(r.in.Buffered())
		end := bytes.IndexAny(chunk, "\r\n")
		if end < 0 {
			r.keep(chunk, len(chunk))
			r.afterCR = false
			continue
		}
		restOfCRLF := r.afterCR && chunk[0] == '\n'
		r.afterCR = chunk[end] == '\r'
		r.keep(chunk[:end], end+1)
		if !restOfCRLF {
			return r.line, nil
		}
	}
	if len(r.line) > 0 && errors.Is(r.err, io.EOF) {
		return r.line, nil
	}
	return nil, r.err
}

// keep adds text to the line and passes over the buffered bytes that held it.
func (r *lineReader) keep(text []byte, used int) {
	r.line = append(r.line, text[:min(len(text), MaxText+1-len(r.line))]...)
	_, r.err = r.in.Discard(used)
}
