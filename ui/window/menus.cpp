#include "ui/window/menus.h"

#include <QActionGroup>
#include <QApplication>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>

#include "ui/charts/run_plots.h"
#include "ui/lab/lab.h"
#include "ui/lab/pins.h"
#include "ui/style/language.h"
#include "ui/style/text.h"
#include "ui/style/wording.h"
#include "ui/views/view_area.h"
#include "ui/widgets/options_dialog.h"

namespace kinelab::ui {
namespace {

struct Menus {
    Q_DECLARE_TR_FUNCTIONS(Menus)
};

/// One exclusive action for each value of an enumeration, in its order.
template <class Get, class Set>
QList<QAction*> addChoices(QMenu* menu, const QStringList& texts, const Get& get, const Set& set) {
    auto* group = new QActionGroup(menu);
    for (int index = 0; const QString& text : texts) {
        QAction* action = menu->addAction(text, menu, [set, index] { set(static_cast<decltype(get())>(index)); });
        action->setCheckable(true);
        group->addAction(action);
        ++index;
    }
    QObject::connect(menu, &QMenu::aboutToShow, group,
                     [group, get] { group->actions().at(static_cast<int>(get()))->setChecked(true); });
    return group->actions();
}

}  // namespace

void makeShowMenu(QMenu* menu, Lab& lab) {
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, &lab] {
        menu->clear();
        const auto addSwitch = [&](const QString& text, bool on, const std::function<void(ScenarioView&)>& flip) {
            QAction* action = menu->addAction(text, menu, [&lab, flip] {
                ScenarioView view = lab.view();
                flip(view);
                lab.setView(view);
            });
            action->setCheckable(true);
            action->setChecked(on);
        };
        for (const LayerInfo& info : switchableLayers()) {
            if (std::ranges::count(lab.session.scenario().layers, info.layer) > 0) {
                addSwitch(translated(info.label), lab.view().shows(info.layer),
                          [layer = info.layer](ScenarioView& view) {
                              if (view.layers.erase(layer) == 0) {
                                  view.layers.insert(layer);
                              }
                          });
            }
        }
        addSwitch(Menus::tr("Energy bars"), lab.view().energyBars,
                  [](ScenarioView& view) { view.energyBars = !view.energyBars; });
    });
}

void makePinsMenu(QMenu* menu, Lab& lab) {
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, &lab] {
        Session& session = lab.session;
        const auto& pins = session.document().pins;
        qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
        menu->clear();
        for (std::size_t i = 0; i < pins.size(); ++i) {
            QMenu* pin =
                menu->addMenu(menuText(pinLabel(i, pins[i], session.workspace().lastGood, lab.options.units())));
            pin->addAction(Menus::tr("&Name…"), menu, [&lab, i] { askPinName(lab, QApplication::activeWindow(), i); });
            pin->addAction(Menus::tr("&Return to these settings"), menu, [&session, i] { returnToPin(session, i); });
            pin->addAction(Menus::tr("&Unpin"), menu, [&session, i] { unpin(session, i); });
        }
        menu->addSeparator();
        menu->addAction(Menus::tr("Unpin &all"), menu, [&session] { unpinAll(session); })->setEnabled(!pins.empty());
    });
}

void addSideBySide(QMenu* menu, Lab& lab) {
    QAction* action = menu->addAction(Menus::tr("S&ide by side"), QKeySequence("F4"), menu, [&lab] {
        ScenarioView view = lab.view();
        view.sideBySide = !view.sideBySide;
        lab.setView(view);
        if (view.sideBySide && lab.session.document().pins.empty()) {
            Q_EMIT lab.session.notice(Menus::tr("Pin a run and change a value, to see both side by side."));
        }
    });
    action->setCheckable(true);
    QObject::connect(menu, &QMenu::aboutToShow, action, [action, &lab] { action->setChecked(lab.view().sideBySide); });
}

void askPinName(Lab& lab, QWidget* parent, std::size_t index) {
    OptionsDialog dialog(parent, Menus::tr("Name %1").arg(pinTag(index)), Menus::tr("OK"));
    QLineEdit* name =
        dialog.add(Menus::tr("&Name"), "name", new QLineEdit(qString(lab.session.document().pins.at(index).name)));
    name->setPlaceholderText(Menus::tr("empty labels it by its values"));
    if (dialog.exec() == QDialog::Accepted) {
        namePin(lab.session, index, name->text().simplified().toStdString());
    }
}

void addViewModes(QMenu* menu, Lab& lab) {
    const auto actions = addChoices(
        menu, {Menus::tr("&3D"), Menus::tr("&2D"), Menus::tr("&Both")},
        [&lab] { return possibleMode(lab.view().mode); },
        [&lab](ViewMode mode) {
            ScenarioView view = lab.view();
            view.mode = mode;
            lab.setView(view);
        });
    for (int index = 0; const char* keys : {"Ctrl+3", "Ctrl+2", "Ctrl+1"}) {
        const auto mode = static_cast<ViewMode>(index);
        actions[index]->setShortcut(QKeySequence(keys));
        actions[index++]->setEnabled(possibleMode(mode) == mode);
    }
}

void addAppearanceMenus(QMenu* menu, Lab& lab, const std::function<void()>& afterTextSize) {
    ViewOptions& options = lab.options;
    addChoices(
        menu->addMenu(Menus::tr("&Theme")), {Menus::tr("As the &system"), Menus::tr("&Light"), Menus::tr("&Dark")},
        [&options] { return options.themeChoice(); },
        [&options](ThemeChoice choice) { options.setThemeChoice(choice); });
    addChoices(
        menu->addMenu(Menus::tr("&Units")), {Menus::tr("&Metric"), Menus::tr("&US customary")},
        [&options] { return options.units(); }, [&options](UnitSystem units) { options.setUnits(units); });

    static const QList<double> sizes{1, 1.25, 1.5, 2};
    addChoices(
        menu->addMenu(Menus::tr("Te&xt size")), {"&100%", "1&25%", "1&50%", "2&00%"},
        [&options] { return std::max<qsizetype>(0, sizes.indexOf(options.textSize())); },
        [&options, afterTextSize](qsizetype index) {
            options.setTextSize(sizes[index]);
            afterTextSize();
        });

    const QStringList codes = QStringList{""} + languageCodes();
    QStringList names{Menus::tr("As the &system")};
    std::ranges::transform(codes.mid(1), std::back_inserter(names), languageName);
    addChoices(
        menu->addMenu(Menus::tr("L&anguage")), names,
        [&options, codes] { return std::max<qsizetype>(0, codes.indexOf(options.language())); },
        [&options, codes, menu](qsizetype index) {
            options.setLanguage(codes[index]);
            QMessageBox::information(menu->parentWidget(), Menus::tr("Language"),
                                     Menus::tr("Kinelab will use this language when it is next started."));
        });
}

}  // namespace kinelab::ui
