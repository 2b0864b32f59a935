package judge

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"
)

func TestRunsEndInAVerdictAndLeaveNoProcess(t *testing.T) {
	for script, want := range map[string]Case{
		`echo 0`:                       {Verdict: Right, Got: "0"},
		`cat`:                          {Verdict: Wrong, Got: "* A"},
		`echo 17; echo no >&2; exit 3`: {Verdict: Crash, Got: "17", Stderr: "no", Status: "exit status 3"},
		`kill -KILL $$`:                {Verdict: Crash, Status: "signal: killed"},
		`trap '' TERM; sleep 60`:       {Verdict: Timeout},
		`yes | tr -d '\n'`:             {Verdict: Flood, Got: strings.Repeat("y", MaxOutput)},
	} {
		t.Run(script, func(t *testing.T) {
			t.Parallel()
			pidFile := filepath.Join(t.TempDir(), "pid")
			program := Program{[]string{"sh", "-c", `sleep 60 & echo $! > "$0"; ` + script, pidFile}, time.Minute}
			if want.Verdict == Timeout {
				program.TimeLimit = time.Second
			}
			want.Input = "* A\n"
			got := Case{Input: want.Input}
			if err := program.run(t.Context(), &got); err != nil || !reflect.DeepEqual(got, want) {
				t.Errorf("got %.80v, %v; want %.80v", got, err, want)
			}
			pid, err := os.ReadFile(pidFile)
			if err != nil {
				t.Fatal(err)
			}
			for start := time.Now(); isRunning(strings.TrimSpace(string(pid))); time.Sleep(10 * time.Millisecond) {
				if time.Since(start) > 10*time.Second {
					t.Fatal("the program's child is still running")
				}
			}
		})
	}
}

func isRunning(pid string) bool {
	stat, err := os.ReadFile("/proc/" + pid + "/stat")
	return err == nil && !strings.Contains(string(stat), ") Z ")
}

func TestAnInterruptionIsNoVerdict(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	time.AfterFunc(50*time.Millisecond, cancel)
	if err := (Program{[]string{"sleep", "60"}, time.Minute}).run(ctx, new(Case)); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
