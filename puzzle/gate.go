package puzzle

import (
	"cmp"
	"slices"
	"strings"
)

// A Place is a label and a cell.
type Place struct {
	Label string
	At    Cell
}

// String returns "label@row,column".
func (p Place) String() string { return p.Label + "@" + p.At.String() }

func spellPlaces(places []Place) string {
	words := make([]string, len(places))
	for i, place := range places {
		words[i] = place.String()
	}
	return strings.Join(words, " ")
}

// A Gate is a cell that only a piece with its label may enter. A cell with
// several gates admits each of their labels.
type Gate = Place

// Admits reports whether the gates let a piece with this label cover a cell.
func (p *Puzzle) Admits(label string, c Cell) bool {
	gated := false
	for _, g := range p.gates {
		if g.At == c && g.Label == label {
			return true
		}
		gated = gated || g.At == c
	}
	return !gated
}

// sortedGates returns the gates in reading order, each once.
func sortedGates(gates []Gate) []Gate {
	return slices.Compact(slices.SortedFunc(slices.Values(gates), func(a, b Gate) int {
		return cmp.Or(a.At.Row-b.At.Row, a.At.Col-b.At.Col, cmp.Compare(a.Label, b.Label))
	}))
}

func (p *Puzzle) checkGates() error {
	b := p.board
	for _, g := range p.gates {
		switch there := b.At(g.At); {
		case !isPiece(g.Label) || !slices.Contains(b.labels, g.Label):
			return invalid("the gate at %v is for %q, but that piece is missing from the board", g.At, g.Label)
		case !b.contains(g.At):
			return invalid("the gate %v is off the %dx%d board; rows and columns count from 0", g, b.Rows(), b.Cols())
		case there == Wall:
			return invalid("the gate %v is on a wall; write %s for that cell", g, Empty).at(g.At)
		case there != Empty && !p.Admits(there, g.At):
			// It could leave and not come back, and every move must be reversible.
			return invalid("%s starts on the gate %v, which it may not enter", there, g).at(g.At)
		}
	}
	return nil
}
