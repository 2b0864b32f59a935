package notation

import (
	"errors"
	"fmt"

	"github.com/slidegraph/slidegraph/internal/hint"
	"github.com/slidegraph/slidegraph/puzzle"
)

// A draft is what a format makes of its text.
type draft struct {
	remarks
	cells  grid   // labelled as they are printed
	goal   []span // the lines of a goal that came with the board
	closed bool   // the text marks its own end

	noBlank *Error // what to add, should the board have no empty cell
}

// assemble joins a draft with its goal and the user's options.
func (s settings) assemble(d draft) (reading, error) {
	board, err := d.cells.board()
	if err != nil {
		return reading{}, err
	}
	goal := s.goal
	switch {
	case d.goal != nil && goal.given():
		d.notef("the goal given replaces the one on line %d", withoutBlank(d.goal)[0].start().line)
	case d.goal != nil:
		d.notef("read line %d as the goal", withoutBlank(d.goal)[0].start().line)
		if goal, err = readGoal(d.goal); err != nil {
			return reading{}, err
		}
	}
	var goalCells grid
	if s.Goal, goalCells, err = goal.on(board, &d.remarks); err != nil {
		return reading{}, inOption(goal.option, err)
	}
	p, err := puzzle.New(board, s.Options)
	if fault, ok := errors.AsType[*puzzle.InvalidError](err); ok && fault.InGoal {
		return reading{}, inOption(goal.option, goalCells.locate(err))
	}
	if err != nil {
		if d.noBlank != nil && find(board, puzzle.Empty) == nil {
			err = hint.With(fmt.Errorf("%w (%s)", err, d.noBlank.Reason), hint.All(d.noBlank)...)
		}
		return reading{}, d.cells.locate(err)
	}
	return reading{d.remarks, p, d.closed || d.cells.isContest()}, nil
}
