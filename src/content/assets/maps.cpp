#include "content/assets/maps.h"

#include "content/assets/tiled.h"
#include "core/random.h"

#include <fmt/format.h>

#include <map>

namespace totality {
namespace {

/// In the order of `all_symbols`. Unflipped, a mirror is the rising one and a lamp points east.
constexpr auto room_words =
    names("ground", "water", "wall", "pillar", "cover", "pit", "ornament", "barrel", "shrine", "prize", "fountain",
          "keeper", "ware", "plate", "lever", "brazier", "crystal", "mirror");
static_assert(all_symbols[room_words.size() - 1] == static_cast<char>(Symbol::rising_mirror));

enum class Paint : std::uint8_t { ground, water, path, start, shrine, barrel, cauldron, prop };
constexpr auto arena_words = names("ground", "water", "path", "start", "shrine", "barrel", "cauldron");

[[noreturn]] void refuse_word(const Asset& asset, const Patch& patch, int x, int y, const std::string& word,
                              std::span<const std::string_view> known) {
    asset.refuse(fmt::format("{}, at {}, {}: the class or prop {} means nothing here{}", patch.label, x, y, quote(word),
                             suggest(word, known)));
}

/// If a tile's `prop` property is not a known class, a tile object falls back to its own class.
void fall_back_on_classes(TiledMap& map, std::span<const std::string_view> known, const Asset& asset) {
    for (Patch& patch : map.patches) {
        if (std::ranges::count(known, patch.outranked_class) == 0) continue;
        const auto painted = std::ranges::find_if(patch.dabs, [](Dab dab) { return dab.word != 0; });
        if (painted == patch.dabs.end()) continue;
        const std::string word = map.words[painted->word];
        if (std::ranges::count(known, word) > 0) continue;
        asset.warn(fmt::format("{} is taken as its class, {}, since its tile's prop, {}, means nothing here{}",
                               patch.label, quote(patch.outranked_class), quote(word), suggest(word, known)));
        const auto number = std::ranges::find(map.words, patch.outranked_class) - map.words.begin();
        if (number == std::ssize(map.words)) map.words.push_back(patch.outranked_class);
        for (Dab& dab : patch.dabs)
            if (dab.word != 0) dab.word = static_cast<std::uint16_t>(number);
    }
}

Symbol lamp_toward(Vec2 way) {
    return way.x > 0   ? Symbol::lamp_east
           : way.x < 0 ? Symbol::lamp_west
           : way.y < 0 ? Symbol::lamp_north
                       : Symbol::lamp_south;
}

class ArenaReader {
public:
    ArenaReader(const Asset& asset, const Catalog<PropDef>& props)
        : asset_(asset), props_(props), map_(read_tiled(asset)),
          cells_(static_cast<std::size_t>(map_.width) * map_.depth) {
        std::vector<std::string_view> known{arena_words.begin(), arena_words.end()};
        known.insert(known.end(), props.ids.begin(), props.ids.end());
        fall_back_on_classes(map_, known, asset);
        std::vector<std::size_t> meanings(map_.words.size());
        std::ranges::transform(map_.words, meanings.begin(), [&](const std::string& word) {
            return std::ranges::find(known, word == "hearth" ? "start" : word) - known.begin();
        });
        map_.each_dab([&](const Patch& patch, int x, int y, Dab dab) {
            if (meanings[dab.word] == known.size()) refuse_word(asset, patch, x, y, map_.words[dab.word], known);
            paint(patch, x, y, dab, meanings[dab.word]);
        });
    }

    /// The origin is the south-west corner of the start tile if `centered_on_start`, and otherwise the map's centre.
    void draw(TerrainDef& terrain, bool about_start) {
        const Vec2 middle{std::floor(static_cast<float>(map_.width) / 2),
                          std::floor(static_cast<float>(map_.depth) / 2)};
        const std::vector<Vec2> starts = marks(Paint::start, 1);
        origin_ = about_start && !starts.empty() ? starts.front() - Vec2{0.5F, 0.5F} : middle;
        Drawing& drawing = terrain.drawing.emplace(
            Drawing{static_cast<int>(-origin_.x), static_cast<int>(-origin_.y), map_.width, map_.depth});
        drawing.start = about_start || starts.empty() ? Vec2{} : starts.front() - origin_;
        drawing.shrines = marks(Paint::shrine, about_start ? 1 : 64);
        drawing.barrels = marks(Paint::barrel, about_start ? 0 : 200);
        marks(Paint::cauldron, about_start ? 1 : 0);
        for (const Cell& cell : cells_) drawing.flooded.push_back(cell.ground == Paint::water ? 1 : 0);
        stand_props(drawing);
        wear_paths(drawing);
        int rim = 1;
        for (const Id<PropDef> prop : terrain.border) rim = std::max(rim, prop ? props_[prop].size : 0);
        terrain.size = std::clamp(2 * (rim + std::max({-drawing.west, -drawing.south, drawing.west + drawing.width,
                                                       drawing.south + drawing.depth})),
                                  32, widest_drawing);
        for (const Polyline& line : map_.lines)
            if (line.word != "path" && (line.word != "lane" || !about_start))
                asset_.refuse(fmt::format(R"({} is a line of the class {}; expected "path", or in a Vigil "lane")",
                                          line.label, quote(line.word)));
    }

    std::vector<Vec2> marks(Paint kind, std::size_t most) const {
        std::vector<Vec2> places;
        for (const auto& [number, mark] : marks_)
            if (mark.first == kind) places.push_back(mark.second - origin_);
        if (places.size() > most)
            asset_.refuse(fmt::format("has {} of the class \"{}\"; this kind of stage takes at most {}", places.size(),
                                      arena_words[static_cast<std::size_t>(kind)], most));
        return places;
    }

    std::vector<std::vector<Vec2>> lines(std::string_view word) const {
        std::vector<std::vector<Vec2>> found;
        for (const Polyline& line : map_.lines) {
            if (line.word != word) continue;
            for (std::vector<Vec2>& points = found.emplace_back(); const Vec2 point : line.points) {
                const Vec2 place = from_south_west(point);
                if (!Rect{{}, {static_cast<float>(map_.width), static_cast<float>(map_.depth)}}.grown(1).contains(
                        place))
                    asset_.refuse(line.label + " runs off the map; keep its points on it");
                points.push_back(place - origin_);
            }
        }
        return found;
    }

private:
    struct Cell {
        Id<PropDef> prop;
        Paint ground = Paint::ground;
        std::uint8_t flips = 0;
    };

    Vec2 from_south_west(Vec2 point) const {
        return {point.x - static_cast<float>(map_.left), static_cast<float>(map_.top + map_.depth) - point.y};
    }

    void paint(const Patch& patch, int x, int y, Dab dab, std::size_t meaning) {
        Cell& cell = cells_[(map_.top + map_.depth - 1 - y) * map_.width + x - map_.left];
        const auto kind = static_cast<Paint>(std::min(meaning, arena_words.size()));
        if (kind == Paint::prop)
            cell = {Id<PropDef>::at(meaning - arena_words.size()), cell.ground, dab.flips};
        else if (kind < Paint::start)
            cell = {{}, kind};
        else if (!patch.is_object || (x == patch.left + patch.width / 2 && y == patch.top + patch.depth / 2))
            marks_.emplace(patch.number, std::pair{kind, from_south_west({static_cast<float>(x) + 0.5F,
                                                                          static_cast<float>(y) + 0.5F})});
    }

    bool holds(int x, int y) const {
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
    void stand_props(Drawing& drawing) const {
        std::vector<bool> covered(cells_.size());
        for (int i = 0; i < std::ssize(cells_); ++i) {
            const Cell& cell = cells_[i];
            if (!cell.prop || covered[i]) continue;
            const int size = props_[cell.prop].size;
            const int x = std::min(i % map_.width, map_.width - size);
            const int y = std::min(i / map_.width, map_.depth - size);
            if (std::min(x, y) < 0 || drawing.props.size() == most_drawn)
                asset_.refuse(fmt::format("has more props than it has room for, or more than {}", most_drawn));
            for (int row = y; row < y + size; ++row) {
                for (int under = row * map_.width + x; under < row * map_.width + x + size; ++under) {
                    if (under > i && !covered[under] && cells_[under].prop && cells_[under].prop != cell.prop)
                        warn_of_hidden_prop(under, cell.prop);
                    covered[under] = true;
                }
            }
            const bool upright = size == 1 && cell.flips == 0 && !holds(x - 1, y) && !holds(x + 1, y) &&
                                 (holds(x, y - 1) || holds(x, y + 1));
            const Vec2 way = upright ? Vec2{0, -1} : Dab{0, cell.flips}.flipped({1, 0});
            drawing.props.push_back(
                {cell.prop, x, y,
                 props_[cell.prop].aligned ? angle_of({way.x, -way.y}) : unit_from(scramble(i)) * tau});
        }
    }

    void wear_paths(Drawing& drawing) const {
        for (int y = 0; y < map_.depth; ++y) {
            for (int x = 0; x < map_.width; ++x) {
                if (cells_[y * map_.width + x].ground != Paint::path) continue;
                const Vec2 centre = Vec2{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F} - origin_;
                if (x > 0 && cells_[y * map_.width + x - 1].ground == Paint::path)
                    drawing.paths.back().to = centre;
                else
                    drawing.paths.push_back(disc(centre, 0.9F)); // so that no grass shows between rows
            }
            if (drawing.paths.size() > most_drawn) break;
        }
        for (const std::vector<Vec2>& points : lines("path"))
            for (std::size_t i = 1; i < points.size(); ++i) drawing.paths.push_back({points[i - 1], points[i], 1.1F});
        if (drawing.paths.size() > most_drawn)
            asset_.refuse(fmt::format("has more than {} separate strokes of path", most_drawn));
    }

    const Asset& asset_;
    const Catalog<PropDef>& props_;
    TiledMap map_;
    std::vector<Cell> cells_; ///< row by row, from the south
    /// Keyed by chunk number, so that moving a marker in Tiled does not change their order.
    std::multimap<std::size_t, std::pair<Paint, Vec2>> marks_;
    Vec2 origin_;
};

} // namespace

std::vector<std::string> read_room(const Asset& asset) {
    TiledMap map = read_tiled(asset);
    if (std::max(map.width, map.depth) > widest_room)
        asset.refuse(
            fmt::format("is {} by {} tiles; a room may have at most {} each way", map.width, map.depth, widest_room));
    if (!map.lines.empty())
        asset.refuse(map.lines.front().label + " is a line, and a room has no use for one; remove it, or hide it");
    std::vector<std::string_view> known{room_words.begin(), room_words.end()};
    known.emplace_back("lamp");
    fall_back_on_classes(map, known, asset);
    std::vector rows(map.depth, std::string(map.width, static_cast<char>(Symbol::ground)));
    map.each_dab([&](const Patch& patch, int x, int y, Dab dab) {
        const auto meaning = static_cast<std::size_t>(std::ranges::find(known, map.words[dab.word]) - known.begin());
        if (meaning == known.size()) refuse_word(asset, patch, x, y, map.words[dab.word], known);
        Symbol symbol =
            meaning == room_words.size() ? lamp_toward(dab.flipped({1, 0})) : static_cast<Symbol>(all_symbols[meaning]);
        if (const Vec2 slope = dab.flipped({1, -1}); symbol == Symbol::rising_mirror && slope.x == slope.y)
            symbol = Symbol::falling_mirror;
        rows[y - map.top][x - map.left] = static_cast<char>(symbol);
    });
    return rows;
}

void read_arena(const Asset& asset, const Catalog<PropDef>& props, TerrainDef& terrain) {
    ArenaReader{asset, props}.draw(terrain, false);
}

void read_setting(const Asset& asset, const Catalog<PropDef>& props, VigilLevel& level) {
    ArenaReader reader{asset, props};
    reader.draw(level.terrain, true);
    for (const Vec2 place : reader.marks(Paint::cauldron, 1)) level.cauldron = place;
    for (const Vec2 place : level.terrain.drawing->shrines) level.shrine = place;
    std::vector<std::vector<Vec2>> lanes = reader.lines("lane");
    if (!lanes.empty()) level.lanes.clear();
    for (std::vector<Vec2>& points : lanes) {
        // A lane may be drawn in either direction, and may run all the way to the base.
        if (length(points.front()) < length(points.back())) std::ranges::reverse(points);
        if (points.size() > 1 && length(points.back()) < 2) points.pop_back();
        if (lanes.size() > most_lanes || points.size() > most_waypoints)
            asset.refuse(fmt::format("may have at most {} lanes, of {} points each", most_lanes, most_waypoints));
        level.lanes.push_back({points});
    }
}

} // namespace totality
