package cli

import (
	"flag"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/slidegraph/slidegraph/internal/spell"
)

// toStdout, as a file's name, means the standard output or input.
const standardStream = "-"

// output is the pair of flags -o and --format.
type output struct {
	path, format *string
	usual        string
	formats      []string
}

// outputFlags declares -o and --format. Formats are named by their extensions,
// without the dot. If usual is "", the user must give -o.
func outputFlags(flags *flag.FlagSet, usual string, formats ...string) output {
	usage := "write to `FILE`, or to stdout if it is -"
	if usual != "" {
		usage += " (default " + usual + ")"
	}
	return output{
		path:    flags.String("o", "", usage),
		format:  choiceFlag(flags, "format", "", "the format, where the file's name does not tell it", formats...),
		usual:   usual,
		formats: formats,
	}
}

// resolve returns where to write and in which format. Call it before long
// work: it refuses a folder and the input file.
func (o output) resolve(s *session) (path, format string, err error) {
	path, format = *o.path, *o.format
	switch {
	case path == "" && o.usual == "":
		return "", "", usagef("name a file with -o, ending in %s", o.extensions())
	case path == "" && format != "":
		path = strings.TrimSuffix(o.usual, extension(o.usual)) + format
	case path == "":
		path = o.usual
	}
	if err := s.checkTarget(path); err != nil {
		return "", "", err
	}
	switch named := extension(path); {
	case slices.Contains(o.formats, named) && format != "" && format != named:
		return "", "", usagef("-o %s and --format %s disagree", path, format)
	case slices.Contains(o.formats, named):
		format = named
	case format != "":
	case len(o.formats) == 1, o.usual != "" && s.isStream(path):
		format = extension(o.usual)
	case path == standardStream:
		return "", "", usagef("-o - needs --format: %s", spell.List(o.formats, "or"))
	default:
		return "", "", usagef("cannot tell the format of -o %s; end the name in %s, or add --format", path, o.extensions())
	}
	return path, format, nil
}

func (o output) extensions() string {
	var dotted []string
	for _, format := range o.formats {
		dotted = append(dotted, "."+format)
	}
	return spell.List(dotted, "or")
}

func extension(path string) string {
	return strings.ToLower(strings.TrimPrefix(filepath.Ext(path), "."))
}

// checkTarget refuses to write onto a folder or over the input.
func (s *session) checkTarget(path string) error {
	if path == standardStream {
		return nil
	}
	info, err := os.Stat(path)
	switch {
	case err == nil && info.IsDir(), os.IsPathSeparator(path[len(path)-1]):
		return usagef("%s is a folder; name a file in it", path)
	case err == nil && info.Mode().IsRegular() && s.isInput(info):
		return usagef("%s is the input file; refusing to write over it", path)
	}
	return nil
}

func (s *session) isInput(file os.FileInfo) bool {
	if goal, err := os.Stat(s.shared.goalFile); err == nil && os.SameFile(goal, file) {
		return true
	}
	if s.readsFile() {
		input, err := os.Stat(s.shared.file)
		return err == nil && sameFile(runtime.GOOS, input, file)
	}
	return isOpenAs(s.env.Stdin, file)
}

// writesToInput reports whether the shell has sent stdout to the file that is read.
func (s *session) writesToInput() bool {
	f, ok := s.env.Stdout.(*os.File)
	if !ok {
		return false
	}
	info, err := f.Stat()
	return err == nil && info.Mode().IsRegular() && s.isInput(info)
}

// isStdout is true of "-" and of names such as /dev/stdout.
func (s *session) isStdout(path string) bool {
	// On macOS the file information of these names is not that of the stream.
	if path == standardStream || path == "/dev/stdout" || path == "/dev/fd/1" {
		return true
	}
	info, err := os.Stat(path)
	return err == nil && isOpenAs(s.env.Stdout, info)
}

// isStream reports whether a path is written into, like a device or a pipe,
// and not replaced.
func (s *session) isStream(path string) bool {
	info, err := os.Stat(path)
	return s.isStdout(path) || err == nil && !info.Mode().IsRegular()
}

func isOpenAs(stream any, file os.FileInfo) bool {
	f, ok := stream.(*os.File)
	if !ok {
		return false
	}
	info, err := f.Stat()
	return err == nil && sameFile(runtime.GOOS, info, file)
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// realPath is the same for two names of one file, as far as that can be told before it exists.
func realPath(path string) string {
	path = followLinks(path)
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	if dir, err := filepath.EvalSymlinks(filepath.Dir(path)); err == nil {
		path = filepath.Join(dir, filepath.Base(path))
	}
	return path
}
