#pragma once

#include <memory>

namespace kinelab {

/// While it lives, studies do at most this many runs at once. 0 leaves it at one a core.
class JobLimit {
public:
    explicit JobLimit(int jobs);

private:
    std::shared_ptr<void> control_;
};

}  // namespace kinelab
