#pragma once

#include <QWidget>

namespace tarn {

class Viewport;

/// The settings of the tool in hand, for the toolbar: the brush's while painting, and otherwise the grid's.
class ToolOptions : public QWidget {
    Q_OBJECT

public:
    explicit ToolOptions(Viewport& viewport);
};

} // namespace tarn
