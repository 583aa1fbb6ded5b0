#pragma once

#include <QSplitter>

namespace kinelab::ui {

/// A splitter with hairlines for handles. While a panel is dragged shut they are bars with a grip, so that it can be
/// found and dragged open again.
class PanelSplitter : public QSplitter {
    Q_OBJECT
public:
    explicit PanelSplitter(Qt::Orientation orientation);

    /// As `setSizes` and `restoreState`.
    void arrange(const QList<int>& sizes);
    void restore(const QByteArray& state);

protected:
    QSplitterHandle* createHandle() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitHandles();
};

}  // namespace kinelab::ui
