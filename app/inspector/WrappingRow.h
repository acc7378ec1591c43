#pragma once

#include <QLayout>

namespace tarn {

/// Lays widgets side by side, and goes on to another line when they do not fit.
class WrappingRow : public QLayout {
public:
    ~WrappingRow() override { qDeleteAll(items_); }

    void addItem(QLayoutItem* item) override { items_.append(item); }
    int count() const override { return static_cast<int>(items_.size()); }
    QLayoutItem* itemAt(int index) const override { return items_.value(index); }
    QLayoutItem* takeAt(int index) override { return itemAt(index) ? items_.takeAt(index) : nullptr; }

    Qt::Orientations expandingDirections() const override { return {}; }
    QSize sizeHint() const override { return boundsAt(0).size(); }
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override { return boundsAt(width).height(); }

    void setGeometry(const QRect& rect) override {
        QLayout::setGeometry(rect);
        for (int index = 0; const QRect& place : placesAt(rect.width())) {
            items_[index++]->setGeometry(place.translated(rect.topLeft()));
        }
    }

private:
    QList<QRect> placesAt(int width) const {
        constexpr int gap = 5;
        QList<QRect> places;
        for (const QLayoutItem* item : items_) {
            QRect place({}, item->sizeHint());
            if (!places.isEmpty()) {
                const QRect last = places.back();
                const bool fits = last.right() + gap + place.width() < width;
                place.moveTopLeft(fits ? last.topRight() + QPoint(1 + gap, 0)
                                       : QPoint(0, last.bottom() + 1 + gap));
            }
            places.append(place);
        }
        return places;
    }

    QRect boundsAt(int width) const {
        QRect bounds;
        for (const QRect& place : placesAt(width)) {
            bounds |= place;
        }
        return bounds;
    }

    QList<QLayoutItem*> items_;
};

} // namespace tarn
