//go:build unix

package worker

import (
	"os"
	"syscall"
)

// private reports whether a folder is this user's, and no one else may write in it.
func private(dir string) bool {
	info, err := os.Stat(dir)
	if err != nil {
		return false
	}
	stat, ok := info.Sys().(*syscall.Stat_t)
	return ok && int(stat.Uid) == os.Geteuid() && info.Mode().Perm()&0o022 == 0
}
