package limit

import (
	"fmt"
	"math"
	"os"
	"path"
	"runtime/metrics"
	"strconv"
	"strings"
	"sync"
	"syscall"
)

// installedMemory is that of the machine or, if less, of the process's control group.
var installedMemory = sync.OnceValue(func() int64 {
	bytes := cgroupLimit(readKernelFile)
	var info syscall.Sysinfo_t
	if syscall.Sysinfo(&info) == nil {
		bytes = min(bytes, int64(info.Totalram)*int64(info.Unit))
	}
	return bytes
})

// readKernelFile returns the text of a short file in /proc or /sys, or "". Every run reads
// several, and os.ReadFile would add each to the poller: a twentieth of a contest run.
func readKernelFile(name string) string {
	file, err := syscall.Open(name, syscall.O_RDONLY|syscall.O_CLOEXEC, 0)
	if err != nil {
		return ""
	}
	defer func() { _ = syscall.Close(file) }()
	var text [4096]byte
	n, _ := syscall.Read(file, text[:])
	return string(text[:max(n, 0)])
}

// cgroupLimit returns the least memory limit of the process's control group and
// those above it. A container sees only the top one, whatever path it is told.
func cgroupLimit(read func(name string) string) int64 {
	least := int64(math.MaxInt64)
	for line := range strings.Lines(read("/proc/self/cgroup")) {
		_, line, _ = strings.Cut(strings.TrimSpace(line), ":")
		controller, group, _ := strings.Cut(line, ":")
		name, limitsMemory := map[string]string{"": "memory.max", "memory": "memory.limit_in_bytes"}[controller] // versions 2 and 1
		for ; limitsMemory; group = path.Dir(group) {
			text := read(path.Join("/sys/fs/cgroup", controller, group, name))
			if bytes, err := strconv.ParseInt(strings.TrimSpace(text), 10, 64); err == nil {
				least = min(least, bytes)
			}
			if group == path.Dir(group) {
				break
			}
		}
	}
	return least
}

// rlimits returns the limits that ulimit -d and ulimit -v set.
var rlimits = sync.OnceValues(func() (data, addresses int64) {
	get := func(resource int) int64 {
		limit := syscall.Rlimit{Cur: math.MaxInt64}
		_ = syscall.Getrlimit(resource, &limit) // if it fails, none is known
		return int64(min(limit.Cur, math.MaxInt64))
	}
	return get(syscall.RLIMIT_DATA), get(syscall.RLIMIT_AS)
})

// mappingLimit is the most memory that the kernel lets the process map.
func mappingLimit() int64 {
	data, addresses := rlimits()
	return min(data, addresses)
}

// canMap reports whether the kernel will allow so many more bytes. Go cannot
// recover from a refusal, and it never unmaps what it has freed.
func canMap(bytes int64) bool {
	const (
		margin = 16 << 20 // for threads, and for allocations too small to be reserved
		arena  = 64 << 20 // Go takes addresses in these steps
	)
	if mappingLimit() == math.MaxInt64 {
		return true
	}
	var all, data, other int64 // pages
	_, _ = fmt.Sscan(readKernelFile("/proc/self/statm"), &all, &other, &other, &other, &other, &data)
	maxData, maxAddresses := rlimits()
	page := int64(os.Getpagesize())
	room := min(maxData-data*page, maxAddresses-all*page-arena)

	// Freed memory lies in pieces, so it is counted on only for what is much smaller.
	freed := []metrics.Sample{{Name: "/memory/classes/heap/released:bytes"}}
	metrics.Read(freed)
	return bytes+margin <= room || 16*bytes+margin <= int64(freed[0].Value.Uint64())
}

// preferHugePages spares a large table most of its page faults and TLB misses.
// It is only advice, so a refusal does not matter.
func preferHugePages(memory []byte) { _ = syscall.Madvise(memory, syscall.MADV_HUGEPAGE) }
