package scene

import "sort"

// An Actor is shapes that move, or that show for part of an animation.
type Actor struct {
	Shapes []Shape
	// Stops, in order of time, say how far the shapes are displaced. They move
	// evenly from each to the next.
	Stops []Stop
	// It shows from Enter until Leave, in seconds; always, if both are 0.
	Enter, Leave float64
}

// A Stop is a displacement at a time.
type Stop struct {
	Seconds float64
	Shift   Point
}

// At returns the actor's displacement at a time, and whether it shows.
func (a Actor) At(seconds float64) (shift Point, shows bool) {
	shows = a.Leave == 0 || a.Enter <= seconds && seconds < a.Leave
	next := sort.Search(len(a.Stops), func(i int) bool { return a.Stops[i].Seconds > seconds })
	switch next {
	case 0:
		return Point{}, shows
	case len(a.Stops):
		return a.Stops[next-1].Shift, shows
	}
	from, to := a.Stops[next-1], a.Stops[next]
	return from.Shift.Mix(to.Shift, (seconds-from.Seconds)/(to.Seconds-from.Seconds)), shows
}
