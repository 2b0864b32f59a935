package main

import (
	"slices"
	"strings"
)

func korf(l *lab) error {
	table, err := l.reference("korf100.tsv")
	if err != nil {
		return err
	}
	if len(table) == 0 {
		l.report.races = append(l.report.races, []string{"Korf's 100: korf100.tsv not found"})
		return nil
	}
	var boards, answers []string
	for _, row := range table {
		boards, answers = append(boards, fifteen(row[0])), append(answers, row[1])
	}
	input := strings.Join(boards, "\n")
	ours := l.slidegraph(2, "solve", "--batch", "--goal", "blank-first")
	ours.stdin = input + "\n"
	return l.race(race{work: "Korf's 100, tables included", want: strings.Join(answers, ","), ours: ours,
		peerName: "slidy", peer: inProcess(l.peer("bin/slidy"), "korf", 1, 1, input), speed: 2, memory: 256 * mb})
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
