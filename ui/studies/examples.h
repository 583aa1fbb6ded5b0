#pragma once

#include <QString>
#include <vector>

#include "core/files/experiment/document.h"

namespace kinelab::ui {

struct Example {
    QString name;  ///< of its file, without the extension
    Document document;
};

/// The experiments that are compiled into the program, in the order of their names.
std::vector<Example> examples(const Catalog& catalog);

}  // namespace kinelab::ui
