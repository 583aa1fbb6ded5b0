#pragma once

#include <QObject>

#include "core/jobs/job.h"

namespace kinelab::ui {

/// For a Job that this object owns: its answers arrive through the event loop.
inline Post postTo(QObject* owner) {
    return [owner](std::function<void()> call) {
        QMetaObject::invokeMethod(owner, std::move(call), Qt::QueuedConnection);
    };
}

}  // namespace kinelab::ui
