/// Tiled's tilesets, and the classes and properties that tiles, objects and layers share.
#pragma once

#include "content/assets/markup.h"
#include "core/vec.h"

#include <map>
#include <optional>
#include <vector>

namespace totality {

/// XML names a child for what it is, and JSON for the list that it is in.
std::vector<pugi::xml_node> all_named(pugi::xml_node parent, const std::string& name, const std::string& plural);

/// What a tile, an object or a layer says that it is. Either may be empty.
struct TiledMeaning {
    std::string prop;       ///< its `prop` property
    std::string class_name; ///< which Tiled has also called its type

    /// A property outranks a class, wherever each is inherited from.
    const std::string& word() const { return prop.empty() ? class_name : prop; }
    TiledMeaning inheriting(const TiledMeaning& parent) const {
        return {prop.empty() ? parent.prop : prop, class_name.empty() ? parent.class_name : class_name};
    }
};

/// `label` names the node in a warning.
TiledMeaning meaning_of(pugi::xml_node node, const std::string& label, const Asset& asset);

struct Tileset {
    struct Tile {
        TiledMeaning meaning;
        Vec2 size; ///< in pixels; 0 unless it has an image of its own
    };

    std::string name;
    std::string alignment;
    Vec2 tile_size;                ///< in pixels
    Vec2 offset;                   ///< at which its tiles are drawn, in pixels
    std::uint32_t tile_count = 0;  ///< 0 if its ids may have gaps
    std::optional<BadAsset> error; ///< why its file could not be read, which matters only if one of its tiles is used
    std::map<std::uint32_t, Tile> tiles;
};
using Tilesets = std::map<std::uint32_t, Tileset>; ///< by the number of the first tile

/// Those of a map or a template, which is in `file`.
Tilesets read_tilesets(pugi::xml_node holder, const Asset& file);

} // namespace totality
