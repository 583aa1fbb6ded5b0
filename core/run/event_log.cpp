#include "core/run/event_log.h"

#include <mutex>
#include <utility>

namespace kinelab {

struct EventLog::Store {
    std::mutex mutex;
    std::vector<Event> events;
};

std::vector<Event> EventLog::list() const {
    if (!store_) {
        return {};
    }
    const std::scoped_lock lock(store_->mutex);
    return {store_->events.begin(), store_->events.begin() + static_cast<std::ptrdiff_t>(size_)};
}

void EventLog::add(Event event) {
    if (store_) {
        const std::scoped_lock lock(store_->mutex);
        if (store_->events.size() == size_) {
            store_->events.push_back(std::move(event));
            ++size_;
            return;
        }
    }
    // Another copy has gone on from here, as when a run is resumed with other drags.
    auto own = std::make_shared<Store>();
    own->events = list();
    own->events.push_back(std::move(event));
    store_ = std::move(own);
    ++size_;
}

}  // namespace kinelab
