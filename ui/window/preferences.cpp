#include "ui/window/preferences.h"

#include <QDir>
#include <QFileInfo>

#include "core/base/text.h"
#include "core/files/experiment/experiment_file.h"
#include "ui/lab/lab.h"
#include "ui/style/language.h"
#include "ui/style/text.h"
#include "ui/style/wording.h"
#include "ui/window/file_actions.h"
#include "ui/window/main_window.h"

namespace kinelab::ui {
namespace {

/// In the order of their enumerations.
const QStringList themeNames{"system", "light", "dark"};
const QStringList unitNames{"metric", "customary"};
const QStringList layoutKeys{"layout/window", "layout/columns", "layout/middle"};

/// Takes in the definitions, pins, report and study that another window has left since `restored` was read.
void addOthersWork(Document& own, const Document& restored, const Document& others) {
    if (own.experiment.scenario == restored.experiment.scenario) {
        own = movedTo(*others.experiment.scenario, own);
    }
    if (own.lesson == restored.lesson) {
        own.lesson = movedTo(*own.experiment.scenario, others).lesson;
    }
    if (own.report == restored.report) {
        own.report = others.report;
    }
    const Scenario& scenario = *own.experiment.scenario;
    const Document before = movedTo(scenario, restored);
    const Document now = movedTo(scenario, others);
    for (const Pin& pin : now.pins) {
        if (own.pins.size() < maxPins &&
            std::ranges::count(before.pins, pin) + std::ranges::count(own.pins, pin) == 0) {
            own.pins.push_back(pin);
        }
    }
    if (own.study == before.study) {
        own.study = now.study;
    }
}

}  // namespace

Preferences::Preferences(Lab& lab, MainWindow& window, const QString& folder)
    : lab_(lab), window_(window), folder_(folder), settings_(folder + "/settings.ini", QSettings::IniFormat) {
    const auto choice = [this](const char* key, const QStringList& names) {
        return std::max<qsizetype>(0, names.indexOf(settings_.value(key).toString()));
    };
    if (const auto theme = static_cast<ThemeChoice>(choice("theme", themeNames)); theme != lab.options.themeChoice()) {
        lab.options.setThemeChoice(theme);
    }
    lab.options.setUnits(static_cast<UnitSystem>(choice("units", unitNames)));
    const double textSize = settings_.value("text_size", 1).toDouble();
    lab.options.setTextSize(textSize >= 1 && textSize <= 2 ? textSize : 1);
    lab.options.setLanguage(storedLanguage(folder));
    lab.playback.setLoops(settings_.value("loop", true).toBool());
    window.files().setRecent(settings_.value("recent").toStringList());
    QByteArrayList layout;
    for (const QString& key : layoutKeys) {
        layout << settings_.value(key).toByteArray();
    }
    window.restoreLayout(layout);
    restoreExperiments();
    connect(&lab.options, &ViewOptions::changed, this, &Preferences::storeChoices);
    connect(&window.files(), &FileActions::recentChanged, this, &Preferences::storeChoices);
}

QString Preferences::storedLanguage(const QString& folder) {
    const QString code = QSettings(folder + "/settings.ini", QSettings::IniFormat).value("language").toString();
    return languageCodes().contains(code) ? code : QString();
}

QString Preferences::fileOf(const QString& scenario) const {
    return folder_ + "/last/" + scenario + ".toml";
}

void Preferences::restoreExperiments() {
    const Catalog& catalog = lab_.session.catalog();
    for (const Workspace& workspace : lab_.session.workspaces()) {
        const QString path = fileOf(qString(workspace.name));
        try {
            if (QFileInfo::exists(path)) {
                lab_.open(readDraft(toPath(path), catalog));
            }
        } catch (const InputError& error) {
            Q_EMIT lab_.session.notice(
                tr("The last settings could not be restored: %1").arg(sentence(error.message())));
        }
        restored_[workspace.id] = lasting(workspace);
    }
    const auto& workspaces = lab_.session.workspaces();
    lab_.session.bringToFront(
        workspaces[findNamed(workspaces, settings_.value("scenario").toString().toStdString()).value_or(0)].id);
}

void Preferences::storeChoices() {
    settings_.setValue("theme", themeNames[static_cast<int>(lab_.options.themeChoice())]);
    settings_.setValue("units", unitNames[static_cast<int>(lab_.options.units())]);
    settings_.setValue("text_size", lab_.options.textSize());
    settings_.setValue("language", lab_.options.language());
    settings_.setValue("recent", window_.files().recent());
}

Document Preferences::lasting(const Workspace& workspace) const {
    Document document = lab_.documentToSave(workspace);
    document.experiment = workspace.lastGood;
    if (window_.files().discardedAtClose(workspace.id)) {
        document = workspace.saved.experiment.scenario
                       ? workspace.saved
                       : Document{.experiment = firstVisit(lab_.session.catalog().find(workspace.name))};
    }
    return withoutRecordedWork(std::move(document));
}

void Preferences::storeExperiment(const Workspace& workspace) const {
    Document document = lasting(workspace);
    const Document& restored = restored_.at(workspace.id);
    if (document == restored) {
        return;
    }
    const auto path = toPath(fileOf(qString(workspace.name)));
    try {
        addOthersWork(document, restored, readDraft(path, lab_.session.catalog()));
    } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): without a sound file, there is nothing to add.
    }
    saveDocument(path, document);
}

void Preferences::store() {
    storeChoices();
    settings_.setValue("loop", lab_.playback.loops());
    settings_.setValue("scenario", qString(lab_.session.workspace().name));
    const QByteArrayList layout = window_.layoutState();
    for (qsizetype i = 0; i < layoutKeys.size(); ++i) {
        settings_.setValue(layoutKeys[i], layout[i]);
    }
    settings_.sync();
    QDir().mkpath(folder_ + "/last");
    for (const Workspace& workspace : lab_.session.workspaces()) {
        try {
            storeExperiment(workspace);
        } catch (const std::exception& error) {
            qWarning("the settings were not kept: %s", error.what());
        }
    }
}

}  // namespace kinelab::ui
