#include "ui/studies/parameter_label.h"

#include "ui/style/text.h"

namespace kinelab::ui {

QString standaloneLabel(const Parameter& parameter) {
    QString words = qString(parameter.name).replace('_', ' ');
    if (!words.contains(' ') || !words.contains(qString(parameter.label), Qt::CaseInsensitive)) {
        return translated(parameter.label);
    }
    words.front() = words.front().toUpper();
    return translated(words.toStdString());
}

}  // namespace kinelab::ui
