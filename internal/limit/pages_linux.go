package limit

import "syscall"

// preferHugePages spares a large table most of its page faults and TLB misses.
// It is only advice, so a refusal does not matter.
func preferHugePages(memory []byte) { _ = syscall.Madvise(memory, syscall.MADV_HUGEPAGE) }
