/// Parses Tiled's tilesets, and the classes and properties that tiles, objects and layers have in common.
#pragma once

#include "content/assets/xml_json.h"
#include "core/vec.h"

#include <map>
#include <optional>
#include <vector>

namespace totality {

/// Matches either name, because XML names a child in the singular and JSON after the list that holds it.
std::vector<pugi::xml_node> children_named(pugi::xml_node parent, const std::string& name, const std::string& plural);

/// The two ways in which a tile, object or layer can give its class. Either may be empty.
struct TiledClass {
    std::string prop;       ///< its `prop` property
    std::string class_name; ///< called `type` in some versions of Tiled

    /// The `prop` property overrides the class, wherever each is inherited from.
    const std::string& effective_class() const { return prop.empty() ? class_name : prop; }
    TiledClass inheriting(const TiledClass& parent) const {
        return {prop.empty() ? parent.prop : prop, class_name.empty() ? parent.class_name : class_name};
    }
};

/// `label` names the node in a warning.
TiledClass tiled_class_of(pugi::xml_node node, const std::string& label, const Asset& asset);

struct TilesetImage {
    std::string file;
    std::optional<std::uint32_t> transparent; ///< a colour that stands for no colour, as 0xRRGGBB
};

struct Tileset {
    struct Part {
        Vec2 corner;
        Vec2 size;
    };

    struct Tile {
        TiledClass meaning;
        Vec2 size; ///< in pixels; 0 unless it has an image of its own
        TilesetImage image;
        Part part;                                              ///< of its own image, if it does not use it all
        std::vector<std::pair<std::uint32_t, float>> animation; ///< tiles, and the seconds that each is shown
    };

    std::string name;
    std::string alignment;
    Vec2 tile_size;                  ///< in pixels
    Vec2 offset;                     ///< the drawing offset of its tiles, in pixels
    std::uint32_t tile_count = 0;    ///< 0 if its ids may have gaps
    std::optional<AssetError> error; ///< a read error, reported only if one of its tiles is used
    std::map<std::uint32_t, Tile> tiles;
    std::optional<Asset> file; ///< which its images are relative to
    TilesetImage image;
    float margin = 0;
    float spacing = 0;
};
using Tilesets = std::map<std::uint32_t, Tileset>; ///< keyed by first global tile id

/// Reads the tilesets of a map or template. `file` is the file that contains `holder`.
Tilesets read_tilesets(pugi::xml_node holder, const Asset& file);

} // namespace totality
