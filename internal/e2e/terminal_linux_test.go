package e2e

import (
	"fmt"
	"os"
	"strings"
	"sync"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"
)

// A terminal is a pseudo-terminal with a process on it.
type terminal struct {
	*process
	keyboard *os.File
	closed   chan struct{}

	mu     sync.Mutex
	screen []byte
}

func onTerminal(p *process, env ...string) *terminal {
	t := p.t
	keyboard, err := os.OpenFile("/dev/ptmx", os.O_RDWR|syscall.O_NOCTTY, 0)
	if err != nil {
		t.Skipf("no pseudo-terminals: %v", err)
	}
	t.Cleanup(func() { _ = keyboard.Close() })
	check(t, unix.IoctlSetPointerInt(int(keyboard.Fd()), unix.TIOCSPTLCK, 0))
	number, err := unix.IoctlGetInt(int(keyboard.Fd()), unix.TIOCGPTN)
	check(t, err)
	tty, err := os.OpenFile(fmt.Sprintf("/dev/pts/%d", number), os.O_RDWR|syscall.O_NOCTTY, 0)
	check(t, err)
	p.Stdin, p.Stdout, p.Stderr = tty, tty, tty
	p.Env = append(append(os.Environ(), "TERM=xterm", "NO_COLOR="), env...)
	p.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	p.start()
	check(t, tty.Close())
	term := &terminal{process: p, keyboard: keyboard, closed: make(chan struct{})}
	go term.watch()
	return term
}

func (term *terminal) watch() {
	defer close(term.closed)
	for chunk := make([]byte, 4096); ; {
		n, err := term.keyboard.Read(chunk)
		if err != nil {
			return
		}
		term.mu.Lock()
		term.screen = append(term.screen, chunk[:n]...)
		term.mu.Unlock()
	}
}

func (term *terminal) text() string {
	term.mu.Lock()
	defer term.mu.Unlock()
	return strings.ReplaceAll(string(term.screen), "\r\n", "\n")
}

func (term *terminal) press(keys string) *terminal {
	_, err := term.keyboard.WriteString(keys)
	check(term.t, err)
	return term
}

func (term *terminal) await(text string) *terminal {
	term.t.Helper()
	waitUntil(term.t, text, func() bool { return strings.Contains(term.text(), text) })
	return term
}

// ends returns all that was shown.
func (term *terminal) ends(status int) string {
	term.t.Helper()
	got := term.status()
	if <-term.closed; got != status {
		term.t.Fatalf("exit status %d, want %d:\n%s", got, status, term.text())
	}
	return term.text()
}

func TestTypedBoards(t *testing.T) {
	t.Parallel()
	if got := onTerminal(slidegraph(t)).await("type help\n").press("* A\n**B\n").ends(0); !strings.HasSuffix(got, "help\n* A\n**B\n17\n") {
		t.Errorf("the contest shows %q", got)
	}
	mustContain(t, onTerminal(slidegraph(t)).press("help\n").ends(0), "Commands:")
	mustContain(t, onTerminal(slidegraph(t)).press("stats\n").ends(2), "is a command")
	mustContain(t, onTerminal(slidegraph(t)).press("**A\n**B\n").ends(2), "no empty cell")
	mustContain(t, onTerminal(slidegraph(t, "solve")).press("1 2 3\n4 5 6\n7 0 8\n\n").ends(0), "8:L")
	mustContain(t, onTerminal(slidegraph(t, "solve")).await("type a board").press("\x03").ends(130), "interrupted")
	mustContain(t, onTerminal(slidegraph(t, "stats")).ends(0), "the contest's sample", "140")
}

func TestColour(t *testing.T) {
	t.Parallel()
	mustContain(t, onTerminal(slidegraph(t, "stats")).ends(0), "\x1b[")
	if plain := onTerminal(slidegraph(t, "stats"), "NO_COLOR=1").ends(0); strings.Contains(plain, "\x1b") {
		t.Errorf("colour under NO_COLOR: %q", plain)
	}
}

func TestProgressAndCtrlC(t *testing.T) {
	t.Parallel()
	screen := onTerminal(slidegraph(t, "solve", hardBoard)).await("at least").press("\x03").ends(130)
	lastLine := screen[strings.LastIndex(screen, "\r"):]
	mustContain(t, screen, "iB")
	mustContain(t, lastLine, "interrupted", "at least")
}

// macOS has bash 3.2, which has no compopt and does not split a word at =.
func TestCompletionAsBash3CallsIt(t *testing.T) {
	t.Parallel()
	need(t, "bash")
	dir := t.TempDir()
	writeFile(t, dir, "my board.txt", "")
	const script = `enable -n compopt; eval "$(slidegraph completion bash)"
		try() { COMP_WORDS=(slidegraph "$@"); COMP_CWORD=$#; _slidegraph; printf '[%s]' "${COMPREPLY[@]}"; }
		try draw --view=hi; try solve -f my`
	mustContain(t, prepare(t, "bash", "-c", script).in(dir).output(), "[histogram][my board.txt]")
}

func TestCompletionInRealShells(t *testing.T) {
	t.Parallel()
	const typed = "slidegraph sol\t--met\tpi\t--preset klo\t-f boa\t--goal sn\t--rules=ra\t"
	const want = "[solve --metric piece --preset klotski -f board.txt --goal snail --rules rails]"
	for _, shell := range []struct{ call, setup string }{
		{"bash --norc", `eval "$(slidegraph completion bash)"; slidegraph() { echo "[$*]"; }; echo ready$((1+1))`},
		{"zsh -f", `autoload compinit; compinit -uD; source <(slidegraph completion zsh); slidegraph() { echo "[$*]"; }; echo ready$((1+1))`},
		{"fish --no-config", `slidegraph completion fish | source; function slidegraph; echo "[$argv]"; end; echo ready(math 1+1)`},
	} {
		call := strings.Fields(shell.call)
		t.Run(call[0], func(t *testing.T) {
			t.Parallel()
			need(t, call[0])
			dir := t.TempDir()
			writeFile(t, dir, "board.txt", "")
			term := onTerminal(prepare(t, call[0], call[1:]...).in(dir), "HOME="+t.TempDir(), "TERM=dumb")
			term.press(shell.setup + "\n").await("ready2")
			mustContain(t, strings.ReplaceAll(term.press(typed+"; exit\n").ends(0), "=", " "), want)
		})
	}
}
