#include "content/assets/tiled.h"

#include "content/assets/tile_data.h"
#include "content/assets/tilesets.h"
#include "content/drawing.h"
#include "core/trig.h"
#include "schema/toml.h"

#include <fmt/format.h>

#include <list>
#include <map>
#include <span>
#include <sstream>

namespace totality {
namespace {

using Node = pugi::xml_node;

/// The total over all layers and objects of a map.
constexpr std::int64_t most_dabs = std::int64_t{6} * widest_drawing * widest_drawing;
constexpr int farthest_tile = 1000000;
/// The bits of a global tile id (gid) that are not flags.
constexpr std::uint32_t tile_bits = 0x0FFFFFFF;

std::uint8_t flips_of(std::uint32_t tile) {
    return static_cast<std::uint8_t>(tile >> 29U);
}

bool is_marked(Node node, const char* name) {
    return !node.child(name).empty() || node.attribute(name).as_bool();
}

/// Whether an object has an explicit shape. Without one it is a rectangle, or uses its template's shape.
bool has_shape(Node object) {
    return std::ranges::any_of(std::array{"point", "polyline", "text", "ellipse", "polygon", "capsule"},
                               [&](const char* shape) { return is_marked(object, shape); });
}

/// The offset from a tile object's position to its top left corner.
Vec2 corner_by(std::string_view alignment, Vec2 size) {
    if (alignment.empty() || alignment == "unspecified") alignment = "bottomleft";
    const float across = alignment.ends_with("left") ? 0 : alignment.ends_with("right") ? 1 : 0.5F;
    const float down = alignment.starts_with("top") ? 0 : alignment.starts_with("bottom") ? 1 : 0.5F;
    return {-size.x * across, -size.y * down};
}

/// A global tile id, looked up in its tileset.
struct UsedTile {
    const Tileset& tileset;
    std::uint32_t id = 0;
    Tileset::Tile own;

    /// The tileset's drawing offset in pixels, when the tile is stretched to `size`.
    Vec2 offset_at(Vec2 size) const {
        const Vec2 natural = own.size == Vec2{} ? tileset.tile_size : own.size;
        if (natural.x <= 0 || natural.y <= 0) return tileset.offset;
        return {tileset.offset.x * size.x / natural.x, tileset.offset.y * size.y / natural.y};
    }
};

/// A layer's label, with the class and offset that result from it and its enclosing groups.
struct Setting {
    std::string label;
    std::string word;
    Vec2 offset;
};

/// The defaults that an object takes from its template.
struct ObjectTemplate {
    Node object;
    TiledMeaning meaning;
    Tilesets tilesets;
};

struct ObjectPlace {
    Vec2 layer_offset; ///< in tiles
    Vec2 origin;       ///< in pixels
    Vec2 turn;
};

class TiledReader {
public:
    explicit TiledReader(const Asset& asset) : asset_(asset) {}

    TiledMap read() {
        const Node root = read_markup(asset_, documents_.emplace_back());
        const std::string_view orientation = root.attribute("orientation").value();
        if (orientation.empty() || root.attribute("width").empty())
            asset_.refuse("is not a Tiled map; save one as .tmx or .tmj");
        if (orientation != "orthogonal")
            asset_.refuse(
                fmt::format("has the orientation {}, which is not supported; in Map Properties, choose Orthogonal",
                            quote(orientation)));
        tile_ = {root.attribute("tilewidth").as_float(), root.attribute("tileheight").as_float()};
        if (!std::isfinite(tile_.x + tile_.y) || std::min(tile_.x, tile_.y) < 1)
            asset_.refuse("gives no size for its tiles; save it again from Tiled");
        const bool infinite = root.attribute("infinite").as_bool();
        if (!infinite) set_size(root.attribute("width").as_int(), root.attribute("height").as_int());
        tilesets_ = read_tilesets(root, asset_);
        add_layers(root, {}, 0);
        if (infinite) fit_to_paint();
        for (Patch& patch : map_.patches) clip_to_map(patch);
        return std::move(map_);
    }

private:
    void set_size(int width, int depth) {
        if (std::min(width, depth) < 1 || std::max(width, depth) > widest_drawing)
            asset_.refuse(fmt::format("is {0} by {1} tiles; a map may have from 1 to {2} each way", width, depth,
                                      widest_drawing));
        map_.width = width;
        map_.depth = depth;
    }

    void fit_to_paint() {
        std::array bounds{2 * farthest_tile, 2 * farthest_tile, -2 * farthest_tile, -2 * farthest_tile};
        map_.each_dab([&](const Patch&, int x, int y, Dab) {
            bounds = {std::min(bounds[0], x), std::min(bounds[1], y), std::max(bounds[2], x + 1),
                      std::max(bounds[3], y + 1)};
        });
        if (bounds[2] < bounds[0]) asset_.refuse("is infinite and empty; paint its ground");
        map_.left = bounds[0];
        map_.top = bounds[1];
        set_size(bounds[2] - bounds[0], bounds[3] - bounds[1]);
    }

    void clip_to_map(Patch& patch) const {
        bool warned = false;
        for (int i = 0; i < std::ssize(patch.dabs); ++i) {
            const int x = patch.left + i % patch.width;
            const int y = patch.top + i / patch.width;
            if (patch.dabs[i].word == 0 ||
                (x >= map_.left && y >= map_.top && x < map_.left + map_.width && y < map_.top + map_.depth))
                continue;
            patch.dabs[i] = {};
            if (!std::exchange(warned, true))
                asset_.warn(fmt::format("{} reaches tile {}, {}, and what is off the map is left out; move it, or "
                                        "resize the map",
                                        patch.label, x, y));
        }
    }

    /// Returns 0 if the attribute is missing.
    float number_of(Node node, const char* key, const std::string& label) const {
        const std::string_view written = node.attribute(key).as_string("0");
        const float number = node.attribute(key).as_float();
        if (std::isfinite(number) && !written.empty() &&
            written.find_first_not_of("0123456789+-.eE ") == std::string_view::npos)
            return number;
        const float taken = std::isfinite(number) ? number : 0;
        asset_.warn(fmt::format("is damaged: {} has {} = {}, which is not a number, and is taken as {}; correct it",
                                label, key, quote(written), taken));
        return taken;
    }

    std::uint16_t number_for(const std::string& word) {
        constexpr std::size_t most_words = 2000;
        if (const auto known = std::ranges::find(map_.words, word); known != map_.words.end())
            return static_cast<std::uint16_t>(known - map_.words.begin());
        if (map_.words.size() > most_words) asset_.refuse(fmt::format("has more than {} classes", most_words));
        map_.words.push_back(word);
        return static_cast<std::uint16_t>(map_.words.size() - 1);
    }

    UsedTile tile_of(std::uint32_t tile, const Tilesets& tilesets, const std::string& label) const {
        const auto after = tilesets.upper_bound(tile & tile_bits);
        if (after == tilesets.begin()) asset_.refuse(label + " has a tile that is in no tileset; erase it");
        const auto& [first, tileset] = *std::prev(after);
        if (tileset.error) throw BadAsset{*tileset.error};
        const auto own = tileset.tiles.find((tile & tile_bits) - first);
        return {tileset, (tile & tile_bits) - first, own == tileset.tiles.end() ? Tileset::Tile{} : own->second};
    }

    [[noreturn]] void refuse_as_classless(const UsedTile& tile, const std::string& label, int x, int y) const {
        const bool is_gone = tile.tileset.tile_count > 0 && tile.id >= tile.tileset.tile_count;
        asset_.refuse(fmt::format("{}, at {}, {}: tile {} of the tileset {} {}", label, x, y, tile.id,
                                  quote(tile.tileset.name),
                                  is_gone ? "is past that tileset's end; erase it"
                                          : R"(has no class; give it one such as "water", or hide the layer)"));
    }

    Patch& add_patch(const std::string& label, Vec2 corner, Vec2 size) {
        if (const float reach = length(corner); std::isnan(reach) || reach > farthest_tile)
            asset_.refuse(label + " is too far from the map; move it");
        if (std::isnan(size.x + size.y) || std::min(size.x, size.y) < 0 || std::max(size.x, size.y) > widest_drawing)
            asset_.refuse(fmt::format("{} is {} by {} tiles; a map may have at most {} each way", label, size.x, size.y,
                                      widest_drawing));
        const auto whole = [](float tiles) { return static_cast<int>(std::floor(tiles + 0.5F)); };
        Patch& patch =
            map_.patches.emplace_back(Patch{label, whole(corner.x), whole(corner.y), whole(size.x), whole(size.y)});
        patch.number = map_.patches.size();
        dabs_ += patch.width * patch.depth;
        if (dabs_ > most_dabs)
            asset_.refuse(fmt::format("has more than {} tiles in all its layers; merge some", most_dabs));
        return patch;
    }

    /// Fills the last chunk. A tile that its tileset offsets by more than half a cell goes where it is drawn, in an
    /// additional chunk.
    void paint_tiles(std::span<const std::uint32_t> tiles, const Setting& setting) {
        struct Brush {
            std::uint16_t word;
            std::size_t patch;
        };
        const Patch area = map_.patches.back();
        std::map<std::pair<float, float>, std::size_t> patches{{{0.0F, 0.0F}, map_.patches.size() - 1}};
        const auto brush_for = [&](int place) {
            const UsedTile tile = tile_of(tiles[place], tilesets_, area.label);
            const std::string& word = tile.own.meaning.word().empty() ? setting.word : tile.own.meaning.word();
            if (word.empty())
                refuse_as_classless(tile, area.label, area.left + place % area.width, area.top + place / area.width);
            const auto cells = [](float share) { return std::copysign(std::ceil(std::abs(share) - 0.5F), share); };
            const Vec2 shift{cells(tile.tileset.offset.x / tile_.x), cells(tile.tileset.offset.y / tile_.y)};
            const auto [entry, fresh] = patches.try_emplace({shift.x, shift.y}, map_.patches.size());
            if (fresh)
                add_patch(area.label, Vec2{static_cast<float>(area.left), static_cast<float>(area.top)} + shift,
                          {static_cast<float>(area.width), static_cast<float>(area.depth)});
            map_.patches[entry->second].dabs.resize(tiles.size());
            return Brush{number_for(word), entry->second};
        };
        map_.patches.back().dabs.resize(tiles.size());
        std::map<std::uint32_t, Brush> brushes;
        for (int i = 0; i < std::ssize(tiles); ++i) {
            if ((tiles[i] & tile_bits) == 0) continue;
            auto brush = brushes.find(tiles[i] & tile_bits);
            if (brush == brushes.end()) brush = brushes.emplace(tiles[i] & tile_bits, brush_for(i)).first;
            map_.patches[brush->second.patch].dabs[i] = {brush->second.word, flips_of(tiles[i])};
        }
    }

    void add_tiles(Node layer, const Setting& setting) {
        const Node data = layer.attribute("type").empty() ? layer.child("data") : layer;
        std::vector<Node> chunks = all_named(data, "chunk", "chunks");
        const bool chunked = !chunks.empty() || layer.root().first_child().attribute("infinite").as_bool();
        if (!chunked) chunks.push_back(layer);
        for (const Node chunk : chunks) {
            const auto number = [&](const char* key) { return number_of(chunk, key, setting.label); };
            const Patch& patch = add_patch(setting.label, setting.offset + Vec2{number("x"), number("y")},
                                           {number("width"), number("height")});
            try {
                paint_tiles(
                    read_tile_data(chunked ? chunk : data, data, static_cast<std::size_t>(patch.width) * patch.depth),
                    setting);
            } catch (const std::invalid_argument& fault) {
                asset_.refuse(setting.label + " " + fault.what());
            }
        }
    }

    /// An empty name gives an empty template.
    const ObjectTemplate& template_named(const std::string& name) {
        const auto [entry, fresh] = templates_.try_emplace(name);
        if (!fresh || name.empty()) return entry->second;
        const Asset file = asset_.beside(name);
        const Node root = read_markup(file, documents_.emplace_back());
        const Node object = root.child("object");
        if (!object || std::ranges::distance(object.children()) + std::ranges::distance(object.attributes()) > 64)
            file.refuse("is not a template of one simple object");
        entry->second = {object, meaning_of(object, "its object", file), read_tilesets(root, file)};
        return entry->second;
    }

    std::vector<Vec2> points_of(Node object, const std::string& label) const {
        std::vector<Vec2> points;
        const std::string_view written = object.child("polyline").attribute("points").value();
        std::istringstream listed{std::string{written}};
        listed.imbue(std::locale::classic());
        Vec2 point;
        for (char comma = 0; points.size() <= most_drawn && listed >> point.x >> comma >> point.y;)
            points.push_back(point);
        if (std::ssize(points) != std::ranges::count(written, ','))
            asset_.warn(fmt::format("is damaged: only the first {} points of {} can be read; draw it again",
                                    points.size(), label));
        for (const Node one : object.children("polyline"))
            if (!one.attribute("x").empty()) points.push_back({number_of(one, "x", label), number_of(one, "y", label)});
        return points;
    }

    /// Converts from an object's local pixels to map tiles.
    Vec2 placed(const ObjectPlace& place, Vec2 own) const {
        const Vec2 pixels = place.origin + rotate(own, place.turn);
        return place.layer_offset + Vec2{pixels.x / tile_.x, pixels.y / tile_.y};
    }

    /// Adds the whole tiles around the centre of a point, rectangle or tile object, without covering any tile that the
    /// object does not touch.
    Patch& add_area(Node object, const std::string& label, const ObjectPlace& place, const UsedTile* tile) {
        Vec2 size{number_of(object, "width", label), number_of(object, "height", label)};
        Vec2 corner;
        if (tile != nullptr) {
            size = {size.x == 0 ? tile_.x : size.x, size.y == 0 ? tile_.y : size.y};
            corner = corner_by(tile->tileset.alignment, size) + tile->offset_at(size);
        }
        const Vec2 diagonal = placed(place, corner + size) - placed(place, corner);
        const Vec2 covered{std::max(std::abs(diagonal.x), 1.0F), std::max(std::abs(diagonal.y), 1.0F)};
        if (std::abs(place.turn.x * place.turn.y) > 0.01F && covered.x + covered.y > 3)
            asset_.refuse(label + " is rotated by other than quarter turns, which is not supported for an area");
        const Vec2 tiles{std::round(covered.x), std::round(covered.y)};
        Patch& patch = add_patch(label, placed(place, corner + size / 2) - tiles / 2, tiles);
        patch.is_object = true;
        patch.object_y = place.origin.y;
        return patch;
    }

    void add_object(Node object, const Setting& setting) {
        const ObjectTemplate& pattern = template_named(object.attribute("template").value());
        const Tilesets& tilesets = object.attribute("gid").empty() ? pattern.tilesets : tilesets_;
        const Node shaped = has_shape(object) ? object : pattern.object;
        for (const char* key : {"gid", "width", "height", "rotation", "visible"})
            if (object.attribute(key).empty() && !pattern.object.attribute(key).empty())
                object.append_attribute(key).set_value(pattern.object.attribute(key).as_double());
        if (!object.attribute("visible").as_bool(true) || is_marked(shaped, "text")) return;
        const std::string label = fmt::format("object {} of {}", object.attribute("id").as_int(), setting.label);
        for (const char* shape : {"ellipse", "polygon", "capsule"})
            if (is_marked(shaped, shape))
                asset_.refuse(
                    fmt::format("{}: its shape, {}, is not supported; use a point, a rectangle, a tile or a polyline",
                                label, shape));
        const float degrees = number_of(object, "rotation", label);
        const ObjectPlace place{setting.offset,
                                {number_of(object, "x", label), number_of(object, "y", label)},
                                std::isnormal(degrees) ? direction(radians(std::fmod(degrees, 360.0F))) : Vec2{1, 0}};

        // As in Tiled, an object inherits whatever it does not set from its template, and then from its tile.
        const std::uint32_t gid = object.attribute("gid").as_uint();
        const std::optional<UsedTile> tile = gid == 0 ? std::nullopt : std::optional{tile_of(gid, tilesets, label)};
        const TiledMeaning own = meaning_of(object, label, asset_).inheriting(pattern.meaning);
        const TiledMeaning meaning = tile ? own.inheriting(tile->own.meaning) : own;
        const std::string& word = meaning.word().empty() ? setting.word : meaning.word();
        if (word.empty() && !tile)
            asset_.refuse(label + R"( has no class; give it one such as "start" or "lane", or hide it)");
        if (std::vector<Vec2> points = points_of(shaped, label); !points.empty()) {
            points_ += points.size();
            if (points_ > most_drawn) asset_.refuse(fmt::format("has more than {} points in its lines", most_drawn));
            for (Vec2& point : points) point = placed(place, point);
            return map_.lines.push_back({label, word, std::move(points)});
        }

        Patch& patch = add_area(object, label, place, tile ? &*tile : nullptr);
        if (word.empty()) refuse_as_classless(*tile, label, patch.left, patch.top);
        if (own.prop.empty() && own.class_name != word) patch.outranked_class = own.class_name;
        Dab dab{number_for(word), flips_of(gid)};
        // A quarter turn clockwise is a diagonal flip followed by a horizontal flip.
        for (long quarters = std::lround(angle_of(place.turn) / (pi / 2) + 4) % 4; quarters > 0; --quarters)
            dab.flips = static_cast<std::uint8_t>((~dab.flips & 2U) << 1U | (dab.flips & 4U) >> 1U | (~dab.flips & 1U));
        patch.dabs.assign(static_cast<std::size_t>(patch.width) * patch.depth, dab);
    }

    /// Polylines cover nothing, so they stay in file order.
    void add_objects(Node layer, const Setting& setting) {
        const std::size_t first = map_.patches.size();
        for (const Node object : all_named(layer, "object", "objects")) add_object(object, setting);
        if (layer.attribute("draworder").value() != std::string_view{"index"})
            std::ranges::stable_sort(std::span{map_.patches}.subspan(first), {}, &Patch::object_y);
    }

    void add_layers(Node group, const Setting& outer, int depth) {
        if (depth > deepest_nesting) asset_.refuse(fmt::format("has groups nested more than {} deep", deepest_nesting));
        for (const Node layer : group.children()) {
            const std::string_view kind =
                layer.name() == std::string_view{"layers"} ? layer.attribute("type").value() : layer.name();
            if (!layer.attribute("visible").as_bool(true)) continue;
            const std::string label = "the layer " + quote(layer.attribute("name").value());
            const TiledMeaning meaning = meaning_of(layer, label, asset_);
            const Setting setting{label, meaning.word().empty() ? outer.word : meaning.word(),
                                  outer.offset + Vec2{number_of(layer, "offsetx", label) / tile_.x,
                                                      number_of(layer, "offsety", label) / tile_.y}};
            if (kind == "group") add_layers(layer, setting, depth + 1);
            if (kind == "layer" || kind == "tilelayer") add_tiles(layer, setting);
            if (kind == "imagelayer")
                asset_.warn(label + " is an image layer, which the game does not show; hide it, or remove it");
            if (kind == "objectgroup") add_objects(layer, setting);
        }
    }

    const Asset& asset_;
    std::list<pugi::xml_document> documents_;
    std::map<std::string, ObjectTemplate> templates_;
    Tilesets tilesets_;
    Vec2 tile_;
    TiledMap map_;
    std::int64_t dabs_ = 0;
    std::size_t points_ = 0;
};

} // namespace

TiledMap read_tiled(const Asset& asset) {
    return TiledReader{asset}.read();
}

} // namespace totality
