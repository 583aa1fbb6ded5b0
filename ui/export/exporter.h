#pragma once

#include <QCoreApplication>
#include <QStringList>
#include <functional>

#include "ui/charts/figure.h"

class QWidget;

namespace kinelab::ui {

class Session;

/// The last step of every export and copy: it says in the status line that it is done, or in a dialog why not.
class Exporter {
    Q_DECLARE_TR_FUNCTIONS(Exporter)
public:
    Exporter(Session& session, QWidget* parent) : session_(session), parent_(parent) {}

    /// Asks for a file, suggesting the experiment's name with `suffix`, and has `write` fill it.
    void save(const QString& title, const QString& suffix, const QStringList& extensions,
              const std::function<void(const QString& path)>& write) const;

    /// `fill` puts something on the clipboard.
    void copy(const std::function<void()>& fill) const;
    void copyFigure(const std::function<Figure()>& figure) const;

private:
    Session& session_;
    QWidget* parent_;
};

}  // namespace kinelab::ui
