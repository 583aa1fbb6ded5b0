#include "ui/studies/examples.h"

#include <QDir>
#include <QFile>

#include "core/files/experiment/experiment_file.h"

namespace kinelab::ui {

std::vector<Example> exampleStudies(const Catalog& catalog) {
    std::vector<Example> examples;
    for (const QFileInfo& info : QDir(":/examples").entryInfoList({"*.toml"}, QDir::Files, QDir::Name)) {
        QFile file(info.filePath());
        file.open(QIODevice::ReadOnly);
        Document document = parseDocument(file.readAll().toStdString(), catalog, info.fileName().toStdString());
        if (!document.study.panels.empty()) {
            examples.push_back({info.completeBaseName(), std::move(document)});
        }
    }
    return examples;
}

}  // namespace kinelab::ui
