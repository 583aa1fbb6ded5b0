#pragma once

#include <QTextBrowser>

namespace kinelab::ui {

/// The manual, which is built into the program.
class HelpWindow : public QTextBrowser {
    Q_OBJECT
public:
    explicit HelpWindow(QWidget* parent);

    /// Shows a page of `docs/`, such as "models/slinky.md".
    void showPage(const QString& page);

protected:
    QVariant loadResource(int type, const QUrl& name) override;

private:
    void spaceOut();
};

}  // namespace kinelab::ui
