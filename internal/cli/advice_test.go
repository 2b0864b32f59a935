package cli

import (
	"errors"
	"fmt"
	"testing"

	"github.com/slidegraph/slidegraph/internal/hint"
)

func TestHintsBecomeFlags(t *testing.T) {
	s := quietSession()
	s.command = statsCommand()
	inner := hint.With(errors.New("too large"), hint.More(hint.Memory), hint.Try(hint.Goal, "A? ??").If("only A matters"))
	err := hint.With(fmt.Errorf("line 2: %w", inner), hint.More(hint.Memory), hint.Try(hint.Solve, ""), hint.Try(hint.Depth, ""))
	const want = "line 2: too large; try a larger --max-memory, --goal 'A? ??' if only A matters, solve or draw --depth N"
	if got := s.explain(err); got != want {
		t.Errorf("got %q\nwant %q", got, want)
	}
}

func TestEveryOptionIsWorded(t *testing.T) {
	for option := hint.From; option <= hint.SomeBoards; option++ {
		if optionFlags[option] == "" && optionCommands[option] == "" {
			t.Errorf("option %d has no flag", option)
		}
	}
}
