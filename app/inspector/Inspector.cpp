#include "app/inspector/Inspector.h"

#include "app/Theme.h"
#include "app/definition/DefinitionEditor.h"
#include "app/inspector/Sections.h"
#include "app/tiles/TileCommands.h"
#include "app/tiles/TilePreview.h"
#include "app/tiles/TileSections.h"
#include "io/QtText.h"
#include "viewport/tools/Translation.h"

#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QVBoxLayout>

namespace tarn {

namespace {

constexpr size_t mostAtOnce = 500;
constexpr size_t mostSpareViews = 32;

} // namespace

Inspector::Inspector(Workspace& workspace, const DefinitionEditor& definitionEditor)
    : workspace_(workspace), definitionEditor_(definitionEditor), tilePreview_(new TilePreview(workspace)),
      title_(plainLabel()), subtitle_(plainLabel({}, true)), done_(new QPushButton(tr("Done"))),
      column_(new QVBoxLayout) {
    title_->setProperty("title", true);
    done_->setAccessibleName(done_->text());
    done_->setToolTip(tr("Go back to the selection"));
    connect(done_, &QPushButton::clicked, this,
            [this] { workspace_.document().select(workspace_.document().selection()); });
    auto* header = new QGridLayout;
    header->addWidget(tilePreview_, 0, 0, 2, 1);
    header->addWidget(done_, 0, 2, 2, 1);
    header->setColumnStretch(1, 1);
    header->setContentsMargins(10, 8, 8, 8);
    header->setSpacing(1);
    for (QLabel* label : {title_, subtitle_}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        header->addWidget(label, label == title_ ? 0 : 1, 1);
    }
    column_->setContentsMargins({});
    column_->setSpacing(1);
    column_->addStretch();
    auto* page = new QWidget;
    page->setLayout(column_);
    auto* scroller = new QScrollArea;
    scroller->setWidget(page);
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(310);
    auto* all = new QVBoxLayout(this);
    all->setContentsMargins({});
    all->setSpacing(0);
    all->addLayout(header);
    all->addWidget(scroller);

    pending_.setSingleShot(true);
    connect(&pending_, &QTimer::timeout, this, &Inspector::refresh);
    connect(&workspace, &Workspace::changed, this, &Inspector::refreshSoon);
    // Rows hold on to what they edit, so they must not outlast a step that may have taken it away.
    connect(&workspace, &Workspace::stateChanged, this,
            [this] { workspace_.document().selection().size() > mostAtOnce ? refreshSoon() : refresh(); });
    connect(&workspace, &Workspace::selectionChanged, this, &Inspector::refreshSoon);
    connect(&workspace, &Workspace::interrupted, this,
            [this] { interrupted_ = interrupted_ || std::exchange(previewing_, false); });
    const auto follow = [this] {
        previewing_ = interrupted_ = false;
        showSections({});
        for (SectionView* view : std::exchange(spareViews_, {})) { // They hold on to the last map.
            view->disconnect(this);
            view->deleteLater();
        }
        pending_.stop();
        refreshSoon();
    };
    connect(&workspace, &Workspace::activated, this, follow);
    follow();
}

void Inspector::refreshSoon() {

    if (pending_.isActive()) {
        return;
    }
    pending_.start(100);
    if (workspace_.document().selection().size() <= mostAtOnce) {
        // Posted events come before painting, so the numbers change in the same frame as the map.
        QMetaObject::invokeMethod(
            this,
            [this] {
                if (pending_.isActive()) {
                    refresh();
                }
            },
            Qt::QueuedConnection);
    }
}

void Inspector::refresh() {
    pending_.stop();
    Document& document = workspace_.document();
    const std::vector<ObjectId>& selection = document.selection();
    const bool showsDefinition = document.focus() == Document::Focus::Definition &&
                                 !document.assets().locate(document.focusedDefinition()).empty();
    const TilesetPtr tileset = document.focus() == Document::Focus::Tiles ? chosenTileset(document) : nullptr;
    done_->setVisible(tileset != nullptr);
    tilePreview_->setVisible(tileset != nullptr);
    if (tileset) {
        title_->setText(titleOfChosenTiles(document));
        subtitle_->setText(toQt(document.tileChoice().tileset.fileName()));
        tilePreview_->update();
        showSections(tileSections(document, window()));
    } else if (showsDefinition) {
        title_->setText(toQt(document.focusedDefinition().fileName()));
        subtitle_->setText(tr("Changes here reach every instance"));
        showSections(definitionSections(document, document.focusedDefinition(),
                                        definitionEditor_.selectedNodes(), window()));
    } else if (document.focus() != Document::Focus::Layer && !selection.empty()) {
        const Object& first = *document.map().object(selection.front());
        const bool single = selection.size() == 1;
        title_->setText(single ? toQt(displayName(first)) : tr("%L1 objects").arg(selection.size()));
        subtitle_->setText(single ? tr("%1 in layer %2  ·  %3")
                                        .arg(translated(kindName(first)),
                                             toQt(document.map().layer(first.layer)->name), toQt(first.id))
                                  : tr("Changes here reach all of them"));
        showSections(objectSections(document, unit_, window()));
    } else {
        title_->setText(document.currentLayer() ? toQt(document.currentLayer()->name) : tr("Map"));
        subtitle_->setText(tr("The current layer, and the map"));
        showSections(mapSections(document, window()));
    }
}

void Inspector::showSections(std::vector<Section> sections) {
    const auto fits = [](const SectionView* view, const Section& section) { return view->fits(section); };
    if (previewing_ && !std::ranges::equal(views_, sections, fits)) {
        return; // The control that is in use must stay until it is let go.
    }
    // Another kind of thing starts from its top.
    if (const QString kind = sections.size() < 2 ? QString() : sections[0].title + sections[1].title;
        std::exchange(kindShown_, kind) != kind) {
        findChild<QScrollArea*>()->ensureVisible(0, 0);
    }
    // Widgets are kept wherever they fit, which is faster, and keeps the focus and a drag alive.
    std::vector<SectionView*> spare = std::exchange(views_, {});
    append(spare, std::exchange(spareViews_, {}));
    for (Section& section : sections) {
        const auto fitting =
            std::ranges::find_if(spare, [&](const SectionView* view) { return view->fits(section); });
        if (fitting != spare.end()) {
            views_.push_back(*fitting);
            spare.erase(fitting);
            views_.back()->showSection(std::move(section));
            continue;
        }
        const bool open = openByTitle_.value(section.title, section.startsOpen);
        SectionView* view = views_.emplace_back(
            new SectionView(std::move(section), open, workspace_.active().project, column_->parentWidget()));
        connect(view, &SectionView::toggled, this,
                [this](const QString& title, bool on) { openByTitle_[title] = on; });
        connect(view, &SectionView::buttonPressed, this, [this] { workspace_.document().interrupt(); });
        connect(
            view, &SectionView::edited, this,
            [this, view](FieldEditor::Phase phase, const QString& label, const std::function<Edit()>& make) {
                if (std::ranges::count(views_, view) > 0) { // One that is put away still has its old rows.
                    edit(phase, label, make);
                }
            });
    }

    for (SectionView* view : spare) {
        if (!view->isHidden()) {
            column_->removeWidget(view);
            view->hide();
        }
        if (spareViews_.size() < mostSpareViews) {
            spareViews_.push_back(view);
        } else {
            view->disconnect(this);
            view->deleteLater();
        }
    }
    for (int place = 0; SectionView * view : views_) {
        if (column_->indexOf(view) != place) {
            column_->removeWidget(view);
            column_->insertWidget(place, view);
            view->show();
        }
        ++place;
    }
}

void Inspector::edit(FieldEditor::Phase phase, const QString& label, const std::function<Edit()>& make) {
    Document& document = workspace_.document();
    const QString name = tr("Change %1").arg(label.toLower());
    const bool goesOn = phase == FieldEditor::Phase::Preview;
    const bool wasPreviewing = std::exchange(previewing_, goesOn && !interrupted_);
    if (phase == FieldEditor::Phase::Apply) {
        document.interrupt();
        document.apply(name, make());
    } else if (phase == FieldEditor::Phase::Keep) {
        wasPreviewing ? document.commitPreview(name)
                      : document.interrupt(); // Another's preview is not to be kept.
    } else if (!interrupted_) {
        document.cancelPreview(); // Each preview starts from the values as they were.
        if (previewing_) {
            document.preview(make());
        }
    }
    interrupted_ = interrupted_ && goesOn;
    if (!previewing_) {
        refreshSoon();
    }
}

void Inspector::showPositionsIn(PositionUnit unit) {
    if (std::exchange(unit_, unit) != unit) {
        refresh();
    }
}

void Inspector::rename() {
    refresh();
    for (QLineEdit* field : findChildren<QLineEdit*>()) {
        if (field->isVisible() && field->accessibleName() == labelOf(*findField(Object(), "name"))) {
            findChild<QScrollArea*>()->ensureWidgetVisible(field);
            field->setFocus();
            field->selectAll();
            return;
        }
    }
}

} // namespace tarn
