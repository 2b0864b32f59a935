package puzzle_test

import (
	"fmt"
	"log"

	"github.com/slidegraph/slidegraph/puzzle"
)

func Example() {
	board, err := puzzle.NewBoard([][]string{{"*", ".", "A"}, {"*", "*", "B"}})
	if err != nil {
		log.Fatal(err)
	}
	p, err := puzzle.New(board, puzzle.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(p.Rules(), p.Metric(), p.Goal())
	for _, move := range p.Moves(board) {
		after, _ := p.Apply(board, move)
		fmt.Println(p.Spell(board, move), after)
	}
	// Output:
	// tiles step swap:A,B
	// *@0,0:R .*A/**B
	// A:L *A./**B
	// *@1,1:U **A/*.B
}
