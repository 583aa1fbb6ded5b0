#include "ui/style/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace kinelab::ui {

QStringList languageCodes() {
    QStringList codes{"en"};
    for (const QFileInfo& file : QDir(":/languages").entryInfoList({"*.qm"}, QDir::Files, QDir::Name)) {
        codes << file.baseName();
    }
    return codes;
}

QString systemLanguage() {
    const QStringList codes = languageCodes();
    for (QString preferred : QLocale::system().uiLanguages()) {
        for (const QString& code : {preferred.replace('-', '_'), preferred.section('_', 0, 0)}) {
            if (codes.contains(code)) {
                return code;
            }
        }
    }
    return "en";
}

QString languageName(const QString& code) {
    // Qt's names have a region, as in "American English" and "español de España".
    const QString name = code == "en" ? "English" : QLocale(code).nativeLanguageName();
    return name.left(1).toUpper() + (code.contains('_') ? name : name.section(" de ", 0, 0)).mid(1);
}

void useLanguage(const QString& code) {
    qDeleteAll(qApp->findChildren<QTranslator*>("language"));
    const bool systemsCustom = code == "en" || QLocale(code).language() == QLocale::system().language();
    QLocale::setDefault(systemsCustom ? QLocale::system() : QLocale(code));
    // Qt's own has the standard buttons and the file dialog.
    for (const QString& file :
         {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + code, ":/languages/" + code}) {
        auto* translator = new QTranslator(qApp);
        translator->setObjectName("language");
        if (code != "en" && translator->load(file)) {
            QCoreApplication::installTranslator(translator);
        }
    }
}

}  // namespace kinelab::ui
