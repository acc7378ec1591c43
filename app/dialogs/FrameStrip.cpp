#include "app/dialogs/FrameStrip.h"

#include "app/Theme.h"
#include "app/dialogs/Controls.h"
#include "app/panels/EmptyNote.h"
#include "model/Fields.h"

#include <QAction>
#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QMouseEvent>
#include <QPainter>
#include <QSpinBox>
#include <QToolButton>

#include <numeric>

namespace tarn {
namespace {

constexpr QSize frameIconSize(64, 64);

QIcon frameIconOf(const QImage& image) {
    QPixmap patch(frameIconSize);
    patch.fill(QColor(0x4a, 0x4e, 0x59));
    QRect fitted({}, image.size().scaled(frameIconSize, Qt::KeepAspectRatio));
    fitted.moveCenter(patch.rect().center());
    QPainter(&patch).drawImage(fitted, image);
    QIcon result(patch);
    result.addPixmap(patch, QIcon::Selected);
    return result;
}

} // namespace

FrameStrip::FrameStrip()
    : list_(new QListWidget), timeLabel_(plainLabel()),
      time_(numberBox(tr("Frame time"), 0, static_cast<int>(findField(Frame(), "ms")->max))) {
    list_->setAccessibleName(tr("Frames"));
    list_->setToolTip(tr("Drag a frame to move it. Click beside the frames to select none."));
    list_->setViewMode(QListView::IconMode);
    list_->setMovement(QListView::Static);
    list_->setWrapping(false);
    list_->setIconSize(frameIconSize);
    list_->setSpacing(2);
    list_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    list_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setFixedHeight(frameIconSize.height() + fontMetrics().height() + 22);
    list_->viewport()->installEventFilter(this);
    addEmptyNote(list_, tr("An animation's frames show here."));
    time_->setSuffix(tr(" ms"));
    time_->setSingleStep(10);
    time_->setKeyboardTracking(false);
    time_->setFixedWidth(120);
    selectionActions_ = {
        dialogAction(this, "earlier", tr("Earlier"), {QKeySequence("Alt+Left")},
                     [this] { moveSelectionBy(-1); }),
        dialogAction(this, "later", tr("Later"), {QKeySequence("Alt+Right")}, [this] { moveSelectionBy(1); }),
        dialogAction(this, "delete-layer", tr("Remove Frames"), {Qt::Key_Delete},
                     [this] { removeSelection(); }),
        dialogAction(this, "play", tr("Play"), {}, [this] { select({}); })};
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(2);
    for (QAction* action : selectionActions_) {
        buttons->addWidget(buttonFor(action));
    }
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->addWidget(list_, 0, 0, 3, 1);
    grid->addWidget(timeLabel_, 0, 1);
    grid->addWidget(time_, 1, 1);
    grid->addLayout(buttons, 2, 1);
    grid->setColumnStretch(0, 1);

    connect(list_, &QListWidget::itemSelectionChanged, this, &FrameStrip::selectionChanged);
    connect(time_, &QSpinBox::valueChanged, this, [this](int milliseconds) {
        emit revised([&](std::vector<Frame>& frames) {
            for (const int row : timedRows()) {
                frames[row].milliseconds = milliseconds;
            }
        });
    });
}

void FrameStrip::showFrames(const std::vector<FramePicture>& frames) {
    const QSignalBlocker quietList(list_);
    const QSignalBlocker quietTime(time_);
    while (list_->count() > std::ssize(frames)) {
        delete list_->item(list_->count() - 1);
    }
    for (int row = 0; const FramePicture& frame : frames) {
        QListWidgetItem* item = row < list_->count() ? list_->item(row) : new QListWidgetItem(list_);
        item->setIcon(frameIconOf(frame.image));
        item->setText(tr("%1 ms").arg(frame.milliseconds));
        ++row;
    }
    const bool hasSelection = !selection().empty();
    timeLabel_->setText(hasSelection ? tr("Selected frames") : tr("Every frame"));
    time_->setEnabled(!frames.empty());
    time_->setValue(frames.empty() ? Frame().milliseconds : frames[timedRows().front()].milliseconds);
    for (QAction* action : selectionActions_) {
        action->setEnabled(hasSelection);
    }
}

std::vector<int> FrameStrip::selection() const {
    std::vector<int> rows;
    for (const QModelIndex& index : list_->selectionModel()->selectedIndexes()) {
        rows.push_back(index.row());
    }
    std::ranges::sort(rows);
    return rows;
}

void FrameStrip::select(const std::vector<int>& rows) {
    QItemSelection items;
    for (const int row : rows) {
        items.select(list_->model()->index(row, 0), list_->model()->index(row, 0));
    }
    list_->selectionModel()->select(items, QItemSelectionModel::ClearAndSelect);
}

std::vector<int> FrameStrip::timedRows() const {
    std::vector<int> rows = selection();
    if (rows.empty()) {
        rows.resize(list_->count());
        std::iota(rows.begin(), rows.end(), 0);
    }
    return rows;
}

void FrameStrip::moveSelectionBy(int places) {
    std::vector<int> rows = selection();
    places = rows.empty() ? 0 : std::clamp(places, -rows.front(), list_->count() - 1 - rows.back());
    if (places == 0) {
        return;
    }
    if (places > 0) { // The leading one goes first, so that none passes another.
        std::ranges::reverse(rows);
    }
    emit revised([&](std::vector<Frame>& frames) {
        for (int& row : rows) {
            Frame moved = std::move(frames[row]);
            frames.erase(frames.begin() + row);
            row += places;
            frames.insert(frames.begin() + row, std::move(moved));
        }
    });
    select(rows);
}

void FrameStrip::removeSelection() {
    const std::vector<int> rows = selection();
    select({});
    emit revised([&](std::vector<Frame>& frames) {
        for (size_t left = rows.size(); left > 0; --left) {
            frames.erase(frames.begin() + rows[left - 1]);
        }
    });
}

/// A drag carries frames along the row, where a list would select more of them.
bool FrameStrip::eventFilter(QObject* /*watched*/, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type != QEvent::MouseButtonPress && type != QEvent::MouseMove && type != QEvent::MouseButtonRelease) {
        return false;
    }
    const int row =
        list_->indexAt({static_cast<QMouseEvent*>(event)->pos().x(), frameIconSize.height() / 2}).row();
    if (type == QEvent::MouseButtonPress) {
        draggedFrom_ = row;
    } else if (draggedFrom_ >= 0 && type == QEvent::MouseMove) {
        if (row >= 0) {
            moveSelectionBy(row - draggedFrom_);
            draggedFrom_ = row;
        }
        return true;
    } else {
        draggedFrom_ = -1;
    }
    return false;
}

} // namespace tarn
