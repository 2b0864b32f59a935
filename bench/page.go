package main

import (
	"fmt"
	"os"
	"runtime"
	"strings"
)

const (
	page         = "docs/performance.md"
	figuresStart = "<!-- Written by `go run ./bench -write`, down to the end mark. -->\n"
	figuresEnd   = "<!-- End of the figures. -->\n"
)

// rewrite replaces what stands between the two marks in a file.
func rewrite(path, figures string) error {
	text, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	before, rest, _ := strings.Cut(string(text), figuresStart)
	_, after, ok := strings.Cut(rest, figuresEnd)
	if !ok {
		return fmt.Errorf("%s lacks the marks that enclose the figures", path)
	}
	draft := path + ".new"
	if err := os.WriteFile(draft, []byte(before+figuresStart+"\n"+figures+"\n"+figuresEnd+after), 0o644); err != nil {
		return err
	}
	return os.Rename(draft, path)
}

// machine describes the hardware in a sentence.
func machine() string {
	processor := "an unnamed processor"
	info, _ := os.ReadFile("/proc/cpuinfo") // Linux alone has it
	for line := range strings.Lines(string(info)) {
		if key, value, _ := strings.Cut(line, ":"); strings.TrimSpace(key) == "model name" {
			processor = strings.TrimSpace(value)
			break
		}
	}
	return fmt.Sprintf("Measured on %s, %d threads, %s/%s, %s.",
		processor, runtime.GOMAXPROCS(0), runtime.GOOS, runtime.GOARCH, runtime.Version())
}
