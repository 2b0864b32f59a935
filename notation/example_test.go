package notation_test

import (
	"errors"
	"fmt"
	"log"
	"strings"

	"github.com/slidegraph/slidegraph/notation"
)

func ExampleParse() {
	p, notes, err := notation.Parse([]byte("A*\nB**\n"), notation.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(p.Board(), p.Rules(), p.Metric(), p.Goal())
	fmt.Println(notes)
	// Output:
	// A*./B** tiles step swap:A,B
	// [row 1 is short; added 1 empty cell at its end]
}

func ExampleParse_options() {
	p, _, err := notation.Parse([]byte("4 1 2 5 0 3"), notation.Options{Size: "3x2", Goal: "blank-first"})
	if err != nil {
		log.Fatal(err)
	}
	goal, _ := p.Pattern()
	fmt.Println(p.Board(), "to", goal)
	// Output: 41/25/.3 to .1/23/45
}

func ExampleError() {
	_, _, err := notation.Parse([]byte("1 2 3\n4 5\n6 7 0"), notation.Options{})
	if fault, ok := errors.AsType[*notation.Error](err); ok {
		fmt.Println(fault.Line, fault.Column, fault.Reason)
	}
	// Output: 2 3 row 2 has 2 cells, but row 1 has 3
}

func ExampleBatch() {
	file := strings.NewReader("*.A/**B\t17\n**A/**B\n[[4,1,2],[5,0,3]]\n")
	for entry, err := range notation.Batch(file, notation.Options{}) {
		switch {
		case err != nil:
			log.Fatal(err)
		case entry.Err != nil:
			fmt.Println(entry.Line, "is no puzzle")
		default:
			fmt.Println(entry.Line, entry.Puzzle.Board())
		}
	}
	// Output:
	// 1 *.A/**B
	// 2 is no puzzle
	// 3 412/5.3
}

func ExampleParseMoves() {
	p, _, err := notation.Parse([]byte("*.A/**B"), notation.Options{})
	if err != nil {
		log.Fatal(err)
	}
	attempt, err := notation.ParseMoves("A:L B:U A:L", p, "")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("move %d of %d, %v\n", len(attempt.Steps)+1, attempt.Moves, attempt.Illegal)
	// Output: move 3 of 3, A:L: A would run into * at 0,0
}
