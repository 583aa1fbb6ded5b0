#include "ui/measurements/import/table_source.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QRegularExpression>

#include "core/tables/forms/table_text.h"
#include "ui/style/text.h"
#include "ui/widgets/task.h"

namespace kinelab::ui {
namespace {

struct TableSources {
    Q_DECLARE_TR_FUNCTIONS(TableSources)
};

constexpr qsizetype headLength = 1 << 15;

/// Only to look for the signs of an experiment, which are ASCII in any encoding. Empty for a pipe, which can be read
/// only once.
QString headOfFile(const QString& path) {
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly)
               ? QString::fromLatin1(file.read(headLength).replace('\0', ""))
               : QString();
}

QStringList headLines(const QString& text) {
    static const QRegularExpression lineEnd("\r*\n|\r");
    return text.left(headLength).split(lineEnd);
}

bool resemblesExperiment(const QStringList& lines) {
    static const QRegularExpression landmark(R"(^\W{0,3}\s*(scenario\s*=|\[parameters\]))");
    static const QRegularExpression assignment(R"(^\s*[\w."]+\s*=)");
    static const QRegularExpression content(R"(^\s*[^\s#])");
    static const QRegularExpression serial(R"(^\s*\w+=[-\d.]+[,;\s]+\w+=)");
    return !lines.filter(landmark).isEmpty() ||
           2 * (lines.filter(assignment).size() - lines.filter(serial).size()) > lines.filter(content).size();
}

}  // namespace

bool isTableText(const QString& text) {
    static const QRegularExpression digit(R"(\d)");
    const QStringList lines = headLines(text);
    return !lines.filter(digit).isEmpty() && !resemblesExperiment(lines);
}

bool isTableFile(const QString& path) {
    return !path.endsWith(".toml", Qt::CaseInsensitive) && QFileInfo(path).isFile() &&
           !resemblesExperiment(headLines(headOfFile(path)));
}

QString TableSource::name() const {
    return path.isEmpty() ? TableSources::tr("the pasted table") : QFileInfo(path).fileName();
}

QStringList TableSource::firstLines(const TableOptions& options, QWidget* parent) const {
    std::string head;
    try {
        Progress(parent, TableSources::tr("Reading %1…").arg(name()))
            .inBackground([&](const std::stop_token& stop, const auto& /*report*/) {
                head = tableTextOf(text.isEmpty() ? readTableBytes(toPath(path)) : text.toStdString(), {},
                                   options.encoding, options.sheet, stop)
                           .text.substr(0, headLength);
            });
    } catch (const Error&) {
        return {};  // `read` has said why.
    }
    return headLines(qString(head));
}

TablePtr TableSource::read(const TableOptions& options, QWidget* parent) const {
    TablePtr table;
    Progress(parent, TableSources::tr("Reading %1…").arg(name()))
        .inBackground([&](const std::stop_token& stop, const auto& report) {
            std::string bytes = text.isEmpty() ? readTableBytes(toPath(path)) : text.toStdString();
            const QString shown = path.isEmpty() ? TableSources::tr("The pasted table") : name();
            DataTable parsed = parseTable(std::move(bytes), shown.toStdString(), options, stop, report);
            joinRuns(parsed);
            table = std::make_shared<const DataTable>(std::move(parsed));
        });
    return table;
}

}  // namespace kinelab::ui
