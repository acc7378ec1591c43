#include "app/dialogs/CollisionDialog.h"

#include "app/Theme.h"
#include "app/dialogs/CollisionView.h"
#include "app/dialogs/Controls.h"
#include "app/inspector/TypedField.h"
#include "io/QtText.h"
#include "model/Colliders.h"
#include "viewport/tools/ObjectDrag.h"
#include "viewport/tools/Translation.h"

#include <QAction>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QToolButton>

namespace tarn {
namespace {

struct ShapeTool {
    std::optional<MarkerShape> shape;
    QString iconName;
    QString name;
    QKeySequence key;
    QString hint;
};

std::vector<ShapeTool> shapeTools() {
    const QString path =
        Text::tr("Click each corner. Enter or a double click ends it, and Backspace takes one back.");
    return {
        {std::nullopt, "pointer", Text::tr("Select"), Qt::Key_S,
         Text::tr("Drag a shape or its handles. Drag a dot to add a corner, and right-click a corner to remove "
                  "it.")},
        {MarkerShape::Rectangle, "rectangle", Text::tr("Rectangle"), Qt::Key_R,
         Text::tr("Drag out a rectangle.")},
        {MarkerShape::Ellipse, "ellipse", Text::tr("Ellipse"), Qt::Key_E, Text::tr("Drag out an ellipse.")},
        {MarkerShape::Area, "shape-polygon", Text::tr("Polygon"), Qt::Key_P, path},
        {MarkerShape::Line, "shape-polyline", Text::tr("Polyline"), Qt::Key_L, path},
        {MarkerShape::Point, "shape-point", Text::tr("Point"), Qt::Key_I, Text::tr("Click to put a point.")}};
}

QString measuresOf(const Collider& collider) {
    const QString place =
        Text::tr("at %1, %2").arg(shortNumber(collider.position.x), shortNumber(collider.position.y));
    const vec2 size = collider.marker.size;
    return hasVertices(collider) ? Text::tr("%1 corners").arg(collider.marker.points.size())
           : collider.marker.shape == MarkerShape::Point
               ? place
               : QString("%1 × %2 %3").arg(shortNumber(size.x), shortNumber(size.y), place);
}

class CollisionDialog : public QDialog {
public:
    CollisionDialog(CollisionView* view, QWidget* parent) : QDialog(parent), view_(view) {
        setWindowTitle(Text::tr("Collision Shapes"));
        resize(900, 640);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        hint_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        hint_->setWordWrap(true);
        auto* layout = new QGridLayout(this);
        layout->addLayout(buildToolRow(), 0, 0);
        layout->addWidget(view_, 1, 0);
        layout->addWidget(buildSide(), 0, 1, 2, 1);
        layout->addWidget(hint_, 2, 0);
        layout->addWidget(buttons, 2, 1);
        layout->setRowStretch(1, 1);
        layout->setColumnStretch(0, 1);
        layout->setRowMinimumHeight(2, 2 * fontMetrics().lineSpacing() + 2);
        connect(buttons, &QDialogButtonBox::accepted, this, [this] {
            TypedField::finishTyping();
            view_->setTool(std::nullopt); // Ends a polygon that is being drawn.
            accept();
        });
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(view_, &CollisionView::changed, this, &CollisionDialog::refresh);
        refresh();
        view_->setFocus();
    }

private:
    QLayout* buildToolRow() {
        auto* row = new QHBoxLayout;
        row->setSpacing(2);
        for (const ShapeTool& tool : tools_) {
            QAction* action =
                dialogAction(this, tool.iconName, tool.name, {tool.key}, [this, shape = tool.shape] {
                    view_->setFocus();
                    view_->setTool(shape);
                });
            action->setCheckable(true);
            toolActions_.push_back(action);
            row->addWidget(buttonFor(action));
        }
        row->addSpacing(12);
        row->addWidget(buttonFor(dialogAction(this, "frame", Text::tr("Box Around the Pixels"), {Qt::Key_B},
                                              [this] { view_->addBoxAroundPixels(); }),
                                 Qt::ToolButtonTextBesideIcon));
        row->addStretch();
        for (QAction* action : {undo_, redo_, remove_}) {
            row->addWidget(buttonFor(action));
        }
        return row;
    }

    QWidget* buildSide() {
        list_->setAccessibleName(Text::tr("Shapes"));
        list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        connect(list_, &QListWidget::currentRowChanged, view_, &CollisionView::select);
        auto* side = new QWidget;
        side->setFixedWidth(250);
        auto* form = new QFormLayout(side);
        form->setContentsMargins(4, 4, 0, 0);
        form->addRow(plainLabel(Text::tr("Shapes")));
        form->addRow(list_);
        const auto addField = [&](const QString& label, TypedField* field, std::string Collider::* member) {
            field->setAccessibleName(label);
            form->addRow(label, field);
            connect(field, &TypedField::entered, this, [this, member](const QString& text) {
                view_->changeSelected([&](Collider& collider) { collider.*member = text.toStdString(); });
            });
        };
        addField(Text::tr("Name"), name_, &Collider::name);
        addField(Text::tr("Class"), class_, &Collider::className);
        return side;
    }

    const ShapeTool& toolFor(std::optional<MarkerShape> shape) const {
        return *std::ranges::find(tools_, shape, &ShapeTool::shape);
    }

    void refresh() {
        const std::vector<Collider>& colliders = view_->colliders();
        const QSignalBlocker quiet(list_);
        while (list_->count() > std::ssize(colliders)) {
            delete list_->item(list_->count() - 1);
        }
        for (int row = 0; const Collider& collider : colliders) {
            const ShapeTool& tool = toolFor(collider.marker.shape);
            QListWidgetItem* item = row < list_->count() ? list_->item(row) : new QListWidgetItem(list_);
            item->setIcon(icon(tool.iconName));
            item->setText((collider.name.empty() ? tool.name : toQt(collider.name)) + ", " +
                          measuresOf(collider));
            ++row;
        }
        const int selected = view_->selected();
        list_->setCurrentRow(selected);
        name_->showText(selected < 0 ? QString() : toQt(colliders[selected].name));
        class_->showText(selected < 0 ? QString() : toQt(colliders[selected].className));
        name_->setEnabled(selected >= 0);
        class_->setEnabled(selected >= 0);
        remove_->setEnabled(selected >= 0);
        undo_->setEnabled(view_->canUndo());
        redo_->setEnabled(view_->canRedo());
        for (size_t i = 0; i < tools_.size(); ++i) {
            toolActions_[i]->setChecked(tools_[i].shape == view_->tool());
        }
        hint_->setText(toolFor(view_->tool()).hint);
    }

    CollisionView* view_;
    std::vector<ShapeTool> tools_ = shapeTools();
    std::vector<QAction*> toolActions_;
    QAction* undo_ = undoActionFor(this, [this] { view_->undo(); });
    QAction* redo_ = redoActionFor(this, [this] { view_->redo(); });
    QAction* remove_ = dialogAction(this, "delete-layer", Text::tr("Delete"), {Qt::Key_Delete},
                                    [this] { view_->removeSelected(); });
    QListWidget* list_ = new QListWidget;
    TypedField* name_ = new TypedField;
    TypedField* class_ = new TypedField;
    QLabel* hint_ = plainLabel({}, true);
};

} // namespace

std::optional<std::vector<Collider>> editColliders(const QImage& picture, vec2 origin,
                                                   std::vector<Collider> colliders, QWidget* parent) {
    auto* view = new CollisionView(picture, origin, std::move(colliders));
    CollisionDialog dialog(view, parent);
    return dialog.exec() == QDialog::Accepted ? std::optional(view->colliders()) : std::nullopt;
}

} // namespace tarn
