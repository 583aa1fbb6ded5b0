#include "ui/studies/standalone_label.h"

#include "core/model/text.h"
#include "ui/style/text.h"

namespace kinelab::ui {
namespace {

/// The name in words, if the label is only a part of them.
QString completed(const std::string& label, const std::string& name) {
    QString words = qString(name).replace('_', ' ');
    if (!words.contains(' ') || !words.contains(qString(label), Qt::CaseInsensitive)) {
        return translated(label);
    }
    words.front() = words.front().toUpper();
    return translated(words.toStdString());
}

}  // namespace

QString standaloneLabel(const Parameter& parameter) {
    return completed(parameter.label, parameter.name);
}

QString standaloneLabel(const Result& result) {
    return completed(result.label, result.name);
}

QString standaloneLabel(const Channel& channel, const Description& scenario) {
    const std::string label = lowerCase(channel.label);
    if (channel.name == "energy_" + label) {
        return translated(channel.label + " energy");
    }
    // A component, such as "Along x" beside its vector.
    for (const Channel& whole : scenario.channels) {
        if (channel.name.starts_with(whole.name + "_") && label.find(lowerCase(whole.label)) == std::string::npos) {
            return translated(whole.label + " " + label);
        }
    }
    return completed(channel.label, channel.name);
}

}  // namespace kinelab::ui
