#pragma once

#include "io/tiled/Reader.h"
#include "model/Assets.h"

// An instance of a template is read whole, and written as what differs from the template, both as that is now
// and as it was when the instance was read.
namespace tarn::tiled {

/// The file property by which an object names its template while it is in Tarn.
constexpr std::string_view templateProperty = "tiled:template";

struct Template {
    XmlNode object; ///< Without its gid and its properties.
    Properties properties;
    std::optional<TileName> tile;
    Cell flips = 0;
    Path folder;
};

class Templates {
public:
    explicit Templates(const Assets& assets) : assets_(assets) {}

    const Result<Template>& find(const Path& file);

private:
    Result<Template> read(const Path& file) const;

    const Assets& assets_;
    std::map<Path, Result<Template>> known_;
};

/// Gives an instance what it does not say itself, and notes which is which.
void fillFromTemplate(const Template& base, XmlNode& object, Properties& properties);

/// Removes the properties that come from the template. False, with none removed, if they lack one of its own,
/// which an instance cannot say.
bool removeTemplateProperties(const Template& base, const XmlNode& kept, Properties& properties);
/// Stands for a gid, in whichever map.
std::string tileText(const TileName& tile, Cell flips);
/// Leaves what differs from the template or was the instance's own, given the text of its tile.
void removeTemplateValues(const Template& base, const std::string& tile, XmlNode& object);
/// For an object that is an instance no more.
void removeInstanceNotes(XmlNode& object);

} // namespace tarn::tiled
