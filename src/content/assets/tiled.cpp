#include "content/assets/tiled.h"

#include "content/assets/tile_data.h"
#include "content/assets/tilesets.h"
#include "content/defs/authored_map_def.h"
#include "core/trig.h"
#include "schema/toml.h"

#include <fmt/format.h>

#include "content/assets/tile_art_builder.h"
#include <list>
#include <map>
#include <span>
#include <sstream>

namespace totality {
namespace {

using Node = pugi::xml_node;

/// The total over all layers and objects of a map.
constexpr std::int64_t max_map_cells = std::int64_t{6} * max_authored_map_size * max_authored_map_size;
constexpr int max_tile_coordinate = 1000000;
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
struct LayerContext {
    std::string label;
    std::string class_name;
    Vec2 offset;
    float opacity = 1;
};

/// The defaults that an object takes from its template.
struct ObjectTemplate {
    Node object;
    TiledClass meaning;
    Tilesets tilesets;
};

struct ObjectTransform {
    Vec2 layer_offset; ///< in tiles
    Vec2 origin;       ///< in pixels
    Vec2 rotation;
};

class TiledReader {
public:
    TiledReader(const Asset& asset, TileImages images) : asset_(asset) {
        if (images == TileImages::drawn) art_.emplace(asset);
    }

    TiledMap read() {
        const Node root = read_xml_or_json(asset_, documents_.emplace_back());
        const std::string_view orientation = root.attribute("orientation").value();
        if (orientation.empty() || root.attribute("width").empty())
            asset_.reject("is not a Tiled map; save one as .tmx or .tmj");
        if (orientation != "orthogonal")
            asset_.reject(
                fmt::format("has the orientation {}, which is not supported; in Map Properties, choose Orthogonal",
                            quote(orientation)));
        tile_ = {root.attribute("tilewidth").as_float(), root.attribute("tileheight").as_float()};
        if (!std::isfinite(tile_.x + tile_.y) || std::min(tile_.x, tile_.y) < 1)
            asset_.reject("gives no size for its tiles; save it again from Tiled");
        const bool infinite = root.attribute("infinite").as_bool();
        if (!infinite) set_size(root.attribute("width").as_int(), root.attribute("height").as_int());
        tilesets_ = read_tilesets(root, asset_);
        add_layers(root, {}, 0);
        if (infinite) fit_to_content();
        for (TileChunk& chunk : map_.chunks) clip_to_map(chunk);
        if (art_) map_.art = art_->take();
        return std::move(map_);
    }

private:
    void set_size(int width, int depth) {
        if (std::min(width, depth) < 1 || std::max(width, depth) > max_authored_map_size)
            asset_.reject(fmt::format("is {0} by {1} tiles; a map may have from 1 to {2} each way", width, depth,
                                      max_authored_map_size));
        map_.width = width;
        map_.depth = depth;
    }

    void fit_to_content() {
        std::array bounds{2 * max_tile_coordinate, 2 * max_tile_coordinate, -2 * max_tile_coordinate,
                          -2 * max_tile_coordinate};
        map_.for_each_cell([&](const TileChunk&, int x, int y, TileCell) {
            bounds = {std::min(bounds[0], x), std::min(bounds[1], y), std::max(bounds[2], x + 1),
                      std::max(bounds[3], y + 1)};
        });
        for (const DrawnTile& tile : art_ ? art_->tiles() : std::span<DrawnTile>{}) {
            const auto cell = [](float at) {
                return static_cast<int>(std::floor(std::clamp<float>(at, -max_tile_coordinate, max_tile_coordinate)));
            };
            const int x = cell(tile.origin.x + 0.5F);
            const int y = cell(tile.origin.y - 0.5F);
            bounds = {std::min(bounds[0], x), std::min(bounds[1], y), std::max(bounds[2], x + 1),
                      std::max(bounds[3], y + 1)};
        }
        if (bounds[2] < bounds[0]) asset_.reject("is infinite and empty; paint its ground");
        map_.left = bounds[0];
        map_.top = bounds[1];
        set_size(bounds[2] - bounds[0], bounds[3] - bounds[1]);
    }

    void clip_to_map(TileChunk& chunk) const {
        bool warned = false;
        for (int i = 0; i < std::ssize(chunk.tile_cells); ++i) {
            const int x = chunk.left + i % chunk.width;
            const int y = chunk.top + i / chunk.width;
            if (chunk.tile_cells[i].class_index == 0 ||
                (x >= map_.left && y >= map_.top && x < map_.left + map_.width && y < map_.top + map_.depth))
                continue;
            chunk.tile_cells[i] = {};
            if (!std::exchange(warned, true))
                asset_.warn(fmt::format("{} reaches tile {}, {}, and what is off the map is left out; move it, or "
                                        "resize the map",
                                        chunk.label, x, y));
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

    std::uint16_t class_index_of(const std::string& class_name) {
        constexpr std::size_t max_classes = 2000;
        if (const auto known = std::ranges::find(map_.class_names, class_name); known != map_.class_names.end())
            return static_cast<std::uint16_t>(known - map_.class_names.begin());
        if (map_.class_names.size() > max_classes) asset_.reject(fmt::format("has more than {} classes", max_classes));
        map_.class_names.push_back(class_name);
        return static_cast<std::uint16_t>(map_.class_names.size() - 1);
    }

    UsedTile tile_of(std::uint32_t tile, const Tilesets& tilesets, const std::string& label) const {
        const auto after = tilesets.upper_bound(tile & tile_bits);
        if (after == tilesets.begin()) asset_.reject(label + " has a tile that is in no tileset; erase it");
        const auto& [first, tileset] = *std::prev(after);
        if (tileset.error) throw AssetError{*tileset.error};
        const auto own = tileset.tiles.find((tile & tile_bits) - first);
        return {tileset, (tile & tile_bits) - first, own == tileset.tiles.end() ? Tileset::Tile{} : own->second};
    }

    [[noreturn]] void reject_as_classless(const UsedTile& tile, const std::string& label, int x, int y) const {
        const bool is_gone = tile.tileset.tile_count > 0 && tile.id >= tile.tileset.tile_count;
        asset_.reject(fmt::format("{}, at {}, {}: tile {} of the tileset {} {}", label, x, y, tile.id,
                                  quote(tile.tileset.name),
                                  is_gone ? "is past that tileset's end; erase it"
                                          : R"(has no class; give it one such as "water", or hide the layer)"));
    }

    TileChunk& add_chunk(const std::string& label, Vec2 corner, Vec2 size) {
        if (const float reach = length(corner); std::isnan(reach) || reach > max_tile_coordinate)
            asset_.reject(label + " is too far from the map; move it");
        if (std::isnan(size.x + size.y) || std::min(size.x, size.y) < 0 ||
            std::max(size.x, size.y) > max_authored_map_size)
            asset_.reject(fmt::format("{} is {} by {} tiles; a map may have at most {} each way", label, size.x, size.y,
                                      max_authored_map_size));
        const auto rounded = [](float tiles) { return static_cast<int>(std::floor(tiles + 0.5F)); };
        TileChunk& chunk = map_.chunks.emplace_back(
            TileChunk{label, rounded(corner.x), rounded(corner.y), rounded(size.x), rounded(size.y)});
        chunk.number = map_.chunks.size();
        cell_count_ += chunk.width * chunk.depth;
        if (cell_count_ > max_map_cells)
            asset_.reject(fmt::format("has more than {} tiles in all its layers; merge some", max_map_cells));
        return chunk;
    }

    /// Fills the last chunk. A tile that its tileset offsets by more than half a cell goes where it is drawn, in an
    /// additional chunk.
    void paint_tiles(std::span<const std::uint32_t> tiles, const LayerContext& context) {
        struct Brush {
            std::uint16_t class_index;
            std::size_t chunk;
        };
        const TileChunk area = map_.chunks.back();
        std::map<std::pair<float, float>, std::size_t> chunk_by_shift{{{0.0F, 0.0F}, map_.chunks.size() - 1}};
        const auto brush_for = [&](int cell_index) {
            const UsedTile tile = tile_of(tiles[cell_index], tilesets_, area.label);
            const std::string& class_name =
                tile.own.meaning.effective_class().empty() ? context.class_name : tile.own.meaning.effective_class();
            if (class_name.empty() && !art_)
                reject_as_classless(tile, area.label, area.left + cell_index % area.width,
                                    area.top + cell_index / area.width);
            const auto cells = [](float fraction) {
                return std::copysign(std::ceil(std::abs(fraction) - 0.5F), fraction);
            };
            const Vec2 shift{cells(tile.tileset.offset.x / tile_.x), cells(tile.tileset.offset.y / tile_.y)};
            const auto [entry, inserted] = chunk_by_shift.try_emplace({shift.x, shift.y}, map_.chunks.size());
            if (inserted)
                add_chunk(area.label, Vec2{static_cast<float>(area.left), static_cast<float>(area.top)} + shift,
                          {static_cast<float>(area.width), static_cast<float>(area.depth)});
            map_.chunks[entry->second].tile_cells.resize(tiles.size());
            return Brush{class_index_of(class_name), entry->second};
        };
        map_.chunks.back().tile_cells.resize(tiles.size());
        std::map<std::uint32_t, Brush> brushes;
        for (int i = 0; i < std::ssize(tiles); ++i) {
            if ((tiles[i] & tile_bits) == 0) continue;
            auto brush = brushes.find(tiles[i] & tile_bits);
            if (brush == brushes.end()) brush = brushes.emplace(tiles[i] & tile_bits, brush_for(i)).first;
            map_.chunks[brush->second.chunk].tile_cells[i] = {brush->second.class_index, flips_of(tiles[i])};
            draw_in_cell(tiles[i], {area.left + i % area.width, area.top + i / area.width}, context);
        }
    }

    /// A tile of any size stands at the bottom left of its cell.
    void draw_in_cell(std::uint32_t gid, std::array<int, 2> cell, const LayerContext& context) {
        if (!art_) return;
        const UsedTile tile = tile_of(gid, tilesets_, context.label);
        Vec2 size = art_->size_of(tile.tileset, tile.id);
        if ((flips_of(gid) & 1U) != 0) std::swap(size.x, size.y);
        // A chunk is placed at the nearest cell, and its picture exactly.
        const Vec2 rounded{std::floor(context.offset.x + 0.5F), std::floor(context.offset.y + 0.5F)};
        const Vec2 origin = Vec2{static_cast<float>(cell[0]) + tile.tileset.offset.x / tile_.x,
                                 static_cast<float>(cell[1] + 1) + tile.tileset.offset.y / tile_.y} +
                            context.offset - rounded;
        art_->add(tile.tileset, tile.id,
                  {0, origin, {size.x / tile_.x, 0}, {0, -size.y / tile_.y}, flips_of(gid), context.opacity});
    }

    void draw_object(Node object, const UsedTile& tile, const ObjectTransform& placement, const LayerContext& context) {
        if (!art_) return;
        Vec2 size{number_of(object, "width", context.label), number_of(object, "height", context.label)};
        if (size.x == 0 || size.y == 0) size = art_->size_of(tile.tileset, tile.id);
        const Vec2 corner = corner_by(tile.tileset.alignment, size) + tile.offset_at(size);
        const Vec2 origin = to_map_tiles(placement, corner + Vec2{0, size.y});
        art_->add(tile.tileset, tile.id,
                  {0, origin, to_map_tiles(placement, corner + size) - origin, to_map_tiles(placement, corner) - origin,
                   flips_of(object.attribute("gid").as_uint()), context.opacity});
    }

    void add_tiles(Node layer, const LayerContext& context) {
        const Node data = layer.attribute("type").empty() ? layer.child("data") : layer;
        std::vector<Node> chunk_nodes = children_named(data, "chunk", "chunks");
        const bool chunked = !chunk_nodes.empty() || layer.root().first_child().attribute("infinite").as_bool();
        if (!chunked) chunk_nodes.push_back(layer);
        for (const Node chunk_node : chunk_nodes) {
            const auto number = [&](const char* key) { return number_of(chunk_node, key, context.label); };
            const TileChunk& chunk = add_chunk(context.label, context.offset + Vec2{number("x"), number("y")},
                                               {number("width"), number("height")});
            try {
                paint_tiles(read_tile_data(chunked ? chunk_node : data, data,
                                           static_cast<std::size_t>(chunk.width) * chunk.depth),
                            context);
            } catch (const std::invalid_argument& error) {
                asset_.reject(context.label + " " + error.what());
            }
        }
    }

    /// An empty name gives an empty template.
    const ObjectTemplate& template_named(const std::string& name) {
        const auto [entry, inserted] = templates_.try_emplace(name);
        if (!inserted || name.empty()) return entry->second;
        const Asset file = asset_.open_relative(name);
        const Node root = read_xml_or_json(file, documents_.emplace_back());
        const Node object = root.child("object");
        if (!object || std::ranges::distance(object.children()) + std::ranges::distance(object.attributes()) > 64)
            file.reject("is not a template of one simple object");
        entry->second = {object, tiled_class_of(object, "its object", file), read_tilesets(root, file)};
        return entry->second;
    }

    std::vector<Vec2> points_of(Node object, const std::string& label) const {
        std::vector<Vec2> points;
        const std::string_view written = object.child("polyline").attribute("points").value();
        std::istringstream listed{std::string{written}};
        listed.imbue(std::locale::classic());
        Vec2 point;
        for (char comma = 0; points.size() <= max_authored_objects && listed >> point.x >> comma >> point.y;)
            points.push_back(point);
        if (std::ssize(points) != std::ranges::count(written, ','))
            asset_.warn(fmt::format("is damaged: only the first {} points of {} can be read; draw it again",
                                    points.size(), label));
        for (const Node one : object.children("polyline"))
            if (!one.attribute("x").empty()) points.push_back({number_of(one, "x", label), number_of(one, "y", label)});
        return points;
    }

    /// Converts from an object's local pixels to map tiles.
    Vec2 to_map_tiles(const ObjectTransform& placement, Vec2 own) const {
        const Vec2 pixels = placement.origin + rotate(own, placement.rotation);
        return placement.layer_offset + Vec2{pixels.x / tile_.x, pixels.y / tile_.y};
    }

    /// Adds the whole tiles around the centre of a point, rectangle or tile object, without covering any tile that the
    /// object does not touch.
    TileChunk& add_area(Node object, const std::string& label, const ObjectTransform& placement, const UsedTile* tile) {
        Vec2 size{number_of(object, "width", label), number_of(object, "height", label)};
        Vec2 corner;
        if (tile != nullptr) {
            size = {size.x == 0 ? tile_.x : size.x, size.y == 0 ? tile_.y : size.y};
            corner = corner_by(tile->tileset.alignment, size) + tile->offset_at(size);
        }
        const Vec2 diagonal = to_map_tiles(placement, corner + size) - to_map_tiles(placement, corner);
        const Vec2 covered{std::max(std::abs(diagonal.x), 1.0F), std::max(std::abs(diagonal.y), 1.0F)};
        if (std::abs(placement.rotation.x * placement.rotation.y) > 0.01F && covered.x + covered.y > 3)
            asset_.reject(label + " is rotated by other than quarter turns, which is not supported for an area");
        const Vec2 tiles{std::round(covered.x), std::round(covered.y)};
        TileChunk& chunk = add_chunk(label, to_map_tiles(placement, corner + size / 2) - tiles / 2, tiles);
        chunk.is_object = true;
        chunk.object_y = placement.origin.y;
        return chunk;
    }

    void add_object(Node object, const LayerContext& context) {
        const ObjectTemplate& object_template = template_named(object.attribute("template").value());
        const Tilesets& tilesets = object.attribute("gid").empty() ? object_template.tilesets : tilesets_;
        const Node shaped = has_shape(object) ? object : object_template.object;
        for (const char* key : {"gid", "width", "height", "rotation", "visible"})
            if (object.attribute(key).empty() && !object_template.object.attribute(key).empty())
                object.append_attribute(key).set_value(object_template.object.attribute(key).as_double());
        if (!object.attribute("visible").as_bool(true) || is_marked(shaped, "text")) return;
        const std::string label = fmt::format("object {} of {}", object.attribute("id").as_int(), context.label);
        for (const char* shape : {"ellipse", "polygon", "capsule"})
            if (is_marked(shaped, shape))
                asset_.reject(
                    fmt::format("{}: its shape, {}, is not supported; use a point, a rectangle, a tile or a polyline",
                                label, shape));
        const float degrees = number_of(object, "rotation", label);
        const ObjectTransform placement{context.offset,
                                        {number_of(object, "x", label), number_of(object, "y", label)},
                                        std::isnormal(degrees) ? unit_vector(radians(std::fmod(degrees, 360.0F)))
                                                               : Vec2{1, 0}};

        // As in Tiled, an object inherits whatever it does not set from its template, and then from its tile.
        const std::uint32_t gid = object.attribute("gid").as_uint();
        const std::optional<UsedTile> tile = gid == 0 ? std::nullopt : std::optional{tile_of(gid, tilesets, label)};
        const TiledClass own = tiled_class_of(object, label, asset_).inheriting(object_template.meaning);
        const TiledClass meaning = tile ? own.inheriting(tile->own.meaning) : own;
        const std::string& class_name =
            meaning.effective_class().empty() ? context.class_name : meaning.effective_class();
        if (class_name.empty() && !tile)
            asset_.reject(label + R"( has no class; give it one such as "start" or "lane", or hide it)");
        if (std::vector<Vec2> points = points_of(shaped, label); !points.empty()) {
            points_ += points.size();
            if (points_ > max_authored_objects)
                asset_.reject(fmt::format("has more than {} points in its lines", max_authored_objects));
            for (Vec2& point : points) point = to_map_tiles(placement, point);
            return map_.lines.push_back({label, class_name, std::move(points)});
        }

        TileChunk& chunk = add_area(object, label, placement, tile ? &*tile : nullptr);
        if (class_name.empty() && !art_) reject_as_classless(*tile, label, chunk.left, chunk.top);
        if (tile) draw_object(object, *tile, placement, context);
        if (own.prop.empty() && own.class_name != class_name) chunk.overridden_class = own.class_name;
        TileCell tile_cell{class_index_of(class_name), flips_of(gid)};
        // A quarter turn clockwise is a diagonal flip followed by a horizontal flip.
        for (long quarters = std::lround(angle_of(placement.rotation) / (pi / 2) + 4) % 4; quarters > 0; --quarters)
            tile_cell.flips = static_cast<std::uint8_t>((~tile_cell.flips & 2U) << 1U | (tile_cell.flips & 4U) >> 1U |
                                                        (~tile_cell.flips & 1U));
        chunk.tile_cells.assign(static_cast<std::size_t>(chunk.width) * chunk.depth, tile_cell);
    }

    /// Polylines cover nothing, so they stay in file order.
    void add_objects(Node layer, const LayerContext& context) {
        const std::size_t first = map_.chunks.size();
        const std::size_t first_drawn = art_ ? art_->tiles().size() : 0;
        for (const Node object : children_named(layer, "object", "objects")) add_object(object, context);
        if (layer.attribute("draworder").value() == std::string_view{"index"}) return;
        std::ranges::stable_sort(std::span{map_.chunks}.subspan(first), {}, &TileChunk::object_y);
        if (art_)
            std::ranges::stable_sort(art_->tiles().subspan(first_drawn), {},
                                     [](const DrawnTile& tile) { return tile.origin.y; });
    }

    void add_layers(Node group, const LayerContext& outer, int depth) {
        if (depth > max_nesting_depth)
            asset_.reject(fmt::format("has groups nested more than {} deep", max_nesting_depth));
        for (const Node layer : group.children()) {
            const std::string_view kind =
                layer.name() == std::string_view{"layers"} ? layer.attribute("type").value() : layer.name();
            if (!layer.attribute("visible").as_bool(true)) continue;
            const std::string label = "the layer " + quote(layer.attribute("name").value());
            const TiledClass meaning = tiled_class_of(layer, label, asset_);
            const LayerContext context{label,
                                       meaning.effective_class().empty() ? outer.class_name : meaning.effective_class(),
                                       outer.offset + Vec2{number_of(layer, "offsetx", label) / tile_.x,
                                                           number_of(layer, "offsety", label) / tile_.y},
                                       outer.opacity * saturate(layer.attribute("opacity").as_float(1))};
            if (kind == "group") add_layers(layer, context, depth + 1);
            if (kind == "layer" || kind == "tilelayer") add_tiles(layer, context);
            if (kind == "imagelayer")
                asset_.warn(label + " is an image layer, which the game does not show; hide it, or remove it");
            if (kind == "objectgroup") add_objects(layer, context);
        }
    }

    const Asset& asset_;
    std::list<pugi::xml_document> documents_;
    std::map<std::string, ObjectTemplate> templates_;
    Tilesets tilesets_;
    Vec2 tile_;
    TiledMap map_;
    std::optional<TileArtBuilder> art_;
    std::int64_t cell_count_ = 0;
    std::size_t points_ = 0;
};

} // namespace

TiledMap read_tiled(const Asset& asset, TileImages images) {
    return TiledReader{asset, images}.read();
}

} // namespace totality
