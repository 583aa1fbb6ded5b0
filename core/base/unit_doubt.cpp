#include "core/base/unit_doubt.h"

#include <utility>
#include <vector>

namespace kinelab {
namespace {

thread_local std::vector<UnitDoubtListener*> listeners;

}  // namespace

UnitDoubtListener::UnitDoubtListener(std::function<void(const Message&)> tell) : tell_(std::move(tell)) {
    listeners.push_back(this);
}

UnitDoubtListener::~UnitDoubtListener() {
    std::erase(listeners, this);
}

void UnitDoubtListener::report(const Message& doubt) {
    if (!listeners.empty() && std::exchange(listeners.back()->last_, doubt) != doubt) {
        listeners.back()->tell_(doubt);
    }
}

}  // namespace kinelab
