package picture

import (
	"slices"

	"github.com/slidegraph/slidegraph/internal/picture/scene"
	"github.com/slidegraph/slidegraph/puzzle"
)

// A painter draws the boards of one puzzle, each piece always in one colour.
type painter struct {
	puzzle *puzzle.Puzzle
	theme  *theme
	named  map[string]scene.Color // by label: the pieces that the goal names
	others map[string]scene.Color // by kind
	twins  map[string]bool        // kinds of block that several labels share
	sparse bool                   // so much is empty that cells need marks to be counted by
	target *puzzle.Piece          // where the goal puts the one block that it names, if so
}

// labelling says which pieces show their labels.
type labelling bool

const (
	allLabels labelling = true
	// A state does not know which of two interchangeable blocks is which.
	stateLabels labelling = false
)

func newPainter(pz *puzzle.Puzzle, t *theme) *painter {
	p := &painter{puzzle: pz, theme: t, named: map[string]scene.Color{}, others: map[string]scene.Color{}, twins: map[string]bool{}}
	pattern, _ := pz.Pattern()
	goal := pz.Rules().Pieces(pattern)
	p.colorNamed(goal)
	if len(goal) == 1 && pz.Rules() != puzzle.Tiles {
		p.target = &goal[0]
	}
	empty := 0
	for _, label := range pz.Board().All() {
		if label == puzzle.Empty {
			empty++
		}
	}
	p.sparse = empty > 3 && 3*empty > pz.Board().Rows()*pz.Board().Cols()
	firstLabels := map[string]string{} // by kind
	for _, piece := range pz.Rules().Pieces(pz.Board()) {
		kind := pz.Kind(piece)
		first, seen := firstLabels[kind]
		if !seen {
			firstLabels[kind] = piece.Label
		}
		switch _, named := p.named[piece.Label]; {
		case named:
		case seen:
			// Cars in one lane never pass each other, so they keep their labels.
			if pz.Rules() == puzzle.Blocks && piece.Label != first {
				p.twins[kind] = true
			}
		case piece.Label == puzzle.Soldier, pz.Rules() == puzzle.Tiles && len(goal) > 0:
			p.others[kind] = t.plain
		default:
			p.others[kind] = t.pieces[len(p.others)%len(t.pieces)]
		}
	}
	return p
}

// colorNamed gives a few named pieces a strong colour each. Many, as on a
// numbered board, go by their row in the goal, so that order shows as stripes.
func (p *painter) colorNamed(goal []puzzle.Piece) {
	var labels []string
	for _, piece := range goal {
		if piece.Label != puzzle.Soldier {
			labels = append(labels, piece.Label)
		}
	}
	slices.Sort(labels)
	labels = slices.Compact(labels)
	for _, piece := range goal {
		switch {
		case piece.Label == puzzle.Soldier:
			p.named[piece.Label] = p.theme.plain
		case len(labels) <= len(p.theme.named):
			p.named[piece.Label] = p.theme.named[slices.Index(labels, piece.Label)]
		default:
			p.named[piece.Label] = p.theme.pieces[piece.Cells[0].Row%len(p.theme.pieces)]
		}
	}
}

func (p *painter) color(piece puzzle.Piece) scene.Color {
	if color, ok := p.named[piece.Label]; ok {
		return color
	}
	return p.others[p.puzzle.Kind(piece)]
}

func (p *painter) targetColor() scene.Color {
	return p.theme.tray.Mix(p.color(*p.target), p.theme.wash)
}

// text returns a piece's label, which may be empty.
func (p *painter) text(piece puzzle.Piece, size float64, labels labelling) scene.Text {
	if piece.Label == puzzle.Soldier || labels == stateLabels && p.twins[p.puzzle.Kind(piece)] {
		return scene.Text{}
	}
	return scene.Text{String: piece.Label, Anchor: scene.Middle, Size: size, Bold: true, Color: p.theme.on(p.color(piece))}
}

// table returns a board as the cells of a card.
func (p *painter) table(b puzzle.Board, side float64, labels labelling) [][]scene.Cell {
	rows := make([][]scene.Cell, b.Rows())
	for c, label := range b.All() {
		cell := scene.Cell{Fill: p.theme.tray}
		if label == puzzle.Wall {
			cell.Fill = p.theme.wall
		}
		rows[c.Row] = append(rows[c.Row], cell)
	}
	for _, piece := range p.puzzle.Rules().Pieces(b) {
		for _, c := range piece.Cells {
			cell := &rows[c.Row][c.Col]
			cell.Fill = p.color(piece)
			for i, d := range clockwise() {
				if !slices.Contains(piece.Cells, puzzle.Cell{Row: c.Row + d.Row, Col: c.Col + d.Col}) {
					cell.Sides += "TRBL"[i : i+1]
				}
			}
		}
		first := piece.Cells[0]
		rows[first.Row][first.Col].Label = p.text(piece, 0.58*side, labels).Fitted(0.75*side, side/8)
	}
	return rows
}
