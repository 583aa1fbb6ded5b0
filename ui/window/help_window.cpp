#include "ui/window/help_window.h"

#include <QAbstractTextDocumentLayout>
#include <QBoxLayout>
#include <QPushButton>
#include <QScrollBar>
#include <QShortcut>
#include <QTextBlock>
#include <QTextTable>

#include "ui/style/text_size.h"
#include "ui/widgets/screen_fit.h"

namespace kinelab::ui {

HelpWindow::HelpWindow(QWidget* parent) : QTextBrowser(parent) {
    setObjectName("help");
    setWindowFlag(Qt::Window);
    setWindowTitle(tr("Help"));
    setOpenExternalLinks(true);
    resizeWithinScreen(this, scaled({860, 660}));
    new QShortcut(QKeySequence::Cancel, this, this, &QWidget::close);
    connect(this, &QTextBrowser::sourceChanged, this, &HelpWindow::spaceOut);

    auto* back = new QPushButton(tr("&Back"));
    back->hide();
    connect(back, &QPushButton::clicked, this, &QTextBrowser::backward);
    connect(this, &QTextBrowser::backwardAvailable, back, &QWidget::setVisible);
    auto* corner = new QVBoxLayout(this);
    corner->setContentsMargins(0, 12, 24, 0);
    corner->addWidget(back, 0, Qt::AlignTop | Qt::AlignRight);
}

void HelpWindow::showPage(const QString& page) {
    setSource(QUrl("qrc:/docs/" + page), QTextDocument::MarkdownResource);
    show();
    raise();
    activateWindow();
}

void HelpWindow::doSetSource(const QUrl& name, QTextDocument::ResourceType type) {
    if (name.path().endsWith(".toml")) {
        Q_EMIT experimentChosen(QString::fromUtf8(loadResource(QTextDocument::UnknownResource, name).toByteArray()));
    } else {
        QTextBrowser::doSetSource(name, type);
        scrollToHeading(name.fragment());
    }
}

/// Qt gives the headings of Markdown no anchors.
void HelpWindow::scrollToHeading(const QString& fragment) {
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 && block.text().toLower().replace(' ', '-') == fragment) {
            const double top = document()->documentLayout()->blockBoundingRect(block).top();
            verticalScrollBar()->setMaximum(qRound(document()->size().height()) - viewport()->height());
            verticalScrollBar()->setValue(qRound(top) - 12);
            return;
        }
    }
}

void HelpWindow::changeEvent(QEvent* event) {
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && !source().isEmpty()) {
        const int scrolled = verticalScrollBar()->value();
        reload();  // Links keep the color that they were read with.
        verticalScrollBar()->setValue(scrolled);
    }
}

QVariant HelpWindow::loadResource(int type, const QUrl& name) {
    QVariant resource = QTextBrowser::loadResource(type, name);
    if (type != QTextDocument::ImageResource) {
        return resource;
    }
    const QImage image = QImage::fromData(resource.toByteArray());
    constexpr int widest = 780;
    return image.width() > widest ? image.scaledToWidth(widest, Qt::SmoothTransformation) : image;
}

/// Markdown comes without margins or padding.
void HelpWindow::spaceOut() {
    document()->setDocumentMargin(22);
    QTextCursor edit(document());
    edit.beginEditBlock();
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() > 0) {
            format.setTopMargin(block.blockNumber() == 0 ? 0 : 18);
            format.setBottomMargin(6);
        } else if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
            format.setLeftMargin(24);
        }
        cursor.setBlockFormat(format);
    }
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorder(1);
            format.setBorderBrush(palette().mid());
            format.setCellPadding(4);
            format.setTopMargin(6);
            format.setBottomMargin(6);
            table->setFormat(format);
        }
    }
    edit.endEditBlock();
}

}  // namespace kinelab::ui
