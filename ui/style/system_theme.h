#pragma once

#include <QDBusVariant>
#include <QObject>

namespace kinelab::ui {

/// Whether the desktop prefers dark. Qt 6.4 does not say, so this asks the desktop portal, and otherwise judges by the
/// palette that the application started with.
class SystemTheme : public QObject {
    Q_OBJECT
public:
    SystemTheme();

    bool dark() const { return dark_; }

Q_SIGNALS:
    void changed();

private Q_SLOTS:
    void settingChanged(const QString& group, const QString& key, const QDBusVariant& value);

private:
    bool dark_;
};

}  // namespace kinelab::ui
