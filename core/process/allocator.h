#pragma once

namespace fatline {

/// Has the allocator take memory from the system in large pieces, and keep some. The window makes and frees a plan
/// after each edit, and a heap that grows and shrinks each time spends much of that time on page faults.
void keepFreedMemory();

} // namespace fatline
