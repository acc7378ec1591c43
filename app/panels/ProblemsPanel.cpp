#include "app/panels/ProblemsPanel.h"

#include "app/dialogs/Messages.h"
#include "app/panels/EmptyNote.h"
#include "io/QtText.h"
#include "model/References.h"
#include "model/Text.h"
#include "viewport/render/GuestContext.h"
#include "viewport/tools/Translation.h"
#include "viewport/widget/Viewport.h"

#include <QHeaderView>
#include <QPushButton>

namespace tarn {
namespace {

constexpr size_t mostRows = 200;

} // namespace

ProblemsPanel::ProblemsPanel(Workspace& workspace, const ProjectFiles& files, Viewport& viewport)
    : workspace_(workspace), viewport_(viewport) {
    setAccessibleName(tr("Problems"));
    setColumnCount(2);
    setShowGrid(false);
    setTabKeyNavigation(false);
    setEditTriggers(NoEditTriggers);
    setSelectionMode(SingleSelection);
    setSelectionBehavior(SelectRows);
    setVerticalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    horizontalHeader()->hide();
    horizontalHeader()->setMinimumSectionSize(0);
    horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    connect(horizontalHeader(), &QHeaderView::sectionResized, this, &ProblemsPanel::fitRows,
            Qt::QueuedConnection);
    addEmptyNote(this, tr("No problems. The map is ready for File > Export."));

    settle_.setSingleShot(true);
    settle_.setInterval(120);
    connect(&settle_, &QTimer::timeout, this, &ProblemsPanel::refresh);
    connect(&viewport, &Viewport::cameraMoved, &settle_, qOverload<>(&QTimer::start));
    connect(&files, &ProjectFiles::changed, this, [this, &files] {
        filesByName_.clear();
        for (const Path& file : files.all()) {
            const auto [entry, isNew] = filesByName_.try_emplace(lowerAscii(file.fileName()));
            entry->second = isNew ? file : Path();
        }
        settle_.start();
    });
    connect(&workspace, &Workspace::stateChanged, &settle_, qOverload<>(&QTimer::start));
    connect(&workspace, &Workspace::changed, this,
            [this](const Change&, const std::vector<ObjectId>& affected) {
                checker_->invalidate(affected);
                settle_.start();
            });
    const auto follow = [this] { checker_.emplace(workspace_.document().scene()); };
    connect(&workspace, &Workspace::activated, this, follow);
    follow();
    const auto choose = [this](const QModelIndex& index) { reveal(groups_[index.row()]); };
    connect(this, &QTableWidget::clicked, this, choose);
    connect(this, &QTableWidget::activated, this, choose);
}

ProblemsPanel::~ProblemsPanel() {
    if (shaderChecker_) {
        context_.makeCurrent(&surface_);
    }
}

Problems ProblemsPanel::shaderProblems() {
    const Document& document = workspace_.document();
    if (!ShaderChecker::isNeededFor(document.map())) {
        return {};
    }
    if (!surface_.isValid()) {
        surface_.create();
        context_.create();
    }
    if (!context_.makeCurrent(&surface_) || !isContextFit()) {
        return {};
    }
    Problems problems = (shaderChecker_ ? *shaderChecker_ : shaderChecker_.emplace())
                            .problems(document.map(), document.assets());
    context_.doneCurrent();
    return problems;
}

void ProblemsPanel::refresh() {
    std::vector<Group> groups;
    std::map<std::tuple<std::string, Path, Path>, size_t> places;
    Problems all = checker_->problems(viewport_.toolContext().lens.sight);
    std::ranges::move(shaderProblems(), std::back_inserter(all));
    for (Problem& problem : all) {
        const size_t place = places
                                 .try_emplace({problem.message, problem.missing,
                                               problem.missing.empty() ? problem.file : Path()},
                                              groups.size())
                                 .first->second;
        groups.resize(places.size());
        groups[place].problems.push_back(std::move(problem));
    }
    emit countChanged(static_cast<int>(groups.size()));
    std::ranges::stable_sort(groups, {}, [](const Group& group) { return group.problems.front().severity; });
    groups.resize(std::min(groups.size(), mostRows));
    for (Group& group : groups) {
        describe(group);
    }
    if (std::exchange(groups_, groups) != groups) {
        fill();
    }
}

void ProblemsPanel::describe(Group& group) const {
    const Map& map = workspace_.document().map();
    const Problem& first = group.problems.front();
    QString where = !first.file.empty()     ? toQt(first.file.fileName())
                    : !first.object.empty() ? toQt(displayName(*map.object(first.object)))
                    : first.layer           ? toQt(map.layer(*first.layer)->name)
                                            : tr("map");
    if (assetKindOf(first.file) == AssetKind::Shader && first.line > 0) {
        where = tr("%1, line %2").arg(where).arg(first.line);
    }
    if (group.problems.size() > 1) {
        where = tr("%1 and %L2 more").arg(where).arg(group.problems.size() - 1);
    }
    group.text = where + ": " + translated(first.message);
    group.fixLabel = first.fix ? translated(first.fix->label) : QString();
    if (!first.missing.empty()) {
        const auto namesake = filesByName_.find(lowerAscii(first.missing.fileName()));
        group.found =
            namesake == filesByName_.end() || namesake->second == first.missing ? Path() : namesake->second;
        group.fixLabel = group.found.empty() ? tr("Locate…") : tr("Relink");
    }
}

void ProblemsPanel::fitRows() {
    // In a narrow panel a button says less, to leave the text some room.
    int widest = 0;
    for (int row = 0; row < rowCount(); ++row) {
        if (auto* button = cellWidget(row, 1) ? cellWidget(row, 1)->findChild<QPushButton*>() : nullptr) {
            const QString label = button->accessibleName();
            button->setText(fontMetrics().horizontalAdvance(label) > width() / 4 ? tr("Fix")
                                                                                 : withoutMnemonic(label));
            widest = std::max(widest, fontMetrics().horizontalAdvance(button->text()) + 34);
        }
    }
    setColumnWidth(1, widest);
    resizeRowsToContents();
    for (int row = 0; row < rowCount(); ++row) {
        setRowHeight(row, rowHeight(row) + 8);
    }
}

void ProblemsPanel::fill() {
    setRowCount(0);
    for (const Group& group : groups_) {
        const int row = rowCount();
        insertRow(row);
        auto* item = new QTableWidgetItem(group.text);
        item->setIcon(icon(group.problems.front().severity == Severity::Error ? "error" : "warning"));
        setItem(row, 0, item);
        if (!group.fixLabel.isEmpty()) {
            auto* button = new QPushButton;
            button->setAccessibleName(group.fixLabel);
            button->setMinimumWidth(1);
            button->setToolTip(plainTip(QString("%1 %2").arg(
                group.fixLabel, toQt(group.found.relativeTo(workspace_.active().project)))));
            auto* cell = new QWidget;
            (new QHBoxLayout(cell))->addWidget(button);
            cell->layout()->setContentsMargins(4, 2, 4, 2);
            setCellWidget(row, 1, cell);
            connect(
                button, &QPushButton::clicked, this,
                [this, meant = Group{{}, group.text, group.fixLabel}] { fix(meant); }, Qt::QueuedConnection);
        }
    }
    fitRows();
}

void ProblemsPanel::reveal(const Group& group) {
    Document& document = workspace_.document();
    const Problem& first = group.problems.front();
    std::vector<ObjectId> ids;
    for (const Problem& problem : group.problems) {
        ids.push_back(problem.object);
    }
    std::ranges::copy(document.scene().instancesOf(first.file), std::back_inserter(ids));
    document.select(ids);
    if (!document.selection().empty()) {
        viewport_.frameSelection();
    }
    if (assetKindOf(first.file) == AssetKind::Definition) {
        document.focusOnDefinition(first.file);
    } else if (first.layer && document.map().layer(*first.layer)) {
        document.focusOnLayer(*first.layer);
    }
}

void ProblemsPanel::fix(const Group& meant) {
    workspace_.document().interrupt();
    // The row may be a moment older than the map.

    refresh();
    const auto current = std::ranges::find(groups_, meant);
    if (current == groups_.end()) {
        return;
    }
    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): the list may be refreshed during a dialog.
    const Group group = *current;
    Document& document = workspace_.document();
    const Problem& first = group.problems.front();
    if (first.missing.empty()) {
        Edit edit;
        for (const Problem& problem : group.problems) {
            if (!edit.objects.contains(problem.object)) { // One fix may mend the others too.
                edit.fillFrom(problem.fix->edit(document.map(), document.assets()));
            }
        }
        document.apply(group.fixLabel, std::move(edit));
        return;
    }
    const QString title = tr("Locate %1").arg(toQt(first.missing.fileName()));
    const Path file = group.found.empty()
                          ? chooseAsset(window(), title, first.missingKind, workspace_.active().project)
                          : group.found;
    if (!file.empty()) {
        workspace_.reloadAssets(); // It may have been put back where it was.
        document.apply(tr("Relink"), relink(document.map(), document.assets(), first.missing, file));
    }
}

} // namespace tarn
