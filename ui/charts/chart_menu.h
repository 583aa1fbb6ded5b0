#pragma once

#include <QMenu>

namespace kinelab::ui {

struct Lab;

/// Chooses the charts: the scenario's own, any channel, or one channel against another.
class ChartMenu : public QMenu {
    Q_OBJECT
public:
    ChartMenu(Lab& lab, QWidget* parent);

    /// The submenu with a spectrum for each channel.
    QMenu* spectra() const { return spectra_; }

private:
    void fill();
    void addSwitch(QMenu* menu, const std::string& name, const QString& text);
    /// A switch for each channel, with a submenu for those of the numbered parts.
    void addChannels(QMenu* menu, std::string_view prefix);
    void toggle(const std::string& name);
    void askForPair();

    Lab& lab_;
    QMenu* channels_;
    QMenu* spectra_;
};

}  // namespace kinelab::ui
