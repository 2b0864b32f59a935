package notation

import (
	"slices"

	"github.com/slidegraph/slidegraph/internal/hint"
	"github.com/slidegraph/slidegraph/puzzle"
)

// The tray format is Berkeley's sliding blocks: "ROWS COLUMNS", and then a line
// "top left bottom right" for each block. Its goal is a file of such lines.

func traySignature(written []span) (alike, sure bool) {
	if len(written) < 2 || !isSizeLine(written[0]) {
		return false, false
	}
	declared, _ := sizeIn(written[0])
	const sample = 20
	body, sound := written[1:min(len(written), sample)], 0
	for _, line := range body {
		if b, err := readBlock(line); err == nil && b.first.Row+b.size.rows <= declared.rows && b.first.Col+b.size.cols <= declared.cols {
			sound++
		}
	}
	couldBeRows := declared.cols == 4 && len(written)-1 == declared.rows || declared.cells() == 4
	return 2*sound > len(body) || sound > 0 && !couldBeRows, sound == len(body) && !couldBeRows
}

func (s settings) readTray(written []span) (reading, error) {
	declared, err := openingSize(written, "the first line must be the tray's rows and columns, as in 5 4")
	if err != nil {
		return reading{}, err
	}
	g, err := trayCells(written[1:], declared, puzzle.Empty)
	if err != nil {
		return reading{}, err
	}
	if g.find(puzzle.Empty) == nil {
		return reading{}, errorf("the blocks fill the whole tray, so none can move")
	}
	d := draft{cells: g, terms: puzzle.Options{Rules: puzzle.Blocks, Metric: puzzle.PieceMetric}}
	d.readShapes = func(_ writtenGoal, written []span) (grid, error) { return trayGoal(written, declared) }
	read, err := s.assemble(d)
	if read.hasGoal() && !s.goal.given() {
		read.warn(errorf("a tray holds no goal, so the square was taken to go to the bottom centre, as in Klotski").try(hint.Try(hint.GoalFile, "")))
	}
	return read, err
}

// trayGoal reads a list of blocks, which may open with the tray's size. For a pattern it returns nil.
func trayGoal(written []span, tray size) (grid, error) {
	if head, _ := sizeIn(written[0]); head == tray {
		return trayCells(written[1:], tray, puzzle.Any)
	}
	if n := len(numbersIn(written[0])); n == 4 || n > 1 && n != tray.cols && n != tray.cells() {
		return trayCells(written, tray, puzzle.Any)
	}
	return nil, nil
}

func trayCells(written []span, tray size, filler string) (grid, error) {
	var blocks []block
	for i, line := range written {
		b, err := readBlock(line)
		if err != nil {
			return nil, err
		}
		b.label = nthLabel(i)
		blocks = append(blocks, b)
	}
	return gridOf(blocks, tray, filler, "block")
}

func readBlock(line span) (block, error) {
	corners := numbersIn(line)
	if len(corners) != 4 || slices.Min(corners) < 0 {
		return block{}, line.start().errorf("a block is four whole numbers from 0: its top row, left column, bottom row and right column")
	}
	top, left, bottom, right := corners[0], corners[1], corners[2], corners[3]
	if bottom < top || right < left {
		return block{}, line.start().errorf("this block ends before it starts; give its top row, left column, bottom row and right column")
	}
	return block{first: puzzle.Cell{Row: top, Col: left}, size: size{bottom - top + 1, right - left + 1}, place: line.start()}, nil
}
