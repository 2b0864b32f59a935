package main

import (
	"fmt"
	"slices"
	"strings"
)

// plainShare is how many of Korf's boards the plain search gets: all would take minutes.
const plainShare = 10

func korf(l *lab) error {
	table, err := l.reference("korf100.tsv")
	if err != nil {
		return err
	}
	if len(table) < plainShare {
		l.report.races = append(l.report.races, []string{"Korf's 100: korf100.tsv not found"})
		return nil
	}
	first := func(count int, work, peerName, peer string) race {
		var boards, answers []string
		for _, row := range table[:count] {
			boards, answers = append(boards, fifteen(row[0])), append(answers, row[1])
		}
		input := strings.Join(boards, "\n")
		ours := l.slidegraph(2, "solve", "--batch", "--goal", "blank-first")
		ours.stdin = input + "\n"
		return race{work: work, want: strings.Join(answers, ","), ours: ours,
			peerName: peerName, peer: inProcess(peer, "korf", 1, 1, input)}
	}
	all := first(len(table), "Korf's 100, tables included", "slidy", l.peer("bin/slidy"))
	all.speed, all.memory = 2, 256*mb
	if all.peer.found() {
		return l.race(all)
	}
	return l.race(all, first(plainShare, fmt.Sprintf("Korf's first %d, tables included", plainShare), "plain IDA*", l.path("baseline")))
}

// fifteen turns sixteen numbers, with 0 for the blank, into a canonical board.
func fifteen(numbers string) string {
	cells := strings.Fields(numbers)
	if blank := slices.Index(cells, "0"); blank >= 0 {
		cells[blank] = "."
	}
	var rows []string
	for row := range slices.Chunk(cells, 4) {
		rows = append(rows, strings.Join(row, ","))
	}
	return strings.Join(rows, "/")
}
