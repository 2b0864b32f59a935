package cli

import (
	"cmp"
	"fmt"
	"strings"
)

func helpCommand() command {
	return command{
		name:     "help",
		operands: "[COMMAND]",
		summary:  "Show a command's flags and examples",
		about:    "Shows the list of commands, or the flags and examples of one.",
		examples: []string{"slidegraph help solve"},
		print:    (*session).help,
	}
}

func (s *session) help() error {
	if len(s.args) == 0 {
		return s.printHelp(contestCommand())
	}
	cmd, err := commandNamed(s.args[0])
	if err := cmp.Or(s.atMostArgs(1), err); err != nil {
		return err
	}
	return s.printHelp(cmd)
}

func (s *session) atMostArgs(n int) error {
	if len(s.args) > n {
		return usagef("%q does not take the argument %q", s.command.title(), s.args[n])
	}
	return nil
}

const boardHelp = `A board is one quoted argument, -f FILE, --preset NAME, or stdin. Rows are
joined by / or stand on lines of their own; . is empty, # is a wall and * is a
plain piece, as in '*.A/**B'.`

const exitHelp = `  0  answered, perhaps "unsolvable"     3  past a limit of size, memory or time
  1  failed: I/O or an internal fault   4  check, judge: the answer is wrong
  2  bad input or usage               130  interrupted`

func (s *session) printHelp(cmd command) error {
	s.printf("%s\n", cmd.about)
	s.heading("Usage")
	s.printf("  %s\n", strings.TrimSpace(cmd.title()+" "+cmd.operands))
	if cmd.name == "" {
		s.printf("  slidegraph COMMAND [BOARD] [flags]\n")
		s.heading("Commands")
		for _, c := range commands() {
			s.printf("  %-12s%s\n", c.name, c.summary)
		}
	}
	if cmd.readsBoard() {
		s.printf("\n%s\n", boardHelp)
	}
	s.heading("Examples")
	s.printf("  %s\n", strings.Join(cmd.examples, "\n  "))
	if cmd.flags != nil {
		s.printFlags("Flags", cmd.flags(new(flagValues)))
	}
	if cmd.readsBoard() {
		s.printFlags("Shared flags", sharedFlags(new(flagValues)))
	}
	if cmd.name == "" {
		s.heading("Exit status")
		s.printf("%s\n", exitHelp)
	}
	return nil
}

func (s *session) heading(text string) { s.printf("\n%s\n", s.style.strong(text+":")) }

func (s *session) printFlags(title string, flags []flag) {
	const column = 30
	s.heading(title)
	for _, f := range sortedFlags(flags) {
		if f.initial != "" {
			f.usage += " (default " + f.initial + ")"
		}
		head := fmt.Sprintf("  %s %s", dashed(f.name), f.placeholder)
		if len(head) >= column {
			s.printf("%s\n", head)
			head = ""
		}
		s.printf("%-*s%s\n", column, head, wrap(f.usage, column))
	}
}
