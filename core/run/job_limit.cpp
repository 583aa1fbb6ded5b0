#include "core/run/job_limit.h"

#include <tbb/global_control.h>

namespace kinelab {

JobLimit::JobLimit(int jobs)
    : control_(jobs > 0 ? std::make_shared<tbb::global_control>(tbb::global_control::max_allowed_parallelism, jobs)
                        : nullptr) {}

}  // namespace kinelab
