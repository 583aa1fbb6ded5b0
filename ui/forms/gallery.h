#pragma once

#include <QDialog>

#include "core/files/experiment/document.h"
#include "core/jobs/job.h"
#include "ui/widgets/post.h"

class QLabel;
class QListWidget;

namespace kinelab::ui {

struct Lab;

/// The library's machines, each with a picture. One click chooses.
class Gallery : public QDialog {
    Q_OBJECT
public:
    /// What `exec` gives if the user wants an empty board.
    static constexpr int drawOwn = 2;

    Gallery(Lab& lab, QWidget* window);

    /// Once it has been accepted.
    const Document& chosen() const;

    bool upToDate() const { return !job_.busy(); }

private:
    void paintPortraits();

    Lab& lab_;
    std::vector<Document> machines_;
    QListWidget* list_;
    QLabel* summary_;
    Job<std::monostate> job_{postTo(this)};
};

}  // namespace kinelab::ui
