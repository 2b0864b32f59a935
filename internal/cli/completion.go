package cli

import (
	"context"
	"flag"
	"slices"
	"strings"

	"github.com/slidegraph/slidegraph/internal/spell"
)

func shells() []string { return []string{"bash", "zsh", "fish"} }

func completionCommand() command {
	return command{
		name:     "completion",
		operands: "bash|zsh|fish",
		summary:  "Print a script for tab completion in bash, zsh or fish",
		about:    "Prints a script that makes the shell complete commands, flags and their values.\nPut the line for your shell in its start-up file; in zsh, after compinit.",
		examples: []string{
			`eval "$(slidegraph completion bash)"`,
			"source <(slidegraph completion zsh)",
			"slidegraph completion fish | source",
		},
		setup: func(*flag.FlagSet) action {
			return func(_ context.Context, s *session) error {
				switch strings.Join(s.args, " ") {
				case "bash":
					s.completeBash()
				case "zsh":
					s.completeZsh()
				case "fish":
					s.completeFish()
				default:
					return usagef("name one shell: %s", spell.List(shells(), "or"))
				}
				return nil
			}
		},
	}
}

// A flagInfo is what completion knows of a flag.
type flagInfo struct {
	name, usage string
	value       string   // the placeholder, or "" for a switch
	words       []string // values to offer
}

func (o flagInfo) file() bool { return o.value == "FILE" }

func (c command) flagInfos() []flagInfo {
	var infos []flagInfo
	flags, _ := c.flags(new(sharedFlags))
	flags.VisitAll(func(f *flag.Flag) {
		o := flagInfo{name: f.Name, value: placeholder(f)}
		_, o.usage = flag.UnquoteUsage(f)
		switch v := f.Value.(type) {
		case *choice:
			o.words = v.among
		case *choices:
			o.words = v.among
		case *freeText:
			o.words = v.examples()
		}
		infos = append(infos, o)
	})
	return infos
}

// operandWords returns what may follow a command, other than flags and a board.
func (c command) operandWords() []string {
	switch c.name {
	case "", "help":
		return commandNames()
	case "completion":
		return shells()
	}
	return nil
}

func allCommands() []command { return append(commands(), contestCommand()) }

// quoted works in all three shells, for text without a backslash.
func quoted(text string) string { return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'" }

func (s *session) completeBash() {
	s.printf(`_slidegraph() {
  local cur=${COMP_WORDS[COMP_CWORD]} prev=${COMP_WORDS[COMP_CWORD-1]} cmd= word words=
  # bash 4 and later split --flag=value into three words; bash 3 keeps it as one.
  if [[ $cur == = ]]; then cur=
  elif [[ $prev == = ]]; then prev=${COMP_WORDS[COMP_CWORD-2]}
  elif [[ $cur == -*=* ]]; then prev=${cur%%%%=*} cur=${cur#*=}
  fi
  for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    case $word in %s) cmd=$word; break ;; esac
  done
  case $cmd in
`, strings.Join(commandNames(), "|"))
	for _, cmd := range allCommands() {
		s.printf("  %s) case $prev in\n", quoted(cmd.name))
		words := cmd.operandWords()
		for _, o := range cmd.flagInfos() {
			words = append(words, dashed(o.name))
			if o.file() {
				s.printf("    %s) _slidegraph_files \"$cur\"; return ;;\n", dashed(o.name))
			} else if o.value != "" {
				s.printf("    %s) words=%s ;;\n", dashed(o.name), quoted(strings.Join(o.words, " ")))
			}
		}
		s.printf("    *) words=%s ;;\n  esac ;;\n", quoted(strings.Join(words, " ")))
	}
	s.printf(`  esac
  COMPREPLY=($(compgen -W "$words" -- "$cur"))
}
_slidegraph_files() {
  local IFS=$'\n'
  COMPREPLY=()
  compopt -o default 2>/dev/null || COMPREPLY=($(compgen -f -- "$1")) # bash 3 has no compopt
}
complete -F _slidegraph slidegraph
`)
}

func (s *session) completeZsh() {
	escape := strings.NewReplacer(":", `\:`, "[", `\[`, "]", `\]`).Replace
	s.printf("#compdef slidegraph\n_slidegraph() {\n  local -a names=(\n")
	for _, cmd := range commands() {
		s.printf("    %s\n", quoted(cmd.name+":"+cmd.summary))
	}
	s.printf(`  )
  local at=${words[(i)(%s)]} cmd=
  if (( at < CURRENT )); then
    cmd=$words[at]
    shift $((at - 1)) words
    (( CURRENT -= at - 1 ))
  fi
  case $cmd in
`, strings.Join(commandNames(), "|"))
	for _, cmd := range allCommands() {
		s.printf("  %s) _arguments", quoted(cmd.name))
		for _, o := range cmd.flagInfos() {
			value := ""
			switch {
			case o.file():
				value = ":file:_files"
			case o.words != nil:
				value = ":" + o.name + ":(" + escape(strings.Join(o.words, " ")) + ")"
			case o.value != "":
				value = ":" + o.value + ": "
			}
			name := dashed(o.name)
			if value != "" && len(o.name) > 1 {
				name += "=" // the value follows an = or a space
			}
			s.printf(" \\\n    %s", quoted(name+"["+escape(o.usage)+"]"+value))
		}
		switch words := cmd.operandWords(); {
		case slices.Equal(words, commandNames()):
			s.printf(" \\\n    '1:command:{_describe command names}'")
		case words != nil:
			s.printf(" \\\n    '1:name:(%s)'", strings.Join(words, " "))
		case cmd.board:
			s.printf(" \\\n    '1::board:_guard \"^-*\" board'")
		}
		s.printf(" ;;\n")
	}
	s.printf(`  esac
}
if [[ $funcstack[1] == _slidegraph ]]; then _slidegraph "$@"; else compdef _slidegraph slidegraph; fi
`)
}

func (s *session) completeFish() {
	noCommand := "not __fish_seen_subcommand_from " + strings.Join(commandNames(), " ")
	s.printf("complete -c slidegraph -f\n")
	for _, cmd := range allCommands() {
		when := noCommand
		if cmd.name != "" {
			s.printf("complete -c slidegraph -n '%s' -a %s -d %s\n", noCommand, cmd.name, quoted(cmd.summary))
			when = "__fish_seen_subcommand_from " + cmd.name
			if words := cmd.operandWords(); words != nil {
				s.printf("complete -c slidegraph -n '%s' -a %s\n", when, quoted(strings.Join(words, " ")))
			}
		}
		for _, o := range cmd.flagInfos() {
			spec := "-l " + o.name
			if len(o.name) == 1 {
				spec = "-s " + o.name
			}
			if o.file() {
				spec += " -r -F"
			} else if o.value != "" {
				spec += " -x -a " + quoted(strings.Join(o.words, " "))
			}
			s.printf("complete -c slidegraph -n '%s' %s -d %s\n", when, spec, quoted(o.usage))
		}
	}
}
