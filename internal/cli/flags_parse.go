package cli

import (
	"cmp"
	"flag"
	"runtime"
	"slices"
	"strings"

	"github.com/slidegraph/slidegraph/internal/spell"
)

// parseFlags sets the flags, wherever they stand, and returns the other arguments.
func parseFlags(cmd command, flags *flag.FlagSet, args []string) (operands []string, err error) {
	for len(args) > 0 {
		arg := args[0]
		args = args[1:]
		if arg == "--" {
			return append(operands, args...), nil
		}
		if !isFlag(arg) {
			operands = append(operands, arg)
			continue
		}
		name, value, hasValue := strings.Cut(strings.TrimLeft(arg, "-"), "=")
		f := flags.Lookup(longName(name))
		switch {
		case f == nil:
			return nil, unknownFlag(cmd, flags, name)
		case hasValue:
		case isSwitch(f):
			value = "true"
		case len(args) == 0:
			return nil, usagef("%s needs a value: %s", dashed(f.Name), placeholder(f))
		default:
			value, args = args[0], args[1:]
		}
		if free := f.Name == "title" || placeholder(f) == "FILE"; !free || runtime.GOOS == "windows" {
			value = withoutQuotes(value)
		}
		if value == "" && placeholder(f) == "FILE" { // as from a variable that is not set
			return nil, usagef("%s needs a file's name, and got an empty one", dashed(f.Name))
		}
		if err := flags.Set(f.Name, value); err != nil {
			return nil, badValue(f, value, err)
		}
	}
	return operands, nil
}

// withoutQuotes takes off the single quotes that cmd.exe leaves around a value.
func withoutQuotes(value string) string {
	if len(value) >= 2 && value[0] == '\'' && value[len(value)-1] == '\'' {
		return value[1 : len(value)-1]
	}
	return value
}

// joinQuoted puts together what cmd.exe has split at the spaces between single quotes.
func joinQuoted(args []string) (joined []string) {
	for len(args) > 0 {
		_, afterFlag, _ := strings.Cut(args[0], "=")
		opens := strings.Count(args[0], "'") == 1 && (args[0][0] == '\'' || strings.HasPrefix(afterFlag, "'"))
		last := 0
		if opens {
			last = 1 + slices.IndexFunc(args[1:], func(arg string) bool { return strings.HasSuffix(arg, "'") })
		}
		joined, args = append(joined, strings.Join(args[:last+1], " ")), args[last+1:]
	}
	return joined
}

// isFlag is false for a board that starts with a dash, as a label or as a box around it.
func isFlag(arg string) bool {
	name, _, _ := strings.Cut(strings.TrimPrefix(strings.TrimPrefix(arg, "-"), "-"), "=")
	return strings.HasPrefix(arg, "-") && name != "" && isWord(name[:1]) && !strings.ContainsAny(name, "/\n")
}

func isSwitch(f *flag.Flag) bool {
	b, ok := f.Value.(interface{ IsBoolFlag() bool })
	return ok && b.IsBoolFlag()
}

// longName returns the flag that an alias stands for.
func longName(name string) string {
	aliases := map[string]string{"h": "help", "q": "quiet", "file": "f", "output": "o"}
	return cmp.Or(aliases[name], name)
}

func dashed(name string) string {
	if len(name) == 1 {
		return "-" + name
	}
	return "--" + name
}

// placeholder stands for a flag's value in help.
func placeholder(f *flag.Flag) string {
	if c, ok := f.Value.(*choice); ok {
		return strings.Join(c.among, "|")
	}
	name, _ := flag.UnquoteUsage(f)
	return name
}

// given reports whether the user set a flag.
func given(flags *flag.FlagSet, name string) (set bool) {
	flags.Visit(func(f *flag.Flag) { set = set || f.Name == name })
	return set
}

// isOn reports whether a command has a switch, and it is on.
func isOn(flags *flag.FlagSet, name string) bool {
	f := flags.Lookup(name)
	return f != nil && f.Value.String() == "true"
}

func unknownFlag(cmd command, flags *flag.FlagSet, name string) error {
	if _, owners := anyFlag(longName(name)); owners != nil {
		return usagef("%q has no flag %s; it belongs to %s", cmd.title(), dashed(name), spell.List(owners, "and"))
	}
	var names []string
	flags.VisitAll(func(f *flag.Flag) { names = append(names, f.Name) })
	if near, ok := nearest(name, names); ok {
		return usagef("unknown flag %s; did you mean %s?", dashed(name), dashed(near))
	}
	return usagef("unknown flag %s; \"%s --help\" lists the flags", dashed(name), cmd.title())
}

func badValue(f *flag.Flag, value string, err error) error {
	reason := err.Error()
	if getter, ok := f.Value.(flag.Getter); ok { // the standard types say only "parse error"
		switch getter.Get().(type) {
		case bool:
			reason = "it takes no value"
		case int, int64:
			reason = "it takes a whole number"
		}
	}
	return usagef("%s %q: %s", dashed(f.Name), value, reason)
}
