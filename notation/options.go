package notation

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/slidegraph/slidegraph/internal/hint"
	"github.com/slidegraph/slidegraph/puzzle"
)

// Options are the values of the command's flags, as typed. An empty one means
// what is usual for the board.
type Options struct {
	Goal   string // swap:A,B, ordered, blank-first, snail, or a pattern
	Rules  string // tiles, blocks or rails
	Metric string // step, line or piece
	Size   string // ROWSxCOLS
}

// Check reports a value that is wrong whatever the board, so that a batch can
// be refused before its first line. [Parse] checks the same.
func (o Options) Check() error {
	_, err := o.read()
	return err
}

// settings are Options once read.
type settings struct {
	puzzle.Options
	given Options
	size  size
	goal  writtenGoal
}

func (o Options) read() (s settings, err error) {
	s.given = o
	if s.Rules, err = choice(o.Rules, puzzle.Tiles, puzzle.Blocks, puzzle.Rails); err != nil {
		return s, inOption(rulesOption, err)
	}
	if s.Metric, err = choice(o.Metric, puzzle.StepMetric, puzzle.LineMetric, puzzle.PieceMetric); err != nil {
		return s, inOption(metricOption, err)
	}
	if s.size, err = readSize(o.Size); err != nil {
		return s, inOption(sizeOption, err)
	}
	if s.goal, err = readGoalFlag(o.Goal); err != nil {
		return s, inOption(goalOption, err)
	}
	return s, nil
}

func keyword(text string) string { return strings.ToLower(strings.TrimSpace(strings.Map(fold, text))) }

func choice[T ~string](text string, values ...T) (T, error) {
	if value := T(keyword(text)); value == "" || slices.Contains(values, value) {
		return value, nil
	}
	names := each(values, func(value T) string { return string(value) })
	last := len(names) - 1
	return "", errorf("unknown value %s; choose %s or %s", quote(text), strings.Join(names[:last], ", "), names[last])
}

// A size is rows by columns. The zero size is one that nobody gave.
type size struct{ rows, cols int }

func (s size) String() string { return fmt.Sprintf("%dx%d", s.rows, s.cols) }
func (s size) cells() int     { return s.rows * s.cols }
func (s size) given() bool    { return s != size{} }

func sizeOf(b puzzle.Board) size { return size{b.Rows(), b.Cols()} }

// sizeHints offers each size that the text could have.
func sizeHints(sizes ...size) []hint.Hint {
	return each(sizes, func(s size) hint.Hint { return hint.Try(hint.Size, s.String()) })
}

func (s size) checkLimit() error {
	if s.rows > puzzle.MaxSide || s.cols > puzzle.MaxSide {
		return boardTooLarge("%v cells", s)
	}
	return nil
}

func readSize(text string) (size, error) {
	if text == "" {
		return size{}, nil
	}
	sides := positives(keyword(text))
	if len(sides) != 2 {
		return size{}, errorf("%s is not a size; write ROWSxCOLS, as in 2x3", quote(text))
	}
	s := size{sides[0], sides[1]}
	return s, s.checkLimit()
}

// positives reads the sides in text such as "3", "2 3" or "2x3". It returns nil
// if the text holds anything else.
func positives(text string) []int {
	const between = white + "xX×*,;"
	if strings.Trim(text, "xX×*") != text {
		return nil
	}
	var sides []int
	for field := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(between, r) }) {
		n, err := strconv.Atoi(field)
		if err != nil || n < 1 || !isNumber(field) {
			return nil
		}
		sides = append(sides, n)
	}
	return sides
}
