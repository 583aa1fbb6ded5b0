#pragma once

#include <QString>
#include <vector>

#include "core/files/experiment/document.h"

namespace kinelab::ui {

struct Example {
    QString name;  ///< of its file, without the extension
    Document document;
};

/// The studies that are compiled into the program, in the order of their names.
std::vector<Example> exampleStudies(const Catalog& catalog);

}  // namespace kinelab::ui
