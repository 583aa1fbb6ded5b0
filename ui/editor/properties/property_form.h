#pragma once

#include <QScrollArea>

#include "ui/editor/properties/key_row.h"

class QGridLayout;
class QLabel;

namespace kinelab::ui {

/// The selected thing's name and keys, generated from its kind. The seldom ones are folded away until they are set.
class PropertyForm : public QScrollArea {
    Q_OBJECT
public:
    explicit PropertyForm(Editor& editor);

private:
    /// It differs whenever the form needs other rows.
    std::vector<std::string> shape() const;
    void refresh();
    void rebuild();
    void addHeading(const editing::Thing& thing);
    void addKeys(const editing::Thing& thing);
    void addGround(const editing::Thing& thing);
    void addRow(const planar::Key& key, KeyRow* row, bool common);
    void addWide(QWidget* widget);
    void showProblem(const QString& text);

    Editor& editor_;
    std::vector<std::string> shape_;
    QGridLayout* form_ = nullptr;
    QLabel* problem_ = nullptr;
    struct Row {
        QLabel* label;
        KeyRow* controls;
        bool common;  ///< it is always shown
    };

    std::vector<Row> rows_;
    bool unfolded_ = false;
};

}  // namespace kinelab::ui
