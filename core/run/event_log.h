#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "core/model/model.h"

namespace kinelab {

/// The events of a run so far. Copies share their common beginning, so each of a run's checkpoints has one at no cost.
class EventLog {
public:
    std::size_t size() const { return size_; }
    std::vector<Event> list() const;

    /// Leaves every copy as it was.
    void add(Event event);

private:
    struct Store;

    std::shared_ptr<Store> store_;  ///< only ever grows; the first `size_` events are this log's
    std::size_t size_ = 0;
};

}  // namespace kinelab
