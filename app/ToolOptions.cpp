#include "app/ToolOptions.h"

#include "app/Theme.h"
#include "app/Workspace.h"
#include "app/dialogs/Controls.h"
#include "app/inspector/FieldEditor.h"
#include "io/QtText.h"
#include "viewport/tools/TarnishTool.h"
#include "viewport/tools/Translation.h"
#include "viewport/widget/Viewport.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace tarn {
namespace {

/// What decides which options are shown.
struct Work {
    ToolKind kind;
    bool onTiles;
    bool onMirror;
    bool isSpatial;

    Work(const Viewport& viewport, const Document& document)
        : kind(viewport.tool()), onTiles(paints(kind) && viewport.keysMeanTiles()),
          onMirror(isBrush(kind) && !onTiles && selectedMirror(document)), isSpatial(viewport.isSpatial()) {}

    bool isOnMask() const { return paints(kind) && !onTiles; }
    bool builds() const { return isSpatial && !paints(kind); }
};

struct Option {
    FieldInfo field;
    float& (*in)(ToolSettings&);
    bool (*suits)(const Work&);
};

FieldInfo number(std::string_view label, std::string_view tooltip, float min, float max, float step) {
    return {.label = label, .tooltip = tooltip, .min = min, .max = max, .step = step, .type = FieldType::Float};
}

const std::vector<Option>& options() {
    static const std::vector<Option> table{
        {number("Grid", "The grid's step, in metres. Drag this label, or type.", 0.01F, 1000, 0.25F),
         [](ToolSettings& settings) -> float& { return settings.gridStep; },
         [](const Work& work) { return !work.onTiles && work.kind != ToolKind::Fill && !isBrush(work.kind); }},
        {number("Storey", "The grid's height, in metres. New rooms stand on it, and the plan shows it.", -1e4F,
                1e4F, 0.5F),
         [](ToolSettings& settings) -> float& { return settings.level; },
         [](const Work& work) { return work.builds(); }},
        {number(
             "Cells",
             "The brush's width, for one tile, random tiles or a terrain. Drag this label, or press [ and ].",
             1, ToolSettings::mostTileBrush, 1),
         [](ToolSettings& settings) -> float& { return settings.tileBrush; },
         [](const Work& work) { return work.onTiles && (isBrush(work.kind) || work.kind == ToolKind::Line); }},
        {number("Size", "The brush's width in metres. Drag this label, or press [ and ].",
                ToolSettings::leastBrush, ToolSettings::mostBrush, 0.25F),
         [](ToolSettings& settings) -> float& { return settings.brush.size; },
         [](const Work& work) { return work.isOnMask() && isBrush(work.kind) && !work.onMirror; }},
        {number("Size", "The brush's width on a mirror, in metres. Drag this label, or press [ and ].",
                ToolSettings::leastBrush, ToolSettings::mostBrush, 0.05F),
         [](ToolSettings& settings) -> float& { return settings.tarnishBrush; },
         [](const Work& work) { return work.onMirror; }},
        {number("Hardness", "From 0, which fades from the middle, to 1, which has a sharp edge.", 0, 1, 0.05F),
         [](ToolSettings& settings) -> float& { return settings.brush.hardness; },
         [](const Work& work) { return work.isOnMask() && work.kind != ToolKind::Fill; }},
        {number("Strength", "How much one stroke paints or erases, up to 1. A pen's pressure scales it.", 0.01F,
                1, 0.05F),
         [](ToolSettings& settings) -> float& { return settings.brush.strength; },
         [](const Work& work) { return work.isOnMask(); }},
    };
    return table;
}

} // namespace

ToolOptions::ToolOptions(Viewport& viewport, const Workspace& workspace, const QList<QAction*>& tileActions,
                         const QList<QAction*>& roomActions)
    : viewport_(viewport), workspace_(workspace) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(2, 0, 2, 0);
    row->setSpacing(3);
    for (const Option& option : options()) {
        QLabel* label = plainLabel(labelOf(option.field));
        label->setToolTip(plainTip(translated(option.field.tooltip)));
        label->setIndent(6);
        FieldEditor* editor = createNumberEditor(option.field, label->text());
        editor->setFixedWidth(54);
        editor->attachLabel(label);
        row->addWidget(label);
        row->addWidget(editor);

        follow([=, &option, &viewport, &workspace] {
            ToolSettings settings = viewport.settings();
            editor->showValues({option.in(settings)});
            const bool suits = option.suits({viewport, workspace.document()});
            label->setVisible(suits);
            editor->setVisible(suits);
        });
        // Each step of a drag starts from the value at the press.
        connect(editor, &FieldEditor::edited, this,
                [&option, &viewport, start = std::optional<float>()](FieldEditor::Phase phase,
                                                                     const Revise& revise) mutable {
                    ToolSettings settings = viewport.settings();
                    const float from = start.value_or(option.in(settings));
                    start = phase == FieldEditor::Phase::Preview ? std::optional(from) : std::nullopt;
                    if (revise) {
                        option.in(settings) = std::get<float>(revise(from));
                        viewport.setSettings(settings);
                    }
                });
    }
    for (QAction* action : tileActions + roomActions) {
        QToolButton* button = buttonFor(action);
        button->setIconSize({20, 20});
        row->addWidget(button);
        follow([=, &viewport, &workspace, isForTiles = tileActions.contains(action)] {
            const Work work(viewport, workspace.document());
            button->setVisible(isForTiles ? work.onTiles : work.builds());
        });
    }
    row->addStretch();
}

void ToolOptions::follow(const std::function<void()>& refresh) {
    connect(&viewport_, &Viewport::toolChanged, this, refresh);
    connect(&workspace_, &Workspace::selectionChanged, this, refresh);
    refresh();
}

} // namespace tarn
