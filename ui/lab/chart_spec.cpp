#include "ui/lab/chart_spec.h"

#include "core/base/text.h"

namespace kinelab::ui {

ChartSpec ChartSpec::parse(const Scenario& scenario, std::string_view name) {
    ChartSpec spec;
    if (const std::size_t colon = name.find(':'); colon != std::string_view::npos) {
        const Channel& channel = scenario.channels[scenario.channelIndex(trimmed(name.substr(0, colon)))];
        spec.chart = {.name = std::string(name), .title = channel.label, .channels = {channel.name}};
        spec.against = scenario.channelIndex(trimmed(name.substr(colon + 1)));
    } else {
        spec.chart = scenario.chart(trimmed(name));
    }
    for (const std::string& channel : spec.chart.channels) {
        spec.channels.push_back(scenario.channelIndex(channel));
    }
    return spec;
}

bool ChartSpec::exists(const Scenario& scenario, std::string_view name) {
    try {
        parse(scenario, name);
        return true;
    } catch (const InputError&) {
        return false;
    }
}

}  // namespace kinelab::ui
