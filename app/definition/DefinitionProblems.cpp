#include "app/definition/DefinitionProblems.h"

#include "app/Theme.h"
#include "io/QtText.h"
#include "model/check/Checker.h"
#include "viewport/tools/Translation.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace tarn {

DefinitionProblems::DefinitionProblems(Workspace& workspace, const Stage& stage)
    : workspace_(workspace), stage_(stage) {
    setAccessibleName(tr("Problems of the definition"));
    setObjectName("definition-problems");
    setAttribute(Qt::WA_StyledBackground);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(10, 6, 8, 6);
    grid->setColumnStretch(1, 1);
    hide();
    settle_.setSingleShot(true);
    settle_.setInterval(120);
    connect(&settle_, &QTimer::timeout, this, &DefinitionProblems::refresh);
}

Problems DefinitionProblems::problems() const {
    constexpr size_t mostShown = 3; // The rest follow as these are mended.
    Problems found = Checker(stage_.scene()).problems();
    std::erase_if(found, [](const Problem& problem) { return problem.file.empty(); });
    found.resize(std::min(found.size(), mostShown));
    return found;
}

void DefinitionProblems::refresh() {
    if (workspace_.document().isPreviewing()) { // The preview must not change its size under a drag.
        refreshSoon();
        return;
    }
    const Problems found = problems();
    if (std::ranges::equal(found, shown_, {}, &Problem::message)) {
        return;
    }
    shown_.clear();
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    auto* grid = static_cast<QGridLayout*>(layout());
    for (int row = 0; const Problem& problem : found) {
        shown_.push_back(problem.message);
        QLabel* sign = plainLabel();
        sign->setPixmap(icon(problem.severity == Severity::Error ? "error" : "warning").pixmap(20));
        QLabel* text = plainLabel(translated(problem.message));
        text->setWordWrap(true);
        grid->addWidget(sign, row, 0);
        grid->addWidget(text, row, 1);
        if (problem.fix) {
            auto* button = new QPushButton(withoutMnemonic(translated(problem.fix->label)));
            button->setAccessibleName(translated(problem.fix->label));
            connect(button, &QPushButton::clicked, this, [this, message = problem.message] { fix(message); });
            grid->addWidget(button, row, 2);
        }
        ++row;
    }
    setVisible(!found.empty());
}

void DefinitionProblems::fix(const std::string& message) {
    Document& document = workspace_.document();
    document.interrupt();
    const Problems found = problems(); // The row may be a moment older than the definition.
    if (const auto meant = std::ranges::find(found, message, &Problem::message);
        meant != found.end() && meant->fix) {
        document.apply(translated(meant->fix->label), meant->fix->edit(document.map(), document.assets()));
    }
}

} // namespace tarn
