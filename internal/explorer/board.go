package explorer

import (
	"slices"

	"github.com/slidegraph/slidegraph/internal/picture"
	"github.com/slidegraph/slidegraph/puzzle"
)

// A Board is what a page needs to draw a puzzle's boards. web/src/data/manifest.ts
// describes its fields.
type Board struct {
	Rules  puzzle.Rules `json:"rules"`
	Rows   int          `json:"rows"`
	Cols   int          `json:"cols"`
	Walls  []int        `json:"walls"`
	Pieces []piece      `json:"pieces"`
}

type piece struct {
	Label string             `json:"label"`
	Kind  int                `json:"kind"`
	Shape [][2]int           `json:"shape"`
	Start int                `json:"start"`
	Homes []int              `json:"homes"`
	Light picture.PieceColor `json:"light"`
	Dark  picture.PieceColor `json:"dark"`
}

// Describe returns a puzzle's board for a page. It builds no graph.
func Describe(p *puzzle.Puzzle) Board {
	start := p.Board()
	b := Board{Rules: p.Rules(), Rows: start.Rows(), Cols: start.Cols(), Walls: []int{}, Pieces: piecesOf(p)}
	for c, label := range start.All() {
		if label == puzzle.Wall {
			b.Walls = append(b.Walls, cellNumber(start, c))
		}
	}
	return b
}

func piecesOf(p *puzzle.Puzzle) []piece {
	pattern, _ := p.Pattern()
	wanted := p.Rules().Pieces(pattern)
	light, dark := picture.PieceColors(p, false), picture.PieceColors(p, true)
	var kinds []string
	pieces := []piece{}
	for i, own := range p.Rules().Pieces(p.Board()) {
		if !slices.Contains(kinds, p.Kind(own)) {
			kinds = append(kinds, p.Kind(own))
		}
		first := own.Cells[0]
		next := piece{
			Label: own.Label, Kind: slices.Index(kinds, p.Kind(own)),
			Start: cellNumber(p.Board(), first), Homes: []int{},
			Light: light[i], Dark: dark[i],
		}
		for _, c := range own.Cells {
			next.Shape = append(next.Shape, [2]int{c.Row - first.Row, c.Col - first.Col})
		}
		for _, home := range wanted {
			if home.Label == own.Label {
				next.Homes = append(next.Homes, cellNumber(pattern, home.Cells[0]))
			}
		}
		pieces = append(pieces, next)
	}
	return pieces
}

// cellNumber counts cells in reading order. It is less than 256.
func cellNumber(b puzzle.Board, c puzzle.Cell) int { return c.Row*b.Cols() + c.Col }
