#include "app/panels/BrowserPanel.h"

#include "app/panels/EmptyNote.h"
#include "app/panels/SearchField.h"
#include "app/tiles/NewTilesets.h"
#include "io/QtText.h"

#include <QDrag>
#include <QListView>
#include <QMenu>
#include <QMimeData>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QUrl>

namespace tarn {
namespace {

/// A picture in a square, over one line of text.
class TileDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {Thumbnails::side + 18, Thumbnails::side + option.fontMetrics.height() + 10};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const QRect square(option.rect.center().x() - Thumbnails::side / 2 + 1, option.rect.top() + 4,
                           Thumbnails::side, Thumbnails::side);
        painter->save();
        painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter->setPen(Qt::NoPen);
        if (option.state & (QStyle::State_Selected | QStyle::State_MouseOver)) {
            painter->setBrush(option.state & QStyle::State_Selected ? theme().selection : theme().window);
            painter->drawRoundedRect(option.rect, 4, 4);
        }
        const QVariant picture = index.data(Qt::DecorationRole);
        painter->fillRect(square,
                          picture.typeId() == QMetaType::QIcon ? theme().heading : QColor(0x30, 0x34, 0x3e));
        if (picture.typeId() == QMetaType::QIcon) {
            picture.value<QIcon>().paint(painter, square.adjusted(14, 14, -14, -14));
        } else {
            QRect fitted({}, picture.value<QPixmap>().deviceIndependentSize().toSize());
            fitted.moveCenter(square.center());
            painter->drawPixmap(fitted, picture.value<QPixmap>());
        }
        painter->setPen(theme().text);
        painter->drawText(
            option.rect.adjusted(0, 0, 0, -3), Qt::AlignHCenter | Qt::AlignBottom,
            option.fontMetrics.elidedText(index.data().toString(), Qt::ElideMiddle, option.rect.width() - 6));
        painter->restore();
    }
};

class TileView : public QListView {
protected:
    /// With no picture on the pointer, since the viewport shows the thing itself.
    void startDrag(Qt::DropActions /*actions*/) override {
        auto* drag = new QDrag(this);
        drag->setMimeData(model()->mimeData(selectedIndexes()));
        drag->exec(Qt::CopyAction);
    }
};

} // namespace

class BrowserPanel::Model : public QAbstractListModel {
public:
    struct Entry {
        Path file;
        const BuiltIn* builtIn = nullptr; ///< With a file, once it has made that.
        bool hasNamesake = false;
    };

    Model(Contents contents, const Workspace& workspace, const ProjectFiles& files, Thumbnails& thumbnails,
          QObject* parent)
        : QAbstractListModel(parent), contents_(contents), workspace_(workspace), files_(files),
          thumbnails_(thumbnails) {
        connect(&files, &ProjectFiles::changed, this, [this] { setFilter(filter_); });
        setFilter({});
    }

    void setFilter(const QString& filter) {
        beginResetModel();
        filter_ = filter;
        entries_.clear();
        const bool definitions = contents_ == Contents::Definitions;
        const Path& project = workspace_.active().project;
        std::vector<Entry> ready;
        for (const BuiltIn& builtIn : builtIns()) {
            if (definitions && builtIn.name.contains(filter, Qt::CaseInsensitive)) {
                ready.push_back({{}, &builtIn});
            }
        }
        std::unordered_map<std::string, size_t> firstNamed;
        for (const Path& file : files_.all()) {
            const QString name =
                toQt(file.isInside(project) ? file.text().substr(project.text().size()) : file.fileName());
            if ((assetKindOf(file) == AssetKind::Definition) != definitions ||
                assetKindOf(file) == AssetKind::Shader || !name.contains(filter, Qt::CaseInsensitive)) {
                continue;
            }
            // It takes the built-in's place, so that nothing moves from under the hand.
            if (const auto maker = std::ranges::find_if(ready,
                                                        [&](const Entry& entry) {
                                                            return entry.builtIn->define &&
                                                                   name == '/' + entry.builtIn->id + ".edef";
                                                        });
                maker != ready.end()) {
                maker->file = file;
                continue;
            }
            const auto [first, isNew] = firstNamed.try_emplace(file.fileName(), entries_.size());
            entries_.push_back({file});
            entries_[first->second].hasNamesake = entries_.back().hasNamesake = !isNew;
        }
        entries_.insert(entries_.end(), ready.begin(), ready.end());
        endResetModel();
    }

    const Entry& at(const QModelIndex& index) const { return entries_[index.row()]; }
    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(entries_.size());
    }
    Qt::ItemFlags flags(const QModelIndex& index) const override {
        return QAbstractListModel::flags(index) | Qt::ItemIsDragEnabled;
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const auto& [file, builtIn, hasNamesake] = at(index);
        const Path& project = workspace_.active().project;
        switch (role) {
        case Qt::DisplayRole:
            // A tileset is usually named as its sheet is.
            return builtIn ? builtIn->name
                   : hasNamesake && file.folder() != project
                       ? toQt(file.folder().fileName() + '/' + baseName(file))
                   : assetKindOf(file) == AssetKind::Tileset
                       ? BrowserPanel::tr("%1 tiles").arg(toQt(baseName(file)))
                       : toQt(baseName(file));
        case Qt::ToolTipRole:
            return plainTip(file.empty() ? builtIn->tip : toQt(file.relativeTo(project)));
        case Qt::DecorationRole:
            return file.empty() ? QVariant(icon(builtIn->id)) : QVariant(thumbnails_.of(file));
        default:
            return {};
        }
    }

    QMimeData* mimeData(const QModelIndexList& indexes) const override {
        auto* data = new QMimeData;
        if (const Entry& entry = at(indexes.front()); entry.file.empty()) {
            data->setData(builtInMimeType, entry.builtIn->id.toUtf8());
        } else {
            data->setUrls({QUrl::fromLocalFile(toQt(entry.file))});
        }
        return data;
    }

private:
    Contents contents_;
    const Workspace& workspace_;
    const ProjectFiles& files_;
    Thumbnails& thumbnails_;
    QString filter_;
    std::vector<Entry> entries_;
};

BrowserPanel::BrowserPanel(Contents contents, Workspace& workspace, ProjectFiles& files, Thumbnails& thumbnails,
                           Placer& placer)
    : workspace_(workspace), placer_(placer), model_(new Model(contents, workspace, files, thumbnails, this)),
      list_(new TileView) {
    const bool definitions = contents == Contents::Definitions;
    list_->setAccessibleName(definitions ? tr("Definitions") : tr("Assets"));
    list_->setModel(model_);
    list_->setItemDelegate(new TileDelegate(this));
    list_->setFlow(QListView::LeftToRight);
    list_->setWrapping(true);
    list_->setResizeMode(QListView::Adjust);
    list_->setUniformItemSizes(true);
    list_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list_->setDragDropMode(QAbstractItemView::DragOnly);
    list_->setAutoScroll(false); // Scrolling under a press would start a drag of something else.
    list_->setContextMenuPolicy(Qt::CustomContextMenu);
    list_->viewport()->setAttribute(Qt::WA_Hover);
    addEmptyNote(list_, definitions ? tr("Nothing matches. Try fewer letters.")
                                    : tr("The project folder's images, models and tilesets show here. Drop "
                                         "some on the map to bring them in."));
    connect(
        addSearchField(this, list_, definitions ? tr("Search definitions") : tr("Search images and models")),
        &QLineEdit::textChanged, model_, &Model::setFilter);
    connect(&thumbnails, &Thumbnails::drawn, list_->viewport(), qOverload<>(&QWidget::update));
    connect(list_, &QListView::activated, this, [this](const QModelIndex& index) {
        const Model::Entry entry = model_->at(index);
        if (assetKindOf(entry.file) == AssetKind::Definition) {
            workspace_.document().focusOnDefinition(entry.file);
        } else {
            place(entry.file, entry.builtIn);
        }
    });
    const auto placeCurrent = [this] {
        if (list_->currentIndex().isValid()) {
            const Model::Entry entry = model_->at(list_->currentIndex());
            place(entry.file, entry.builtIn);
        }
    };
    new QShortcut(Qt::SHIFT | Qt::Key_Return, list_, this, placeCurrent, Qt::WidgetShortcut);
    connect(list_, &QListView::customContextMenuRequested, this, &BrowserPanel::showMenu);
}

void BrowserPanel::place(const Path& file, const BuiltIn* builtIn) {
    file.empty() ? placer_.placeBuiltIn(builtIn->id) : placer_.placeFile(file);
}

void BrowserPanel::showMenu(QPoint point) {
    const QModelIndex index = list_->indexAt(point);
    if (!index.isValid()) {
        return;
    }
    const Model::Entry entry = model_->at(index);
    QMenu menu;
    const AssetKind kind = assetKindOf(entry.file);
    const QAction* placing =
        menu.addAction(kind == AssetKind::Tileset ? tr("Paint with It") : tr("Place in the Map"));
    const bool isDefinition = kind == AssetKind::Definition;
    if (!entry.file.empty() && kind != AssetKind::Tileset) {
        menu.addAction(isDefinition ? tr("Edit Definition") : tr("New Definition from This…"));
    }
    const QAction* tiling = kind == AssetKind::Image ? menu.addAction(tr("Use as a Tileset…")) : nullptr;
    const QAction* chosen = menu.exec(list_->viewport()->mapToGlobal(point));
    if (chosen == placing) {
        place(entry.file, entry.builtIn);
    } else if (chosen && chosen == tiling) {
        for (const Path& sheet : placer_.intake().bringIn({entry.file})) {
            useSheet(workspace_.active(), sheet, window());
        }
    } else if (chosen) {
        isDefinition ? workspace_.document().focusOnDefinition(entry.file) : placer_.defineFrom(entry.file);
    }
}

} // namespace tarn
