#include "ui/export/exporter.h"

#include <QApplication>
#include <QClipboard>

#include "ui/export/figure_file.h"
#include "ui/lab/session.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/task.h"

namespace kinelab::ui {

void Exporter::save(const QString& title, const QString& suffix, const QStringList& extensions,
                    const std::function<void(const QString& path)>& write) const {
    const QString path = askSavePath(parent_, title, session_.workspace().suggestedName() + suffix, extensions);
    if (!path.isEmpty() &&
        attempt(parent_, tr("Nothing was exported."), [&] { write(path); }, {session_.experiment().scenario})) {
        Q_EMIT session_.notice(tr("Exported %1").arg(path));
    }
}

void Exporter::copy(const std::function<void()>& fill) const {
    if (attempt(parent_, tr("Nothing was copied."), fill, {session_.experiment().scenario})) {
        Q_EMIT session_.notice(tr("Copied to the clipboard."));
    }
}

void Exporter::copyFigure(const std::function<Figure()>& figure) const {
    copy([&] {
        const Figure drawn = figure();
        QApplication::clipboard()->setImage(figureImage(drawn, naturalSize(drawn)));
    });
}

}  // namespace kinelab::ui
