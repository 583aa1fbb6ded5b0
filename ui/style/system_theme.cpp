#include "ui/style/system_theme.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QGuiApplication>
#include <QPalette>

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
    constexpr int patienceMs = 200;
    if (const QDBusMessage reply = bus.call(read, QDBus::Block, patienceMs);
        reply.type() == QDBusMessage::ReplyMessage) {
        settingChanged(appearance, colorScheme, QDBusVariant(reply.arguments().value(0)));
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
