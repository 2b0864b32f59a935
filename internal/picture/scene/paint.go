package scene

import (
	"context"

	"github.com/slidegraph/slidegraph/internal/limit"
)

// Paint calls paint for each shape from the bottom up, the graph's among them,
// until the context ends. The background and the actors are left out.
func (s *Scene) Paint(ctx context.Context, paint func(Shape)) (err error) {
	count := 0
	add := func(shapes ...Shape) {
		for _, shape := range shapes {
			if count++; count%64 == 1 && err == nil {
				err = limit.Report(ctx, limit.Progress{Task: "painting"})
			}
			if err == nil {
				paint(shape)
			}
		}
	}
	add(s.Under...)
	for _, layer := range s.Layers() {
		if layer.Style.Halo > 0 {
			add(s.Halos(layer)...)
		}
		for _, i := range layer.Edges {
			add(s.Shapes(s.Edges[i])...)
		}
		for _, i := range layer.Nodes {
			n := s.Nodes[i]
			add(n.Shape(0, layer.Style.Color))
			if n.Card != nil {
				add(n.Card.Art...)
			}
		}
	}
	add(s.Over...)
	return err
}

// Halos returns the shapes that part a layer's edges and nodes from what lies below.
func (s *Scene) Halos(layer *Layer) (shapes []Shape) {
	for _, i := range layer.Edges {
		halo := s.Shapes(s.Edges[i])[0].(Line)
		halo.Color, halo.Pen = s.Background, layer.Style.Pen+2*layer.Style.Halo
		shapes = append(shapes, halo)
	}
	for _, i := range layer.Nodes {
		shapes = append(shapes, s.Nodes[i].Shape(layer.Style.Halo, s.Background))
	}
	return shapes
}
