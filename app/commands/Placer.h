#pragma once

#include "app/commands/Intake.h"
#include "model/scene/Resting.h"
#include "viewport/tools/Tool.h"

namespace tarn {

class Viewport;

/// Puts files and built-ins into the map, making the definitions that they need.
class Placer : public QObject {
    Q_OBJECT

public:
    Placer(Workspace& workspace, FileCommands& files, Viewport& viewport, QWidget* window);

    /// Places the files in a row from a spot or, with none, the built-in.
    void placeAt(const QString& builtIn, const std::vector<Path>& files, Spot spot);
    /// Shows what would be placed as the document's preview, if that takes no questions.
    void preview(const QString& builtIn, const Path& file, const Spot& spot);
    Spot middleOfView() const;

    /// Both place in the middle of the view.
    void placeBuiltIn(const QString& id);
    void placeFile(const Path& file);
    void chooseAndPlace();
    /// Adds a definition of an image or a model to the project, without placing it.
    void defineFrom(const Path& file);
    /// Replaces the selection with one instance of a new definition that looks the same.
    void defineFromSelection();

    Intake& intake() { return intake_; }

private:
    /// What to add: perhaps a definition, and an object that stands on the world's origin.
    struct Recipe {
        Edit edit;
        Object object;
    };

    std::vector<ObjectId> complete(Recipe& recipe, const Spot& spot) const;

    Path definitionFolderFor(const Path& file) const;

    /// These ask nothing of the user.
    std::optional<Recipe> readyRecipe(const QString& builtIn, const Path& file) const;
    Recipe instanceOf(const Path& wish, Definition definition) const;
    /// These may open dialogs.
    std::optional<Recipe> recipeFor(const Path& given);
    std::optional<Recipe> recipeForImage(const Sprite& sprite);

    Workspace& workspace_;
    FileCommands& files_;
    Viewport& viewport_;
    QWidget* window_;
    Intake intake_{workspace_, files_, window_};
};

} // namespace tarn
