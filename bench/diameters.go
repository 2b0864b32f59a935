package main

import (
	"fmt"
	"strconv"
)

// graphLibrary is networkit or igraph at work on our export of a board's graph.
func (l *lab) graphLibrary(task string, repeats int, board, scope string, states int) (program, error) {
	python := l.peer("networkit/bin/python")
	if python == "" {
		return program{}, nil
	}
	edges := l.path(fmt.Sprintf("edges-%d.csv", states))
	return program{runs: 1, selfTimed: true, argv: []string{python, "bench/peers/graphs.py",
			task, strconv.Itoa(repeats), edges, strconv.Itoa(states), fmt.Sprint(l.cap.Seconds())}},
		l.command(l.path("slidegraph"), "export", "--scope", scope, "-o", edges, board)
}

func diameters(l *lab) error {
	for _, c := range []struct {
		work, board, want string
		states, repeats   int
	}{
		{"Diameter of Klotski's 25,955 states, in process", klotski, "145", 25_955, 20},
		{"Diameter of Rush Hour's 278,666 states, in process", rushMedium, "61", 278_666, 4},
	} {
		peer, err := l.graphLibrary("diameter", c.repeats, c.board, "reachable", c.states)
		if err != nil {
			return err
		}
		ours := inProcess(l.path("library"), "diameter", 1, c.repeats, c.board)
		if err := l.race(race{work: c.work, want: c.want, ours: ours, peerName: "networkit", peer: peer, speed: 1}); err != nil {
			return err
		}
	}
	return nil
}

func diameterOfEight(l *lab) error {
	peer, err := l.graphLibrary("diameter", 1, eight, "reachable", eightStates)
	if err != nil {
		return err
	}
	return l.race(race{work: "Diameter and radius of the 8-puzzle, in process", want: "31,30", speed: 1000,
		ours: inProcess(l.path("library"), "extremes", 1, 5, eight), peerName: "networkit", peer: peer, peerWant: "31"})
}

func placements(l *lab) error {
	peer, err := l.graphLibrary("components", 10, klotski, "all", 65_880)
	if err != nil {
		return err
	}
	return l.race(race{work: "Klotski's 65,880 placements, components and diameter, in process", want: "898,145", speed: 5,
		ours: inProcess(l.path("library"), "placements", 1, 10, klotski), peerName: "networkit", peer: peer})
}
