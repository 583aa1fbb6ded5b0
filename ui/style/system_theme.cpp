#include "ui/style/system_theme.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingCallWatcher>
#include <QDeadlineTimer>
#include <QGuiApplication>
#include <QPalette>
#include <QThread>

namespace kinelab::ui {
namespace {

constexpr auto portal = "org.freedesktop.portal.Desktop";
constexpr auto portalPath = "/org/freedesktop/portal/desktop";
constexpr auto portalSettings = "org.freedesktop.portal.Settings";
constexpr auto appearance = "org.freedesktop.appearance";
constexpr auto colorScheme = "color-scheme";

bool startedDark() {
    static const bool dark = QGuiApplication::palette().window().color().lightness() < 128 ||
                             qEnvironmentVariable("GTK_THEME").contains("dark", Qt::CaseInsensitive);
    return dark;
}

}  // namespace

SystemTheme::SystemTheme() : dark_(startedDark()) {
    if (qEnvironmentVariableIsEmpty("DBUS_SESSION_BUS_ADDRESS")) {
        return;
    }
    QDBusConnection bus = QDBusConnection::sessionBus();
    QDBusMessage read = QDBusMessage::createMethodCall(portal, portalPath, portalSettings, "Read");
    read << appearance << colorScheme;
    auto* answer = new QDBusPendingCallWatcher(bus.asyncCall(read), this);
    const auto take = [this, answer] {
        if (!answer->isError()) {
            settingChanged(appearance, colorScheme, QDBusVariant(answer->reply().arguments().value(0)));
        }
    };
    // A prompt answer is awaited, so that the window does not open in the wrong colors. A late one changes them.
    for (const QDeadlineTimer patience(200); !answer->isFinished() && !patience.hasExpired();) {
        QThread::msleep(1);
    }
    if (answer->isFinished()) {
        take();
    } else {
        connect(answer, &QDBusPendingCallWatcher::finished, this, take);
    }
    bus.connect(portal, portalPath, portalSettings, "SettingChanged", this,
                SLOT(settingChanged(QString, QString, QDBusVariant)));
}

void SystemTheme::settingChanged(const QString& group, const QString& key, const QDBusVariant& value) {
    if (group != appearance || key != colorScheme) {
        return;
    }
    QVariant scheme = value.variant();
    while (scheme.metaType() == QMetaType::fromType<QDBusVariant>()) {
        scheme = scheme.value<QDBusVariant>().variant();
    }
    dark_ = scheme.toUInt() == 0 ? startedDark() : scheme.toUInt() == 1;  // 0: no preference, 1: dark, 2: light
    Q_EMIT changed();
}

}  // namespace kinelab::ui
