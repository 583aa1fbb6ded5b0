#include "core/study/sweep/in_order.h"

#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

#include <algorithm>

#include "core/base/error.h"

namespace kinelab {

void computeInOrder(std::size_t count, int jobs, const OrderedWork& work, const std::stop_token& stop) {
    // How far the other jobs may run ahead of a slow one, for each job.
    constexpr std::size_t inFlight = 32;
    using Handover = std::function<void()>;
    const int cores = tbb::this_task_arena::max_concurrency();
    jobs = jobs > 0 ? std::min(jobs, cores) : cores;

    // A failed handover must also end the work under way, which may have hours to go.
    std::stop_source halt;
    const std::stop_callback forward(stop, [&] { halt.request_stop(); });
    std::exception_ptr failure;
    std::size_t issued = 0;
    const auto issue = [&](tbb::flow_control& control) -> std::size_t {
        if (issued == count || halt.stop_requested()) {
            control.stop();
            return 0;
        }
        return issued++;
    };
    const auto compute = [&](std::size_t index) { return work(index, halt.get_token()); };
    const auto deliver = [&](const Handover& handOver) {
        try {
            if (!halt.stop_requested()) {
                handOver();
            }
        } catch (...) {
            failure = std::current_exception();
            halt.request_stop();
        }
    };
    tbb::task_arena(jobs).execute([&] {
        tbb::parallel_pipeline(inFlight * jobs,
                               tbb::make_filter<void, std::size_t>(tbb::filter_mode::serial_in_order, issue) &
                                   tbb::make_filter<std::size_t, Handover>(tbb::filter_mode::parallel, compute) &
                                   tbb::make_filter<Handover, void>(tbb::filter_mode::serial_in_order, deliver));
    });
    if (failure) {
        std::rethrow_exception(failure);
    }
    if (halt.stop_requested()) {
        throw Interrupted();
    }
}

}  // namespace kinelab
