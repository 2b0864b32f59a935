package worker

import (
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// A cache is the folder in which go-graphviz keeps Graphviz as machine code.
// That code is run, and go-graphviz checks only part of it, so the folder must
// be the user's own and its files must match a checksum kept beside them.
type cache struct {
	dir      string
	verified bool // the files matched the checksum
}

// openCache returns a cache that is either intact or empty, if one can be had.
func openCache() (*cache, bool) {
	base, err := os.UserCacheDir()
	if err != nil {
		return nil, false
	}
	c := &cache{dir: filepath.Join(base, "slidegraph")}
	if os.MkdirAll(c.dir, 0o700) != nil || !private(c.dir) {
		return nil, false
	}
	recorded, err := os.ReadFile(c.checksumPath())
	c.verified = err == nil && string(recorded) == c.checksum()
	return c, c.verified || c.empty()
}

func (c *cache) checksumPath() string { return filepath.Join(c.dir, "checksum") }

// recordChecksum records the files as they are, once a worker has started from them.
func (c *cache) recordChecksum() {
	if !c.verified {
		_ = os.WriteFile(c.checksumPath(), []byte(c.checksum()), 0o600) // if not, the next run compiles again
	}
}

// empty removes the files and reports whether that worked. Folders stay, since
// another run may be about to write in them.
func (c *cache) empty() bool {
	emptied := true
	for _, path := range append(c.files(), c.checksumPath()) {
		if err := os.Remove(path); err != nil && !os.IsNotExist(err) {
			emptied = false
		}
	}
	return emptied
}

func (c *cache) files() (paths []string) {
	_ = filepath.WalkDir(filepath.Join(c.dir, "go-graphviz"), func(path string, entry fs.DirEntry, _ error) error {
		if entry != nil && !entry.IsDir() {
			paths = append(paths, path)
		}
		return nil
	})
	return paths
}

func (c *cache) checksum() string {
	sum := crc32.NewIEEE()
	for _, path := range c.files() {
		if strings.HasSuffix(path, ".tmp") {
			continue // another run is writing it
		}
		fmt.Fprintln(sum, filepath.Base(path))
		if file, err := os.Open(path); err == nil {
			_, _ = io.Copy(sum, file) // a short read shows in the sum
			_ = file.Close()
		}
	}
	return fmt.Sprintf("%08x\n", sum.Sum32())
}
