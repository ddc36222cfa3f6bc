/// Validates rooms and their maps. A valid room can be crossed from any door to any other, and can be completed.
#include "content/rules/light_puzzle.h"
#include "content/validation/checker.h"
#include "content/validation/flood_fill.h"
#include "core/match.h"

#include <fmt/format.h>

namespace totality {
namespace {

struct RoomMapChecker {
    const Checker& checker;
    const RoomDef& room;

    bool reject(std::size_t row, const std::string& message) const {
        checker.require(false, element_path("map", row), message);
        return false;
    }
    bool reject_tile(int x, int y, std::string_view message) const {
        return reject(room.depth() / 2 - y, fmt::format("has '{}' in column {}, {}", static_cast<char>(room.at(x, y)),
                                                        room.width() / 2 + x + 1, message));
    }

    bool has_valid_shape() const {
        const auto fits = [](int side) { return side >= min_room_size && side <= max_room_size && side % 2 == 1; };
        const std::string expected = fmt::format("expected an odd number from {} to {}, so that a door has a middle",
                                                 min_room_size, max_room_size);
        checker.require(fits(room.depth()), "map", fmt::format("has {} rows; {}", room.depth(), expected));
        if (!fits(room.depth())) return false;
        bool valid = true;
        for (std::size_t row = 0; row < room.map.size(); ++row) {
            const std::string& line = room.map[row];
            if (const std::size_t column = line.find_first_not_of(all_room_symbols); column != std::string::npos)
                valid = reject(row, fmt::format("has an unknown letter in column {}; expected one of {}", column + 1,
                                                all_room_symbols));
            else if (std::ssize(line) != room.width())
                valid = reject(row, fmt::format("has {} letters, and the first row has {}", line.size(), room.width()));
        }
        return valid && (fits(room.width()) || reject(0, fmt::format("has {} letters; {}", room.width(), expected)));
    }

    bool has_clear_doorways() const {
        bool clear = true;
        room.each_tile([&](int x, int y, RoomSymbol symbol) {
            const auto by_door = [](int across, int along, int side) {
                return std::abs(across) <= door_width / 2 && std::abs(along) > side / 2 - door_width;
            };
            if (clear && is_obstacle(symbol) && (by_door(x, y, room.depth()) || by_door(y, x, room.width())))
                clear = reject_tile(
                    x, y,
                    fmt::format("where a door may open; keep {0} by {0} tiles clear in the middle of each side",
                                door_width));
        });
        return clear;
    }

    void check_connected() const {
        const int half_width = room.width() / 2;
        const int half_depth = room.depth() / 2;
        const std::vector<bool> reached =
            flood_fill(room.width(), room.depth(), half_width, room.depth() - 1,
                       [&](int x, int y) { return !is_obstacle(room.at(x - half_width, y - half_depth)); });
        bool connected = true;
        room.each_tile([&](int x, int y, RoomSymbol symbol) {
            if (connected && !is_obstacle(symbol) && !reached[(y + half_depth) * room.width() + x + half_width])
                connected = reject_tile(x, y, "which cannot be walked to from the north door");
        });
    }

    void require_count(std::string_view letters, int min, int max, std::string_view what) const {
        int found = 0;
        room.each_tile([&](int, int, RoomSymbol symbol) {
            found += letters.find(static_cast<char>(symbol)) != std::string_view::npos ? 1 : 0;
        });
        checker.require(found >= min && found <= max, "map",
                        fmt::format("has {} {} ({}); this room needs {}", found, what, letters,
                                    min == max ? std::to_string(min) : fmt::format("{} to {}", min, max)));
    }

    void check_puzzle() const {
        const auto only_with = [&]<class Kind>(Kind, std::string_view letters, int max, std::string_view what) {
            const bool needed = std::holds_alternative<Kind>(room.puzzle);
            require_count(letters, needed ? 1 : 0, needed ? max : 0, what);
        };
        only_with(puzzle::Plates{}, "O", max_puzzle_pieces, "plates");
        only_with(puzzle::Timed{}, "L", 1, "levers");
        only_with(puzzle::Timed{}, "B", max_puzzle_pieces, "braziers");
        only_with(puzzle::Beams{}, "/\\", max_puzzle_pieces, "mirrors");
        only_with(puzzle::Beams{}, "><^v", max_puzzle_pieces, "lamps");
        only_with(puzzle::Beams{}, "*", max_puzzle_pieces, "crystals");
        checker.require((room.type == RoomType::puzzle) != std::holds_alternative<puzzle::None>(room.puzzle), "type",
                        "must be \"puzzle\" in a room with a `puzzle`, and in no other");
        if (std::holds_alternative<puzzle::Beams>(room.puzzle))
            checker.require(trace_light_beams(
                                room, [](Vec2) { return false; }, [](const Capsule&) {}),
                            "map", "must show the puzzle solved, and as drawn some crystal is dark");
    }
};

} // namespace

void check(const Checker& checker, const RoomDef& room, Id<RoomDef> /*id*/) {
    checker.require(room.count[0] <= room.count[1], "count", "must be [minimum, maximum]");
    checker.require(room.count[1] == 0 ||
                        std::ranges::any_of(room.enemies, [](const SpawnEntry& entry) { return entry.weight > 0; }),
                    "count", "needs `enemies` to draw from");
    checker.require(room.count[1] == 0 || room.type == RoomType::combat || room.type == RoomType::boss, "count",
                    "is only for a combat or a boss room");
    checker.require(room.enemies.empty() || room.count[1] > 0, "enemies",
                    "needs a `count`, such as [20, 30], or none will come");

    const RoomMapChecker map{checker, room};
    if (room.map.empty())
        return checker.require(!room.tiled.empty() && !checker.diagnostics.ok(), "map",
                               "is missing; give its rows, or name a Tiled map with `tiled`");
    if (!map.has_valid_shape() || !map.has_clear_doorways()) return;
    map.check_connected();
    map.check_puzzle();
    const bool sells = std::ranges::any_of(room.shop_items, [](const ShopItemDef& item) { return item.weight > 0; });
    map.require_count("$", sells ? 1 : 0, sells ? max_puzzle_pieces : 0, "wares");
    map.require_count("C", room.prize.empty() ? 0 : 1, room.prize.empty() ? 0 : max_puzzle_pieces,
                      "places for a `prize`");
    if (room.type == RoomType::boss)
        checker.require(!is_obstacle(room.at(0, 0)), "map", "must be open in the middle, where the stairs appear");
}

} // namespace totality
