//go:build !linux

package worker

import "syscall"

// attributes has nothing to add: the worker ends when it sees its input close.
func attributes() *syscall.SysProcAttr { return nil }

// resident cannot cheaply ask the system here, and gives what a worker usually holds.
func resident(int) int64 { return 48 << 20 }
