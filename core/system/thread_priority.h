#pragma once

namespace kinelab {

/// Lets other threads go before the calling one. Only a thread's first call has an effect.
void lowerThreadPriority();

}  // namespace kinelab
