package main

const (
	sample     = "* A\n**B\n"
	tiny       = "12/.3"
	klotski    = "BAAC/BAAC/DEEF/DGHF/I..J"
	rushLong   = "BCDDE./BCF.EG/B.FAAG/HHHI.G/..JIKK/LLJMM."
	rushMedium = "B..CDD/BEEC.F/.G.AAF/.GHHIJ/KKL.IJ/..L.MM"
	rushLarge  = "BB.C../.D.CEE/.DAAFG/H.IIFG/H.JKK./LLJ..."

	// A board in its frame, a goal outside that, and the gates of the exit.
	klotskiWithExit = "######/#BAAC#/#BAAC#/#DEEF#/#DGHF#/#I..J#/##..##/....../...... A@7,4 A@6,2 A@6,3"

	eight, eightStates                         = "867/254/3.1", 181_440
	eightWithSoldiers, eightWithSoldiersStates = "AC*/D**/*.B", 15_120
	twoByFive, twoByFiveStates                 = "12345/6789.", 1_814_400
	threeByFour, threeByFourStates             = "1,2,3,4/5,6,7,8/9,10,11,.", 239_500_800
)

// blockPuzzles are Klotski with a third blank, then with one and two more rows. A row of
// walls takes the usual goal from the first, so that all three ask for the same work.
var blockPuzzles = []struct {
	board        string
	states, runs int
}{
	{"BAAC/BAAC/DEEF/D**F/*.../####", 86_968, 20},
	{"BAAC/BAAC/DEEF/D**F/*.../GGHH", 1_195_472, 5},
	{"BAAC/BAAC/DEEF/D**F/*.../GGHH/II*#", 11_404_677, 2},
}
