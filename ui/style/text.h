#pragma once

#include <QString>
#include <filesystem>
#include <string>
#include <string_view>

/// Between Qt's strings and core's.
namespace kinelab::ui {

inline QString qString(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

/// Whether the user's language writes 0,5.
bool usesDecimalComma();

/// What the user typed, for core's parsers: with a decimal point, if their language has a decimal comma.
std::string typedNumber(QString text);

/// For a menu or a tab, where & would mark a key.
inline QString menuText(QString text) {
    return text.replace('&', "&&").replace('\t', ' ');
}

std::filesystem::path toPath(const QString& path);

}  // namespace kinelab::ui
