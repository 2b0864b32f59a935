package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

// These tests run the real program, since what they check happens before main.

var buildFolder string

func TestMain(m *testing.M) {
	status := m.Run()
	_ = os.RemoveAll(buildFolder)
	os.Exit(status)
}

var build = sync.OnceValues(func() (program string, err error) {
	if buildFolder, err = os.MkdirTemp("", "slidegraph-build"); err != nil {
		return "", err
	}
	program = filepath.Join(buildFolder, "slidegraph.exe")
	if output, err := exec.Command("go", "build", "-o", program, ".").CombinedOutput(); err != nil {
		return "", fmt.Errorf("go build: %w\n%s", err, output)
	}
	return program, nil
})

// A user has a home and a temporary folder, both empty at first.
type user struct {
	*testing.T
	home, temporary string
}

func newUser(t *testing.T) user { return user{t, t.TempDir(), t.TempDir()} }

func (u user) command(args ...string) *exec.Cmd {
	u.Helper()
	program, err := build()
	if err != nil {
		u.Fatal(err)
	}
	command := exec.Command(program, args...)
	command.Env = append(os.Environ(),
		"HOME="+u.home, "LocalAppData="+u.home, "XDG_CACHE_HOME=", "TMPDIR="+u.temporary, "TMP="+u.temporary)
	return command
}

func filesIn(dir string) (paths []string) {
	_ = filepath.WalkDir(dir, func(path string, entry os.DirEntry, _ error) error {
		if entry != nil && !entry.IsDir() {
			paths = append(paths, path)
		}
		return nil
	})
	return paths
}

func TestAContestRunNeverStartsGraphviz(t *testing.T) {
	u := newUser(t)
	var trace bytes.Buffer
	command := u.command()
	command.Env = append(command.Env, "GODEBUG=inittrace=1")
	command.Stdin, command.Stderr = strings.NewReader("* A\n**B\n"), &trace
	if answer, err := command.Output(); err != nil || string(answer) != "17\n" {
		t.Fatalf("got %q, error %v\n%s", answer, err, &trace)
	}
	if !strings.Contains(trace.String(), "init os @") {
		t.Fatalf("there is no trace of initialisation to check:\n%s", &trace)
	}
	if strings.Contains(trace.String(), "go-graphviz") {
		t.Errorf("go-graphviz started first. A new import of the command line is initialised too late, "+
			"probably one that follows go-graphviz here (see package startup):\n%s", &trace)
	}
	if left := append(filesIn(u.home), filesIn(u.temporary)...); len(left) > 0 {
		t.Errorf("files were written: %v", left)
	}
}
