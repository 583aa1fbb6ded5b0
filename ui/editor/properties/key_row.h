#pragma once

#include <QWidget>

#include "core/editing/placement.h"
#include "ui/editor/state/editor.h"

class QCheckBox;
class QComboBox;
class QHBoxLayout;
class QLineEdit;
class QToolButton;

namespace kinelab::ui {

/// The controls for one key of a point, part or event.
class KeyRow : public QWidget {
    Q_OBJECT
public:
    /// With a `part`, the key is the `distance` or `angle` of that part's span, whichever point that is for.
    KeyRow(Editor& editor, editing::Thing thing, planar::Key key, std::string part = {});

    /// Shows what the machine has, except in a box that is being typed in.
    void refresh();
    bool isSet() const;

Q_SIGNALS:
    /// Empty if the change was taken.
    void answered(const QString& problem);

private:
    void addBox(std::size_t index);
    void addChoice();
    std::vector<std::string> words() const;
    QString shown(const std::string& word) const;
    /// Throws InputError.
    std::string wordFor(const QString& typed) const;
    void takeBoxes();
    /// No words take the key away.
    void put(const std::function<std::vector<std::string>()>& wordsToPut);
    editing::Thing prepare(Definition& definition, const editing::Survey& survey) const;

    Editor& editor_;
    editing::Thing thing_;
    planar::Key key_;
    std::string part_;
    QHBoxLayout* line_;
    std::vector<QLineEdit*> boxes_;
    std::vector<QToolButton*> sliders_;
    QCheckBox* toggle_ = nullptr;
    QComboBox* choice_ = nullptr;
};

}  // namespace kinelab::ui
