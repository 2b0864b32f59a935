package engine

import "github.com/slidegraph/slidegraph/puzzle"

// Traits is the set of a puzzle's properties that a fast path may depend on.
// Each fast path names the traits that it serves and declines a puzzle with any
// other, so a new rule takes the general path until a fast one is taught it.
type Traits uint32

// The traits. A puzzle has one for its rules and one for its metric.
const (
	TileRules Traits = 1 << iota
	BlockRules
	RailRules

	StepMetric
	LineMetric
	PieceMetric
	PushMetric

	Walls
	SeveralBlanks
	RepeatedPieces // some pieces are interchangeable
	BigPieces      // some piece covers more than one cell
	PartialGoal    // there is no goal, or it leaves the place of some piece open
	Gates
	JoinedPieces
	ShapeGoal // the labels of the goal's pattern name no piece

	unknownTrait // rules or a metric that this list lacks; no fast path serves it
)

const (
	// OnePieceMetrics are those in which a move slides one piece. For single
	// cells with one blank they are all the same.
	OnePieceMetrics = StepMetric | LineMetric | PieceMetric

	// BasicTraits are those of any puzzle whose pieces are in one part, may go
	// wherever there is room, and move one at a time.
	BasicTraits = TileRules | BlockRules | RailRules | OnePieceMetrics | Walls | SeveralBlanks | RepeatedPieces | BigPieces | PartialGoal
)

var (
	rulesTraits  = map[puzzle.Rules]Traits{puzzle.Tiles: TileRules, puzzle.Blocks: BlockRules, puzzle.Rails: RailRules}
	metricTraits = map[puzzle.Metric]Traits{
		puzzle.StepMetric: StepMetric, puzzle.LineMetric: LineMetric, puzzle.PieceMetric: PieceMetric, puzzle.PushMetric: PushMetric,
	}
)

// Within reports whether every trait of t is among those served.
func (t Traits) Within(served Traits) bool { return t&^served == 0 }

// Has reports whether t holds any of the given traits.
func (t Traits) Has(some Traits) bool { return t&some != 0 }

// TraitsOf returns the traits of a puzzle, as [New] would find them.
func TraitsOf(p *puzzle.Puzzle) Traits {
	pieces := p.Rules().Pieces(p.Board())
	kinds := make(map[string]bool, len(pieces))
	for _, piece := range pieces {
		kinds[p.Kind(piece)] = true
	}
	return traitsOf(p, pieces, len(kinds))
}

// Traits returns the traits of the space. Those of a merged space may include
// [RepeatedPieces] where its puzzle's do not.
func (s *Space) Traits() Traits { return s.traits }

func traitsOf(p *puzzle.Puzzle, pieces []puzzle.Piece, kinds int) Traits {
	t := rulesTraits[p.Rules()] | metricTraits[p.Metric()]
	note := func(trait Traits, present bool) {
		if present {
			t |= trait
		}
	}
	note(unknownTrait, rulesTraits[p.Rules()] == 0 || metricTraits[p.Metric()] == 0)
	opts := p.Options()
	note(Gates, len(opts.Gates) > 0)
	note(JoinedPieces, len(opts.Joined) > 0)
	note(ShapeGoal, opts.Goal.ByShape())
	blanks := 0
	for _, label := range p.Board().All() {
		note(Walls, label == puzzle.Wall)
		if label == puzzle.Empty {
			blanks++
		}
	}
	note(SeveralBlanks, blanks > 1)
	for _, piece := range pieces {
		note(BigPieces, len(piece.Cells) > 1)
	}
	note(RepeatedPieces, kinds < len(pieces))
	pattern, _ := p.Pattern()
	note(PartialGoal, len(p.Rules().Pieces(pattern)) < len(pieces))
	return t
}
