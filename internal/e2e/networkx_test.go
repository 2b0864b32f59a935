package e2e

import (
	"os/exec"
	"path/filepath"
	"testing"
)

func pythonWithNetworkx(t *testing.T) string {
	for _, python := range []string{"/usr/bin/python3", "python3"} {
		if exec.Command(python, "-c", "import networkx").Run() == nil {
			return python
		}
	}
	t.Skip("networkx is not installed")
	return ""
}

func TestExportsLoadInNetworkx(t *testing.T) {
	t.Parallel()
	python := pythonWithNetworkx(t)
	loader, err := filepath.Abs("testdata/load_exports.py")
	check(t, err)
	for _, c := range []struct{ board, goal, want string }{
		{"*.A/**B", "swap:A,B", "120 states, 140 edges, 1 components, 17 moves, *.A/**B"},
		{"412/5.3", "ordered", "720 states, 840 edges, 2 components, 5 moves, 412/5.3"},
		{`=<"/曹&.`, `=<"/曹.&`, `720 states, 840 edges, 2 components, 1 moves, =<"/曹&.`},
	} {
		dir := t.TempDir()
		for _, target := range [][]string{{"g.graphml"}, {"g.gexf"}, {"g.json"}, {"edges.csv", "--nodes", "nodes.csv"}} {
			slidegraph(t, append([]string{"export", c.board, "--goal", c.goal, "-o"}, target...)...).in(dir).output()
		}
		got := prepare(t, python, "-X", "utf8", loader).in(dir).output()
		for _, format := range []string{"graphml", "gexf", "json", "csv"} {
			mustContain(t, got, format+": "+c.want+"\n")
		}
	}
}
