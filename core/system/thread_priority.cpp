#include "core/system/thread_priority.h"

#include <sys/resource.h>
#include <unistd.h>

namespace kinelab {

void lowerThreadPriority() {
    [[maybe_unused]] static thread_local const int once =
        setpriority(PRIO_PROCESS, gettid(), getpriority(PRIO_PROCESS, gettid()) + 5);
}

}  // namespace kinelab
