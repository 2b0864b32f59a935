package worker

import (
	"fmt"
	"os"
	"syscall"
)

// attributes has the kernel end the worker with its parent, whatever it is doing.
func attributes() *syscall.SysProcAttr { return &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL} }

// resident returns the bytes of memory that a process holds, or 0 if it is gone.
func resident(pid int) int64 {
	text, _ := os.ReadFile(fmt.Sprintf("/proc/%d/statm", pid))
	var size, pages, fromFiles int64
	_, _ = fmt.Sscan(string(text), &size, &pages, &fromFiles)
	// Pages from files are this program's code, which parent and worker share.
	return (pages - fromFiles) * int64(os.Getpagesize())
}
