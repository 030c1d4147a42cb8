#pragma once

namespace fatline {

/// Has the allocator take memory from the system in large pieces, and keep some. Each plan makes and frees hundreds of
/// thousands of small strings, and the page faults of a heap that grows and shrinks each time cost more than the work.
void keepFreedMemory();

} // namespace fatline
