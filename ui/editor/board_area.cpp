#include "ui/editor/board_area.h"

#include <QButtonGroup>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

#include "ui/style/icons.h"
#include "ui/style/text_size.h"
#include "ui/widgets/plain_text.h"

namespace kinelab::ui {
namespace {

struct PaletteEntry {
    QString name;
    QString label;
    QString use;
};

/// Selecting, and then the tools in their order.
std::vector<PaletteEntry> paletteEntries() {
    return {
        {"select", BoardArea::tr("Select"),
         BoardArea::tr(
             "Drag to reshape, or with Shift to pose. Drop a point on another to pin them. The right button pans.")},
        {"bar", BoardArea::tr("Bar"),
         BoardArea::tr("Drag out a rigid bar. It is loose until you pin it to something, or anchor it.")},
        {"rod", BoardArea::tr("Rod"),
         BoardArea::tr(
             "Drag from a pivot or a part to where the mass hangs. A rod has no mass, and keeps its length.")},
        {"rope", BoardArea::tr("Rope"),
         BoardArea::tr(
             "Drag from a pivot or a part to a mass. Or click from pulley to pulley, and double-click to end.")},
        {"spring", BoardArea::tr("Spring"), BoardArea::tr("Drag from a pivot or a part to a mass or another part.")},
        {"track", BoardArea::tr("Track"), BoardArea::tr("Drag from the point that is to slide, along its line.")},
        {"plate", BoardArea::tr("Plate"),
         BoardArea::tr(
             "Drag out a box; begun on a slope, it lies along it. Or click out corners, and double-click to end.")},
        {"disk", BoardArea::tr("Disk"), BoardArea::tr("Drag from the center to the rim.")},
        {"mass", BoardArea::tr("Mass"), BoardArea::tr("Click a point, a body or the open board.")},
        {"ground", BoardArea::tr("Ground"),
         BoardArea::tr("Double-click for a level floor. Or drag out a slope, or click out its corners.")},
        {"anchor", BoardArea::tr("Anchor"),
         BoardArea::tr("Click a point or a body to fix it there, as on an axle. Click again to free it.")},
        {"motor", BoardArea::tr("Motor"), BoardArea::tr("Click a body or its pin, to turn it at a steady speed.")},
        {"force", BoardArea::tr("Force"), BoardArea::tr("Click the point or the body to push.")},
        {"drag", BoardArea::tr("Air drag"), BoardArea::tr("Click the point or the body that the air holds back.")},
    };
}

}  // namespace

BoardArea::BoardArea(Editor& editor) : board_(new Board(editor)) {
    const std::vector<PaletteEntry> entries = paletteEntries();
    auto* tools = new QButtonGroup(this);
    auto* palette = new QWidget;
    auto* column = new QVBoxLayout(palette);
    column->setContentsMargins(4, 0, 4, 2);
    column->setSpacing(0);
    for (const auto& [name, label, use] : entries) {
        auto* button = new QToolButton;
        button->setObjectName("tool_" + name);
        button->setText(label);
        button->setIcon(symbolIcon("tool_" + name));
        button->setToolTip(plainToolTip(use));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
        button->setCheckable(true);
        button->setFocusPolicy(Qt::TabFocus);
        tools->addButton(button, column->count());
        column->addWidget(button);
    }
    column->addStretch();
    auto* scroll = new QScrollArea;
    scroll->setWidget(palette);
    scroll->setWidgetResizable(true);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll->setFocusPolicy(Qt::NoFocus);

    QLabel* use = plainLabel({}, "muted");
    followTextSize(this, [this, use, scroll, column] {
        column->invalidate();
        scroll->setFixedWidth(column->sizeHint().width() + scaled(10));
        use->setFixedHeight(3 * fontMetrics().lineSpacing());
    });
    use->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* fit = new QToolButton;
    fit->setText(tr("Fit view"));
    auto* done = new QPushButton(tr("Done"));
    done->setObjectName("done_editing");
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(10, 3, 8, 3);
    bar->addWidget(use, 1);
    for (QAbstractButton* button : std::initializer_list<QAbstractButton*>{fit, done}) {
        button->setFocusPolicy(Qt::TabFocus);
        bar->addWidget(button);
    }

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(bar, 0, 0, 1, 2);
    layout->addWidget(scroll, 1, 0);
    layout->addWidget(board_, 1, 1);
    layout->setRowStretch(1, 1);

    connect(tools, &QButtonGroup::idClicked, this, [this, &editor](int index) {
        editor.setTool(index == 0 ? std::nullopt : std::optional(static_cast<editing::Tool>(index - 1)));
        board_->setFocus();
    });
    connect(&editor, &Editor::toolChanged, this, [&editor, tools, use, entries] {
        const int index = editor.tool() ? static_cast<int>(*editor.tool()) + 1 : 0;
        tools->button(index)->setChecked(true);
        use->setText(entries[index].use);
        use->setToolTip(plainToolTip(use->text()));
    });
    connect(fit, &QToolButton::clicked, board_, &Board::fit);
    connect(done, &QPushButton::clicked, this, [&editor] { editor.setActive(false); });
}

}  // namespace kinelab::ui
