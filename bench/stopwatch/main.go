//go:build unix

// Stopwatch runs a command and reports its wall time and peak memory.
//
//	stopwatch REPORT COMMAND [ARGUMENT...]
//
// It writes "NANOSECONDS BYTES CAPPED" to the file REPORT. CAPPED is true if
// SIGALRM ended the command, which is how a peer gives up.
//
// It is a program of its own because Linux counts a parent's resident memory
// into the peak of a child that it starts: the parent has to be tiny.
package main

import (
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"syscall"
	"time"
)

func main() {
	if len(os.Args) < 3 {
		fmt.Fprintln(os.Stderr, "usage: stopwatch REPORT COMMAND [ARGUMENT...]")
		os.Exit(2)
	}
	if err := run(os.Args[1], os.Args[2], os.Args[2:]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(report, name string, args []string) error {
	path, err := exec.LookPath(name)
	if err != nil {
		return err
	}
	// Package os would start a trial process first, on the clock.
	start := time.Now()
	pid, err := syscall.ForkExec(path, args, &syscall.ProcAttr{Env: os.Environ(), Files: []uintptr{0, 1, 2}})
	if err != nil {
		return err
	}
	var status syscall.WaitStatus
	var usage syscall.Rusage
	if _, err := syscall.Wait4(pid, &status, 0, &usage); err != nil {
		return err
	}
	elapsed := time.Since(start)

	capped := status.Signal() == syscall.SIGALRM
	switch {
	case status.Signaled() && !capped:
		return fmt.Errorf("%s: %v", name, status.Signal())
	case status.ExitStatus() > 0:
		return fmt.Errorf("%s: exit status %d", name, status.ExitStatus())
	}
	peak := usage.Maxrss
	if runtime.GOOS != "darwin" {
		peak *= 1024
	}
	return os.WriteFile(report, fmt.Appendln(nil, elapsed.Nanoseconds(), peak, capped), 0o600)
}
