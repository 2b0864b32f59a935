package notation

import (
	"bufio"
	"cmp"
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
		s, optionErr := opts.read()
		var said remarks
		first, number := true, 0
		for line, err := range streamLines(r, &said) {
			if err = cmp.Or(optionErr, err); err != nil {
				yield(Entry{}, err)
				return
			}
			number++
			entry, isBoard := s.readEntry(line, number, first)
			if !isBoard {
				continue
			}
			entry.Notes, said, first = append(said.notes, entry.Notes...), remarks{}, false
			if !yield(entry, nil) {
				return
			}
		}
	}
}

func (s settings) readEntry(raw []byte, number int, first bool) (entry Entry, isBoard bool) {
	var said remarks
	lines, err := decodeLines(raw, number, &said)
	if err != nil {
		return Entry{Line: number, Err: err}, true
	}
	line := slices.Concat(lines...)
	if line.only(white + ",;") {
		return Entry{}, false
	}
	read, err := s.readLines([]span{line})
	switch {
	case read.hasGoal() || err == nil && line.has("/"):
	case isComment(line) || s.isCommentedOut(line) || isFence(line) || first && isHeader(line):
		return Entry{}, false
	case err != nil:
		return Entry{Line: number, Err: err}, true
	}
	read.prepend(said)
	return Entry{Line: number, Puzzle: read.puzzle, Notes: read.notes}, true
}

// isCommentedOut reports whether a line that is no puzzle starts with # as a
// comment does. A faulty board that starts with a wall must still earn its error.
func (s settings) isCommentedOut(line span) bool {
	if line = line.trim(); !line.startsWith("#") {
		return false
	}
	text := line.trimLeft("#")
	if !text.has("/") && (len(text) == 0 || text.startsWith(white)) && numbersInARow(text) < 3 {
		return true
	}
	read, _ := s.readLines([]span{text.trimLeft(white)})
	return read.hasGoal()
}

// isHeader reports whether a line names the columns of a table of boards.
func isHeader(line span) bool {
	name := strings.Trim(line.trim().split(white + ",;")[0].String(), `"`)
	return !line.has("/"+digits) && slices.Contains([]string{"board", "boards", "tiles", "puzzle", "state", "sep="}, strings.ToLower(name))
}

// streamLines cuts a stream at LF, CRLF or CR, and each line just past [MaxText].
// It waits for no more than the line that it yields, so a batch can be fed through a pipe.
func streamLines(r io.Reader, said *remarks) iter.Seq2[[]byte, error] {
	return func(yield func([]byte, error) bool) {
		in := bufio.NewReader(r)
		if _, err := in.Peek(2); err != nil && !errors.Is(err, io.EOF) {
			yield(nil, err)
			return
		}
		start, _ := in.Peek(in.Buffered())
		if enc := wideEncoding(start, said); enc != nil {
			in = bufio.NewReader(enc.NewDecoder().Reader(in))
		}
		var line []byte
		for afterCR := false; ; {
			b, err := in.ReadByte()
			switch {
			case errors.Is(err, io.EOF):
				yield(line, nil)
				return
			case err != nil:
				yield(nil, err)
				return
			case b == '\n' && afterCR:
			case b == '\n' || b == '\r':
				if !yield(line, nil) {
					return
				}
				line = line[:0]
			case len(line) <= MaxText:
				line = append(line, b)
			}
			afterCR = b == '\r'
		}
	}
}
