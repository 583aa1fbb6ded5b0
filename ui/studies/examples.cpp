#include "ui/studies/examples.h"

#include <QDir>
#include <QFile>

#include "core/files/experiment/experiment_file.h"

namespace kinelab::ui {

std::vector<Example> examples(const Catalog& catalog) {
    std::vector<Example> all;
    for (const QFileInfo& info : QDir(":/examples").entryInfoList({"*.toml"}, QDir::Files, QDir::Name)) {
        QFile file(info.filePath());
        file.open(QIODevice::ReadOnly);
        all.push_back({info.completeBaseName(),
                       parseDocument(file.readAll().toStdString(), catalog, info.fileName().toStdString())});
    }
    return all;
}

}  // namespace kinelab::ui
