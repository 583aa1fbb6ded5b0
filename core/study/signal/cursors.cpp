#include "core/study/signal/cursors.h"

namespace kinelab {

CursorReading readCursors(const Cursors& cursors, const Recording& run, const Signal* data,
                          const std::stop_token& stop) {
    const Scenario& scenario = *run.experiment.scenario;
    const std::size_t channel = scenario.channelIndex(cursors.channel);
    const Signal within =
        data != nullptr ? partOf(*data, cursors.span()) : sampleChannel(run, channel, cursors.span(), stop);
    CursorReading reading{.cursors = cursors, .statistics = statisticsOf(within)};
    for (std::size_t i = 0; i < 2; ++i) {
        const double time = cursors.times[i];
        if (data != nullptr) {
            reading.values[i] = valueOf(*data, time);
        } else if (const Signal there = sampleChannel(run, channel, {time, time}, stop); !there.values.empty()) {
            reading.values[i] = there.values.front();
        }
    }
    try {
        if (cursors.curve) {
            reading.fit = fitCurve(*cursors.curve, within, cursors.span().low, scenario.channels[channel].unit, stop);
        }
    } catch (const InputError& error) {
        reading.problem = error.message();
    }
    return reading;
}

}  // namespace kinelab
