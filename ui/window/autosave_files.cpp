#include "ui/window/autosave_files.h"

#include <numeric>

#include "core/files/experiment/experiment_file.h"
#include "core/system/output_file.h"
#include "ui/style/text.h"

namespace kinelab::ui {
namespace {

constexpr auto originKey = "autosave_of";
constexpr auto digestKey = "autosave_digest";
constexpr std::size_t mostPointsWithin = 20'000;

}  // namespace

std::filesystem::path dataFileOf(std::filesystem::path autosave) {
    return autosave.replace_extension(".data");
}

void AutosaveWriter::write(const std::filesystem::path& path, Autosaved copy) {
    Document& document = copy.document;
    document.view[originKey] = copy.origin.path.toStdString();
    document.view[digestKey] = copy.origin.digest.value_or(QByteArray()).toHex().toStdString();
    const std::size_t points =
        std::transform_reduce(document.data.begin(), document.data.end(), std::size_t(), std::plus(),
                              [](const Measurement& data) { return data.times.size(); });
    Document apart{.experiment = document.experiment};
    if (points > mostPointsWithin) {
        std::swap(apart.data, document.data);
    }
    saveDocument(path, document);
    std::error_code absent;
    if (apart.data.empty()) {
        std::filesystem::remove(dataFileOf(path), absent);
    } else if (apart.data != writtenApart_[path] || !std::filesystem::exists(dataFileOf(path), absent)) {
        writeWholeFile(dataFileOf(path), formatDocument(apart));
    }
    writtenApart_[path] = std::move(apart.data);
}

Autosaved readAutosave(const std::filesystem::path& path, const Catalog& catalog) {
    Autosaved copy{.document = readDraft(path, catalog), .origin = {.saved = Document()}};
    if (const auto* origin = std::get_if<std::string>(&copy.document.view[originKey])) {
        copy.origin.path = qString(*origin);
    }
    if (const auto* digest = std::get_if<std::string>(&copy.document.view[digestKey])) {
        copy.origin.digest = QByteArray::fromHex(QByteArray::fromStdString(*digest));
    }
    try {
        copy.origin.saved = copy.origin.path.isEmpty() ? Document() : readDraft(toPath(copy.origin.path), catalog);
    } catch (const InputError&) {
        copy.origin.saved = Document();  // The file is gone or damaged, so all of the copy is unsaved.
    }
    return copy;
}

void addDataKeptApart(Document& document, const std::filesystem::path& autosave, const Catalog& catalog) {
    std::error_code absent;
    if (document.data.empty() && std::filesystem::exists(dataFileOf(autosave), absent)) {
        document.data =
            movedTo(*document.experiment.scenario, readOversizedDocument(dataFileOf(autosave), catalog)).data;
    }
}

}  // namespace kinelab::ui
