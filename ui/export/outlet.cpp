#include "ui/export/outlet.h"

#include <QApplication>
#include <QClipboard>

#include "ui/export/figure_file.h"
#include "ui/export/file_dialogs.h"
#include "ui/export/task.h"
#include "ui/lab/session.h"

namespace kinelab::ui {

void Outlet::save(const QString& title, const QString& suffix, const QStringList& extensions,
                  const std::function<void(const QString& path)>& write) const {
    const QString path = askSavePath(parent_, title, session_.workspace().suggestedName() + suffix, extensions);
    if (!path.isEmpty() && attempt(parent_, tr("Nothing was exported."), [&] { write(path); })) {
        Q_EMIT session_.notice(tr("Exported %1").arg(path));
    }
}

void Outlet::copy(const std::function<void()>& fill) const {
    if (attempt(parent_, tr("Nothing was copied."), fill)) {
        Q_EMIT session_.notice(tr("Copied to the clipboard."));
    }
}

void Outlet::copyFigure(const std::function<Figure()>& figure) const {
    copy([&] {
        const Figure drawn = figure();
        QApplication::clipboard()->setImage(figureImage(drawn, naturalSize(drawn)));
    });
}

}  // namespace kinelab::ui
