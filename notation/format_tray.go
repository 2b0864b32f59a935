package notation

import (
	"slices"

	"github.com/slidegraph/slidegraph/internal/hint"
	"github.com/slidegraph/slidegraph/puzzle"
)

// The tray format is Berkeley's sliding blocks: "ROWS COLUMNS", and then a line
// "top left bottom right" for each block. Its goal is a file of such lines.

func traySignature(written []span) likeness {
	declared, ok := sizeIn(written[0])
	if !ok || len(written) < 2 {
		return unlike
	}
	const sample = 20
	body, sound := written[1:min(len(written), sample)], 0
	for _, line := range body {
		if b, err := readBlock(line); err == nil && b.first.Row+b.size.rows <= declared.rows && b.first.Col+b.size.cols <= declared.cols {
			sound++
		}
	}
	couldBeRows := declared.cols == 4 && len(written)-1 == declared.rows || declared.cells() == 4
	return likenessOf(2*sound > len(body) || sound > 0 && !couldBeRows, sound == len(body) && !couldBeRows)
}

func (s settings) readTray(lines []span) (reading, error) {
	written := dropWhite(lines)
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
	if goal := dropWhite(s.goal.pattern); isBlockList(goal, declared) {
		if head, _ := sizeIn(goal[0]); head == declared {
			goal = goal[1:]
		}
		cells, err := trayCells(goal, declared, puzzle.Any)
		if s.goal, err = shapesGoal(cells, s.goal.option, err); err != nil {
			return reading{}, err
		}
	}
	read, err := s.assemble(draft{cells: g, terms: puzzle.Options{Rules: puzzle.Blocks, Metric: puzzle.PieceMetric}})
	if read.hasGoal() && !s.goal.given() {
		read.warn(errorf("a tray holds no goal, so the square was taken to go to the bottom centre, as in Klotski").try(hint.Try(hint.GoalFile, "")))
	}
	return read, err
}

// isBlockList tells a tray's own goal, which opens with four numbers or the tray's size, from a pattern.
func isBlockList(written []span, tray size) bool {
	if len(written) == 0 {
		return false
	}
	head, _ := sizeIn(written[0])
	numbers := len(numbersIn(written[0]))
	return head == tray || numbers == 4 || numbers > 1 && numbers != tray.cols && numbers != tray.cells()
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
