#include "ui/lab/chart_spec.h"

#include "core/base/text.h"

namespace kinelab::ui {

ChartSpec ChartSpec::parse(const Scenario& scenario, std::string_view name) {
    ChartSpec spec;
    if (std::string_view rest = trimmed(name); takePrefix(rest, spectrumPrefix)) {
        const Channel& channel = scenario.channels[scenario.channelIndex(trimmed(rest))];
        spec.chart = {std::string(name), {KL_TEXT("Spectrum of {}"), fullLabelOf(channel)}, {channel.name}};
        spec.spectrum = true;
    } else if (const std::size_t colon = name.find(':'); colon != std::string_view::npos) {
        const Channel& channel = scenario.channels[scenario.channelIndex(trimmed(name.substr(0, colon)))];
        spec.against = scenario.channelIndex(trimmed(name.substr(colon + 1)));
        spec.chart = {std::string(name),
                      {KL_TEXT("{} against {}"), fullLabelOf(channel), fullLabelOf(scenario.channels[*spec.against])},
                      {channel.name}};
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
