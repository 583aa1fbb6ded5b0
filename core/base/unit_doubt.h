#pragma once

#include <functional>

#include "core/base/message.h"

namespace kinelab {

/// While it lives, it is told of each unit that this thread reads in one of two possible ways. Units are read deep
/// inside every parser, of flags, files and boxes alike, so the front end listens here instead of asking each.
/// Only the newest listener is told, and not twice in a row of the same.
class UnitDoubtListener {
public:
    explicit UnitDoubtListener(std::function<void(const Message&)> tell);
    ~UnitDoubtListener();
    UnitDoubtListener(const UnitDoubtListener&) = delete;
    UnitDoubtListener& operator=(const UnitDoubtListener&) = delete;

    static void report(const Message& doubt);

    /// The next doubt is told even if it repeats the last.
    void forget() { last_ = {}; }

private:
    std::function<void(const Message&)> tell_;
    Message last_;
};

}  // namespace kinelab
