package stategraph

import (
	"context"
	"math/big"

	"github.com/slidegraph/slidegraph/internal/engine"
	"github.com/slidegraph/slidegraph/internal/limit"
	"github.com/slidegraph/slidegraph/internal/spell"
	"github.com/slidegraph/slidegraph/puzzle"
)

// allByDefault is the most placements for which the default scope is All.
const allByDefault = 1_000_000

// The least memory that a state takes, for refusing at once what cannot fit.
const (
	storedStateBytes = 40
	sweptStateBytes  = 8
)

func chooseScope(ctx context.Context, p *puzzle.Puzzle, space *engine.Space, wanted Scope) (Scope, error) {
	if wanted != "" {
		return wanted, nil
	}
	if p.Rules() == puzzle.Rails {
		return Reachable, nil
	}
	count, exact, err := space.Placements(ctx, allByDefault)
	if exact && count.Cmp(big.NewInt(allByDefault)) <= 0 {
		return All, err
	}
	return Reachable, err
}

// forecast returns how many states there are at least, as far as counting shows
// it. It fails at once if they cannot fit.
func forecast(ctx context.Context, space *engine.Space, scope Scope, bytesPerState int64) (int, error) {
	room := limit.Memory(ctx) / bytesPerState
	size, exact := space.KnownComponent(), true
	advice := "solve and draw --view path need no whole graph, and draw --view layers --depth N shows its first layers"
	if scope == All {
		component := size
		var err error
		if size, exact, err = space.Placements(ctx, room); err != nil {
			return 0, err
		}
		if component == nil {
			advice = "try --scope reachable"
		}
	}
	if size == nil {
		return 0, nil
	}
	if size.Cmp(big.NewInt(room)) <= 0 {
		return int(size.Int64()), nil
	}
	amount := spellCount(size)
	if !exact {
		amount = "at least " + amount
	}
	return 0, limit.Errorf("this graph has %s states, too many for --max-memory %s; %s", amount, limit.Bytes(limit.Memory(ctx)), advice)
}

// spellCount groups digits by three, or rounds a number that is too long to read.
func spellCount(n *big.Int) string {
	digits := n.String()
	if len(digits) > 30 {
		return "about " + new(big.Float).SetInt(n).Text('e', 2)
	}
	return spell.Digits(digits)
}
