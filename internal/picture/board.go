package picture

import (
	"github.com/slidegraph/slidegraph/internal/picture/layout"
	"github.com/slidegraph/slidegraph/internal/picture/scene"
	"github.com/slidegraph/slidegraph/puzzle"
)

// Shares of a cell's side.
const (
	inset  = 0.055 // from a piece to its cells' border, and from there to the tray's
	corner = 0.17
)

// A grid places a board's cells on the page.
type grid struct {
	origin scene.Point
	side   float64
}

// size returns that of a tray whose cells have this side.
func (p *painter) size(side float64) layout.Size {
	b := p.puzzle.Board()
	return layout.Size{W: (float64(b.Cols()) + 2*inset) * side, H: (float64(b.Rows()) + 2*inset) * side}
}

func (p *painter) gridIn(tray scene.Box) grid {
	side := tray.W / p.size(1).W
	return grid{tray.Grown(-inset * side).Min(), side}
}

func (g grid) box(c puzzle.Cell) scene.Box {
	return scene.Box{X: g.origin.X + float64(c.Col)*g.side, Y: g.origin.Y + float64(c.Row)*g.side, W: g.side, H: g.side}
}

func (g grid) span(cells []puzzle.Cell) scene.Box {
	box := g.box(cells[0])
	for _, c := range cells {
		box = box.Union(g.box(c))
	}
	return box
}

// heart returns where a piece's label goes, and the room that it has there.
func (g grid) heart(cells []puzzle.Cell) scene.Box {
	span := g.span(cells)
	if isRectangle(cells) {
		return span
	}
	at := g.box(cells[0]).Center()
	for _, c := range cells {
		if q := g.box(c).Center(); q.Minus(span.Center()).Length() < at.Minus(span.Center()).Length()-1e-6 {
			at = q
		}
	}
	return scene.Around(at, g.side, g.side)
}

// board draws a position in a tray, whose shape is that of [painter.size].
func (p *painter) board(b puzzle.Board, tray scene.Box, labels labelling) []scene.Shape {
	shapes, g := p.tray(b, tray), p.gridIn(tray)
	for _, piece := range p.puzzle.Rules().Pieces(b) {
		shapes = append(shapes, p.piece(piece, g, labels)...)
	}
	return shapes
}

// framed is board with an outline, for one that stands on no card.
func (p *painter) framed(b puzzle.Board, tray scene.Box, labels labelling) []scene.Shape {
	return append([]scene.Shape{p.frame(tray)}, p.board(b, tray, labels)...)
}

func (p *painter) frame(tray scene.Box) scene.Shape {
	side := p.gridIn(tray).side
	rim := 0.07 * side
	return scene.Rect{Box: tray.Grown(rim), Radius: (corner+inset)*side + rim, Fill: p.theme.tint(p.theme.muted, 0.7)}
}

// tray draws all that never moves.
func (p *painter) tray(b puzzle.Board, tray scene.Box) []scene.Shape {
	g := p.gridIn(tray)
	shapes := []scene.Shape{scene.Rect{Box: tray, Radius: (corner + inset) * g.side, Fill: p.theme.tray}}
	if p.target != nil {
		shapes = append(shapes, silhouette(p.target.Cells, g, 0, p.targetColor()))
	}
	for c, label := range b.All() {
		switch label {
		case puzzle.Wall:
			shapes = append(shapes, p.wall(g.box(c))...)
		case puzzle.Empty:
			if p.sparse {
				shapes = append(shapes, scene.Disc(g.box(c).Center(), 0.06*g.side, p.theme.rule))
			}
		case puzzle.Any:
			shapes = append(shapes, scene.Text{
				String: label, At: g.box(c).Center(), Anchor: scene.Middle, Size: 0.55 * g.side, Color: p.theme.tint(p.theme.muted, 0.6),
			})
		}
	}
	return shapes
}

// wall draws three courses of bricks.
func (p *painter) wall(box scene.Box) []scene.Shape {
	at := func(x, y float64) scene.Point { return box.Min().Plus(scene.Pt(x/4, y/3).Times(box.W)) }
	mortar, pen := p.theme.wall.Mix(p.theme.tray, 0.55), 0.045*box.W
	return []scene.Shape{
		scene.Rect{Box: box, Fill: p.theme.wall},
		scene.Line{Points: []scene.Point{at(2, 0.1), at(2, 1), at(0.1, 1), at(1, 1), at(1, 2), at(0.1, 2), at(2, 2), at(2, 2.9)}, Color: mortar, Pen: pen},
		scene.Line{Points: []scene.Point{at(2, 1), at(3.9, 1), at(3, 1), at(3, 2), at(3.9, 2), at(2, 2)}, Color: mortar, Pen: pen},
	}
}

func (p *painter) piece(piece puzzle.Piece, g grid, labels labelling) []scene.Shape {
	room, size := g.heart(piece.Cells), 0.62*g.side
	var shapes []scene.Shape
	if p.puzzle.Rules() == puzzle.Rails {
		var at scene.Point
		shapes, at = p.vehicle(piece, g)
		room, size = scene.Around(at, 0.8*g.side, 0.8*g.side), 0.5*g.side
	} else {
		shapes = []scene.Shape{silhouette(piece.Cells, g, inset*g.side, p.color(piece))}
		if span := g.span(piece.Cells); isRectangle(piece.Cells) && min(span.W, span.H) > 1.5*g.side {
			size *= 1.4
		}
	}
	for _, line := range setLabel(p.text(piece, size, labels), room.Grown(-0.11*g.side)) {
		shapes = append(shapes, line)
	}
	return shapes
}
