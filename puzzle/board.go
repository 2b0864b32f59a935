package puzzle

import (
	"fmt"
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Labels with a meaning of their own.
const (
	Empty   = "."
	Wall    = "#"
	Soldier = "*" // always a piece of one cell
	Any     = "?" // in a goal pattern: anything
)

const (
	// MaxSide is the greatest number of rows, and of columns.
	MaxSide = 16
	// MaxLabel is the greatest number of characters in a label.
	MaxLabel = 32
)

// A Cell is a place on a board, counted from 0.
type Cell struct{ Row, Col int }

// String returns "row,column".
func (c Cell) String() string { return fmt.Sprintf("%d,%d", c.Row, c.Col) }

func (c Cell) plus(d Cell) Cell  { return Cell{c.Row + d.Row, c.Col + d.Col} }
func (c Cell) minus(d Cell) Cell { return Cell{c.Row - d.Row, c.Col - d.Col} }

// distance is the rows plus the columns between two cells.
func (c Cell) distance(d Cell) int {
	return max(c.Row-d.Row, d.Row-c.Row) + max(c.Col-d.Col, d.Col-c.Col)
}

// A Board is an immutable rectangle of labels. The zero Board has no cells.
type Board struct {
	cols   int
	labels []string
}

// NewBoard returns the board with the given rows of labels. A label is up to
// [MaxLabel] visible characters, none of them a slash or a comma.
func NewBoard(rows [][]string) (Board, error) {
	if len(rows) == 0 || len(rows[0]) == 0 {
		return Board{}, invalid("the board has no cells")
	}
	cols := len(rows[0])
	if len(rows) > MaxSide || cols > MaxSide {
		return Board{}, invalid("the board is %dx%d; the limit is %dx%d", len(rows), cols, MaxSide, MaxSide)
	}
	for r, row := range rows {
		if len(row) != cols {
			return Board{}, invalid("row %d has %d cells, but row 1 has %d", r+1, len(row), cols).at(Cell{r, 0})
		}
		for c, label := range row {
			if err := checkLabel(label); err != nil {
				return Board{}, err.at(Cell{r, c})
			}
		}
	}
	return Board{cols, slices.Concat(rows...)}, nil
}

func checkLabel(label string) *InvalidError {
	switch n := utf8.RuneCountInString(label); {
	case n == 0:
		return invalid("a cell has no label; write %s for an empty cell", Empty)
	case n > MaxLabel:
		return invalid("a label has %d characters; the limit is %d", n, MaxLabel)
	}
	for _, r := range label {
		if r == '/' || r == ',' || r == utf8.RuneError || unicode.IsSpace(r) || !unicode.IsGraphic(r) {
			return invalid("a label cannot hold the character %+q", r)
		}
	}
	return nil
}

// Rows returns the board's height.
func (b Board) Rows() int {
	if b.cols == 0 {
		return 0
	}
	return len(b.labels) / b.cols
}

// Cols returns the board's width.
func (b Board) Cols() int { return b.cols }

// At returns the label in a cell. Everything off the board is [Wall].
func (b Board) At(c Cell) string {
	if !b.contains(c) {
		return Wall
	}
	return b.labels[b.index(c)]
}

// All yields each cell and its label in reading order.
func (b Board) All() iter.Seq2[Cell, string] {
	return func(yield func(Cell, string) bool) {
		for i, label := range b.labels {
			if !yield(Cell{i / b.cols, i % b.cols}, label) {
				return
			}
		}
	}
}

// Equal reports whether two boards have the same size and labels.
func (b Board) Equal(other Board) bool {
	return b.cols == other.cols && slices.Equal(b.labels, other.labels)
}

// String returns the canonical form: rows joined by "/", with commas between
// the cells if any label is longer than one character. One row ends in "/".
func (b Board) String() string {
	separator := ""
	if slices.ContainsFunc(b.labels, func(l string) bool { return utf8.RuneCountInString(l) > 1 }) {
		separator = ","
	}
	var text strings.Builder
	for i, label := range b.labels {
		switch {
		case i%b.cols != 0:
			text.WriteString(separator)
		case i > 0:
			text.WriteByte('/')
		}
		text.WriteString(label)
	}
	if b.Rows() == 1 {
		text.WriteByte('/')
	}
	return text.String()
}

func (b Board) contains(c Cell) bool {
	return c.Row >= 0 && c.Col >= 0 && c.Col < b.cols && c.Row < b.Rows()
}

func (b Board) index(c Cell) int { return c.Row*b.cols + c.Col }

func (b Board) clone() Board { return Board{b.cols, slices.Clone(b.labels)} }

func (b Board) set(c Cell, label string) { b.labels[b.index(c)] = label }

// Find returns the cells that hold a label, in reading order.
func (b Board) Find(label string) []Cell {
	var cells []Cell
	for c, l := range b.All() {
		if l == label {
			cells = append(cells, c)
		}
	}
	return cells
}

// Labels returns the label of each cell, in reading order.
func (b Board) Labels() []string { return slices.Clone(b.labels) }

func isPiece(label string) bool { return label != Empty && label != Wall && label != Any }
