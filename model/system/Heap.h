#pragma once

namespace gatehouse {

// With another C library than glibc, these do nothing.

/// glibc gives each thread a heap of its own, in which no other can use what has been freed. Analyses and rows are
/// made on changing threads, so over time each of those heaps would grow to hold them.
void shareOneHeap();

/// glibc keeps what a long list or a first analysis has freed, unless it is asked.
void returnFreedMemory();

} // namespace gatehouse
