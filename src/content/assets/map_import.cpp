#include "content/assets/map_import.h"

#include "content/assets/tiled.h"
#include "core/random.h"

#include <fmt/format.h>

#include "content/assets/asset_codec.h"
#include <map>

namespace totality {
namespace {

/// In the order of `all_room_symbols`. Unflipped, a mirror is the rising one and a lamp points east.
constexpr auto room_classes =
    names("ground", "water", "wall", "pillar", "cover", "pit", "ornament", "barrel", "shrine", "prize", "fountain",
          "keeper", "ware", "plate", "lever", "brazier", "crystal", "mirror");
static_assert(all_room_symbols[room_classes.size() - 1] == static_cast<char>(RoomSymbol::rising_mirror));

enum class CellKind : std::uint8_t { ground, water, path, start, shrine, barrel, cauldron, prop };
constexpr auto arena_classes = names("ground", "water", "path", "start", "shrine", "barrel", "cauldron");

[[noreturn]] void reject_class(const Asset& asset, const TileChunk& chunk, int x, int y, const std::string& class_name,
                               std::span<const std::string_view> known) {
    asset.reject(fmt::format("{}, at {}, {}: the class or prop {} means nothing here{}", chunk.label, x, y,
                             quote(class_name), suggest(class_name, known)));
}

/// If a tile's `prop` property is not a known class, a tile object falls back to its own class.
void fall_back_on_classes(TiledMap& map, std::span<const std::string_view> known, const Asset& asset) {
    for (TileChunk& chunk : map.chunks) {
        if (std::ranges::count(known, chunk.overridden_class) == 0) continue;
        const auto painted =
            std::ranges::find_if(chunk.tile_cells, [](TileCell tile_cell) { return tile_cell.class_index != 0; });
        if (painted == chunk.tile_cells.end()) continue;
        const std::string class_name = map.class_names[painted->class_index];
        if (std::ranges::count(known, class_name) > 0) continue;
        asset.warn(fmt::format("{} is taken as its class, {}, since its tile's prop, {}, means nothing here{}",
                               chunk.label, quote(chunk.overridden_class), quote(class_name),
                               suggest(class_name, known)));
        const auto number = std::ranges::find(map.class_names, chunk.overridden_class) - map.class_names.begin();
        if (number == std::ssize(map.class_names)) map.class_names.push_back(chunk.overridden_class);
        for (TileCell& tile_cell : chunk.tile_cells)
            if (tile_cell.class_index != 0) tile_cell.class_index = static_cast<std::uint16_t>(number);
    }
}

RoomSymbol lamp_toward(Vec2 heading) {
    return heading.x > 0   ? RoomSymbol::lamp_east
           : heading.x < 0 ? RoomSymbol::lamp_west
           : heading.y < 0 ? RoomSymbol::lamp_north
                           : RoomSymbol::lamp_south;
}

class ArenaReader {
public:
    ArenaReader(const Asset& asset, const Catalog<PropDef>& props, TileImages images)
        : asset_(asset), props_(props), map_(read_tiled(asset, images)),
          cells_(static_cast<std::size_t>(map_.width) * map_.depth) {
        std::vector<std::string_view> known{arena_classes.begin(), arena_classes.end()};
        known.insert(known.end(), props.ids.begin(), props.ids.end());
        fall_back_on_classes(map_, known, asset);
        std::vector<std::size_t> meanings(map_.class_names.size());
        std::ranges::transform(map_.class_names, meanings.begin(), [&](const std::string& class_name) {
            return std::ranges::find(known, class_name == "hearth" ? "start" : class_name) - known.begin();
        });
        map_.for_each_cell([&](const TileChunk& chunk, int x, int y, TileCell tile_cell) {
            if (meanings[tile_cell.class_index] == known.size())
                reject_class(asset, chunk, x, y, map_.class_names[tile_cell.class_index], known);
            paint(chunk, x, y, tile_cell, meanings[tile_cell.class_index]);
        });
    }

    /// The origin is the south-west corner of the start tile if `centered_on_start`, and otherwise the map's centre.
    void build(TerrainDef& terrain, bool centered_on_start) {
        const Vec2 middle{std::floor(static_cast<float>(map_.width) / 2),
                          std::floor(static_cast<float>(map_.depth) / 2)};
        const std::vector<Vec2> starts = markers(CellKind::start, 1);
        origin_ = centered_on_start && !starts.empty() ? starts.front() - Vec2{0.5F, 0.5F} : middle;
        AuthoredMap& authored_map = terrain.authored_map.emplace(
            AuthoredMap{static_cast<int>(-origin_.x), static_cast<int>(-origin_.y), map_.width, map_.depth});
        authored_map.start = centered_on_start || starts.empty() ? Vec2{} : starts.front() - origin_;
        authored_map.shrines = markers(CellKind::shrine, centered_on_start ? 1 : 64);
        authored_map.barrels = markers(CellKind::barrel, centered_on_start ? 0 : 200);
        markers(CellKind::cauldron, centered_on_start ? 1 : 0);
        for (const Cell& cell : cells_) authored_map.flooded.push_back(cell.ground == CellKind::water ? 1 : 0);
        place_props(authored_map);
        add_paths(authored_map);
        for (DrawnTile& tile : map_.art.tiles) {
            tile.origin = from_south_west(tile.origin) - origin_;
            tile.across.y = -tile.across.y;
            tile.up.y = -tile.up.y;
        }
        if (!map_.art.tiles.empty()) terrain.tile_art = pack_asset(map_.art);
        int rim = 1;
        for (const Id<PropDef> prop : terrain.border) rim = std::max(rim, prop ? props_[prop].size : 0);
        terrain.size = std::clamp(
            2 * (rim + std::max({-authored_map.west, -authored_map.south, authored_map.west + authored_map.width,
                                 authored_map.south + authored_map.depth})),
            32, max_authored_map_size);
        for (const Polyline& line : map_.lines)
            if (line.class_name != "path" && (line.class_name != "lane" || !centered_on_start))
                asset_.reject(fmt::format(R"({} is a line of the class {}; expected "path", or in a Vigil "lane")",
                                          line.label, quote(line.class_name)));
    }

    std::vector<Vec2> markers(CellKind kind, std::size_t max_count) const {
        std::vector<Vec2> positions;
        for (const auto& [number, marker] : markers_)
            if (marker.first == kind) positions.push_back(marker.second - origin_);
        if (positions.size() > max_count)
            asset_.reject(fmt::format("has {} of the class \"{}\"; this kind of stage takes at most {}",
                                      positions.size(), arena_classes[static_cast<std::size_t>(kind)], max_count));
        return positions;
    }

    std::vector<std::vector<Vec2>> lines(std::string_view class_name) const {
        std::vector<std::vector<Vec2>> found;
        for (const Polyline& line : map_.lines) {
            if (line.class_name != class_name) continue;
            for (std::vector<Vec2>& points = found.emplace_back(); const Vec2 point : line.points) {
                const Vec2 position = from_south_west(point);
                if (!Rect{{}, {static_cast<float>(map_.width), static_cast<float>(map_.depth)}}.expanded(1).contains(
                        position))
                    asset_.reject(line.label + " runs off the map; keep its points on it");
                points.push_back(position - origin_);
            }
        }
        return found;
    }

private:
    struct Cell {
        Id<PropDef> prop;
        CellKind ground = CellKind::ground;
        std::uint8_t flips = 0;
    };

    Vec2 from_south_west(Vec2 point) const {
        return {point.x - static_cast<float>(map_.left), static_cast<float>(map_.top + map_.depth) - point.y};
    }

    void paint(const TileChunk& chunk, int x, int y, TileCell tile_cell, std::size_t meaning) {
        Cell& cell = cells_[(map_.top + map_.depth - 1 - y) * map_.width + x - map_.left];
        const auto kind = static_cast<CellKind>(std::min(meaning, arena_classes.size()));
        if (kind == CellKind::prop)
            cell = {Id<PropDef>::at(meaning - arena_classes.size()), cell.ground, tile_cell.flips};
        else if (kind < CellKind::start)
            cell = {{}, kind};
        else if (!chunk.is_object || (x == chunk.left + chunk.width / 2 && y == chunk.top + chunk.depth / 2))
            markers_.emplace(chunk.number, std::pair{kind, from_south_west({static_cast<float>(x) + 0.5F,
                                                                            static_cast<float>(y) + 0.5F})});
    }

    bool has_prop(int x, int y) const {
        return x >= 0 && y >= 0 && x < map_.width && y < map_.depth && cells_[y * map_.width + x].prop;
    }

    void warn_of_hidden_prop(int cell, Id<PropDef> larger) const {
        asset_.warn(fmt::format("the {0} at {1}, {2} is left out, as a {3} covers {4} by {4} tiles there; move one",
                                quote(props_.id_of(cells_[cell].prop)), map_.left + cell % map_.width,
                                map_.top + map_.depth - 1 - cell / map_.width, quote(props_.id_of(larger)),
                                props_[larger].size));
    }

    /// A large prop is anchored at the south-west tile of those that it covers. An aligned prop is rotated to follow
    /// its row of neighbours.
    void place_props(AuthoredMap& authored_map) const {
        std::vector<bool> covered(cells_.size());
        for (int i = 0; i < std::ssize(cells_); ++i) {
            const Cell& cell = cells_[i];
            if (!cell.prop || covered[i]) continue;
            const int size = props_[cell.prop].size;
            const int x = std::min(i % map_.width, map_.width - size);
            const int y = std::min(i / map_.width, map_.depth - size);
            if (std::min(x, y) < 0 || authored_map.props.size() == max_authored_objects)
                asset_.reject(
                    fmt::format("has more props than it has room for, or more than {}", max_authored_objects));
            for (int row = y; row < y + size; ++row) {
                for (int under = row * map_.width + x; under < row * map_.width + x + size; ++under) {
                    if (under > i && !covered[under] && cells_[under].prop && cells_[under].prop != cell.prop)
                        warn_of_hidden_prop(under, cell.prop);
                    covered[under] = true;
                }
            }
            const bool upright = size == 1 && cell.flips == 0 && !has_prop(x - 1, y) && !has_prop(x + 1, y) &&
                                 (has_prop(x, y - 1) || has_prop(x, y + 1));
            const Vec2 heading = upright ? Vec2{0, -1} : TileCell{0, cell.flips}.flipped({1, 0});
            authored_map.props.push_back({cell.prop, x, y,
                                          props_[cell.prop].aligned ? angle_of({heading.x, -heading.y})
                                                                    : bits_to_unit_float(mix_bits(i)) * tau});
        }
    }

    void add_paths(AuthoredMap& authored_map) const {
        for (int y = 0; y < map_.depth; ++y) {
            for (int x = 0; x < map_.width; ++x) {
                if (cells_[y * map_.width + x].ground != CellKind::path) continue;
                const Vec2 centre = Vec2{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F} - origin_;
                if (x > 0 && cells_[y * map_.width + x - 1].ground == CellKind::path)
                    authored_map.paths.back().to = centre;
                else
                    authored_map.paths.push_back(disc(centre, 0.9F)); // so that no grass shows between rows
            }
            if (authored_map.paths.size() > max_authored_objects) break;
        }
        for (const std::vector<Vec2>& points : lines("path"))
            for (std::size_t i = 1; i < points.size(); ++i)
                authored_map.paths.push_back({points[i - 1], points[i], 1.1F});
        if (authored_map.paths.size() > max_authored_objects)
            asset_.reject(fmt::format("has more than {} separate strokes of path", max_authored_objects));
    }

    const Asset& asset_;
    const Catalog<PropDef>& props_;
    TiledMap map_;
    std::vector<Cell> cells_; ///< row by row, from the south
    /// Keyed by chunk number, so that moving a marker in Tiled does not change their order.
    std::multimap<std::size_t, std::pair<CellKind, Vec2>> markers_;
    Vec2 origin_;
};

} // namespace

std::vector<std::string> read_room(const Asset& asset) {
    TiledMap map = read_tiled(asset);
    if (std::max(map.width, map.depth) > max_room_size)
        asset.reject(
            fmt::format("is {} by {} tiles; a room may have at most {} each way", map.width, map.depth, max_room_size));
    if (!map.lines.empty())
        asset.reject(map.lines.front().label + " is a line, and a room has no use for one; remove it, or hide it");
    std::vector<std::string_view> known{room_classes.begin(), room_classes.end()};
    known.emplace_back("lamp");
    fall_back_on_classes(map, known, asset);
    std::vector rows(map.depth, std::string(map.width, static_cast<char>(RoomSymbol::ground)));
    map.for_each_cell([&](const TileChunk& chunk, int x, int y, TileCell tile_cell) {
        const auto meaning =
            static_cast<std::size_t>(std::ranges::find(known, map.class_names[tile_cell.class_index]) - known.begin());
        if (meaning == known.size()) reject_class(asset, chunk, x, y, map.class_names[tile_cell.class_index], known);
        RoomSymbol symbol = meaning == room_classes.size() ? lamp_toward(tile_cell.flipped({1, 0}))
                                                           : static_cast<RoomSymbol>(all_room_symbols[meaning]);
        if (const Vec2 slope = tile_cell.flipped({1, -1}); symbol == RoomSymbol::rising_mirror && slope.x == slope.y)
            symbol = RoomSymbol::falling_mirror;
        rows[y - map.top][x - map.left] = static_cast<char>(symbol);
    });
    return rows;
}

void read_arena(const Asset& asset, const Catalog<PropDef>& props, TerrainDef& terrain) {
    ArenaReader{asset, props, terrain.draw_tiles ? TileImages::drawn : TileImages::ignored}.build(terrain, false);
}

LaneMapMarkers read_lane_map(const Asset& asset, const Catalog<PropDef>& props, TerrainDef& terrain) {
    if (terrain.draw_tiles) asset.reject("is a Vigil's level, and only an arena can have draw_tiles");
    ArenaReader reader{asset, props, TileImages::ignored};
    reader.build(terrain, true);
    LaneMapMarkers marks{.lanes = reader.lines("lane")};
    for (const Vec2 position : reader.markers(CellKind::cauldron, 1)) marks.cauldron = position;
    return marks;
}

} // namespace totality
