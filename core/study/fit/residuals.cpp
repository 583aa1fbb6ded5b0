#include "core/study/fit/residuals.h"

#include <cmath>
#include <utility>

#include "core/study/fit/prediction.h"

namespace kinelab {

std::vector<Residuals> residualsOf(const Experiment& experiment, std::span<const Measurement> data,
                                   const std::stop_token& stop) {
    const Scenario& scenario = *experiment.scenario;
    std::vector<Probe> probes;
    std::vector<std::vector<double>> measured;
    for (const Measurement& measurement : data) {
        measurement.check(scenario);
        MeasuredPoints points = measuredPoints(measurement, scenario);
        probes.push_back({scenario.channelIndex(measurement.channel), std::move(points.times)});
        measured.push_back(std::move(points.values));
    }
    const std::vector<Prediction> predictions = predict(experiment, probes, stop);

    std::vector<Residuals> all(data.size());
    for (std::size_t series = 0; series < all.size(); ++series) {
        Residuals& residuals = all[series];
        double squares = 0;
        for (std::size_t i = 0; i < measured[series].size(); ++i) {
            if (predictions[series].covered[i]) {
                residuals.times.push_back(probes[series].times[i]);
                squares +=
                    std::pow(residuals.values.emplace_back(measured[series][i] - predictions[series].values[i]), 2);
            }
        }
        residuals.leftOut = measured[series].size() - residuals.values.size();
        if (!residuals.values.empty()) {
            residuals.rms = std::sqrt(squares / residuals.values.size());
        }
    }
    return all;
}

}  // namespace kinelab
