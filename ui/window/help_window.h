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

Q_SIGNALS:
    /// A link to an experiment file was followed. `text` is what the file holds.
    void experimentChosen(const QString& text);

protected:
    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override;
    QVariant loadResource(int type, const QUrl& name) override;
    void changeEvent(QEvent* event) override;

private:
    void spaceOut();
    void scrollToHeading(const QString& fragment);
};

}  // namespace kinelab::ui
