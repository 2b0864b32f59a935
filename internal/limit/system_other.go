//go:build !linux

package limit

import "math"

// Only Linux is asked for its limits. Other systems page memory out rather than refuse it.

func installedMemory() int64 { return math.MaxInt64 }

func mappingLimit() int64 { return math.MaxInt64 }

func canMap(int64) bool { return true }

func preferHugePages([]byte) {}
