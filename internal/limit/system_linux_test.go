package limit

import (
	"math"
	"os"
	"testing"
)

func TestCgroupLimit(t *testing.T) {
	for _, c := range []struct {
		name, groups string
		files        map[string]string
		want         int64
	}{
		{"none", "0::/\n", map[string]string{"memory.max": "max\n"}, math.MaxInt64},
		{"a parent's", "0::/a/b\n", map[string]string{"a/b/memory.max": "900\n", "a/memory.max": "500\n"}, 500},
		{"a container's", "0::/\n", map[string]string{"memory.max": "700\n"}, 700},
		{"version 1", "5:cpu:/a\n4:memory:/docker/x\n", map[string]string{"memory/memory.limit_in_bytes": "300\n"}, 300},
	} {
		root := map[string]string{"/proc/self/cgroup": c.groups}
		for name, text := range c.files {
			root["/sys/fs/cgroup/"+name] = text
		}
		if got := cgroupLimit(func(name string) string { return root[name] }); got != c.want {
			t.Errorf("%s: got %d, want %d", c.name, got, c.want)
		}
	}
}

func TestOnlyTheDefaultFollowsInstalledMemory(t *testing.T) {
	if mappingLimit() != math.MaxInt64 {
		t.Skip("a ulimit is set")
	}
	defer func(actual func() int64) { installedMemory = actual }(installedMemory)
	for installed, want := range map[int64]int64{512 << 20: 448 << 20, 64 << 30: DefaultMemory} {
		installedMemory = func() int64 { return installed }
		if Allowed(0) != want || Allowed(4<<30) != 4<<30 {
			t.Errorf("with %d bytes: the default is %d, and 4 GiB becomes %d", installed, Allowed(0), Allowed(4<<30))
		}
	}
}

func TestKernelFilesAreRead(t *testing.T) {
	want, err := os.ReadFile("/proc/self/cmdline")
	if got := readKernelFile("/proc/self/cmdline"); err != nil || got != string(want) {
		t.Errorf("got %q, want %q (%v)", got, want, err)
	}
}
