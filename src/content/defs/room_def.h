/// Defines a room of the dungeon mode: its map, type, enemies, puzzle and rewards.
#pragma once

#include "content/defs/loot_def.h"
#include "content/defs/wave_def.h"

#include <variant>

namespace totality {

enum class RoomType : std::uint8_t { combat, puzzle, treasure, rest, boss };
constexpr auto names_of(RoomType /*tag*/) {
    return names("combat", "puzzle", "treasure", "rest", "boss");
}

/// The characters of a room's map. The dungeon floor's definition chooses the prop for each obstacle.
enum class RoomSymbol : char {
    ground = '.',
    water = '~',
    wall = '#',
    pillar = 'I',
    cover = '=',
    pit = '_',
    ornament = '&',
    barrel = 'b',
    shrine = 'A',
    prize = 'C',
    fountain = 'F',
    shopkeeper = 'K',
    shop_item = '$',
    plate = 'O',
    lever = 'L',
    brazier = 'B',
    crystal = '*',
    rising_mirror = '/',
    falling_mirror = '\\',
    lamp_east = '>',
    lamp_north = '^',
    lamp_west = '<',
    lamp_south = 'v',
};
constexpr std::string_view all_room_symbols = ".~#I=_&bACFK$OLB*/\\>^<v";

constexpr bool is_obstacle(RoomSymbol symbol) {
    return symbol == RoomSymbol::wall || symbol == RoomSymbol::pillar || symbol == RoomSymbol::cover ||
           symbol == RoomSymbol::pit || symbol == RoomSymbol::ornament;
}

/// Limits on a room's width and depth in tiles, excluding the walls.
constexpr int min_room_size = 11;
constexpr int max_room_size = 41;

/// A door may open in the middle of any side. It is this many tiles wide, and as many tiles inside it are clear.
constexpr int door_width = 3;

/// The limit on one puzzle's plates, mirrors or braziers.
constexpr int max_puzzle_pieces = 12;

namespace puzzle {

struct None {
    static constexpr std::string_view variant_name = "none";
    template <class S> static constexpr auto fields() { return no_fields; }
};

/// Standing on a plate toggles it and its neighbours. All plates must be lit.
struct Plates {
    static constexpr std::string_view variant_name = "plates";
    float reach = 4.2F;
    int presses = 2;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::reach>("reach",
                             {.min = 0, .max = 40, .unit = "m", .help = "Plates within this distance are neighbours."}),
            field<&S::presses>(
                "presses",
                {.min = 1, .max = max_puzzle_pieces, .help = "It starts this many presses from solved, at most."}),
        };
    }
};

/// Standing at a mirror rotates it. The lamps' beams must reach every crystal. The map shows the solved state.
struct Beams {
    static constexpr std::string_view variant_name = "beams";
    template <class S> static constexpr auto fields() { return no_fields; }
};

/// The lever starts a timer, and every brazier must be touched before it runs out.
struct Timed {
    static constexpr std::string_view variant_name = "timed";
    float duration = 12;
    float extra_time = 1.5F;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::duration>("duration", {.min = 1, .max = 600, .unit = "s"}),
            field<&S::extra_time>("mercy",
                                  {.min = 0.1,
                                   .max = 60,
                                   .unit = "s",
                                   .help = "Time added after each failure, so that a slow player can finish."}),
        };
    }
};

} // namespace puzzle

using PuzzleKind = std::variant<puzzle::None, puzzle::Plates, puzzle::Beams, puzzle::Timed>;

struct ShopItemDef {
    Id<PickupDef> pickup;
    int price = 10;
    float weight = 1;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::pickup>("pickup", {.help = "The pickup that is sold.", .required = true}),
            field<&S::price>("price", {.min = 0, .max = 1e6, .unit = "coins"}),
            field<&S::weight>("weight", {.min = 0, .max = 1e6}),
        };
    }
};

struct RoomDef {
    static constexpr std::string_view kind = "rooms";

    std::string name;
    std::string hint;
    RoomType type = RoomType::combat;
    int tier = 0;
    float weight = 1;
    std::vector<std::string> map;
    std::string tiled;
    std::array<int, 2> count{};
    std::vector<SpawnEntry> enemies;
    int batch = 8;
    float interval = 5;
    bool patrolled = true;
    PuzzleKind puzzle;
    std::vector<LootEntry> prize;
    std::vector<ShopItemDef> shop_items;

    int width() const { return static_cast<int>(map.front().size()); }
    int depth() const { return static_cast<int>(map.size()); }

    /// Coordinates are relative to the centre, with +y to the north. Anything outside the map is wall.
    RoomSymbol at(int x, int y) const {
        const bool within = std::abs(x) <= width() / 2 && std::abs(y) <= depth() / 2;
        return within ? static_cast<RoomSymbol>(map[depth() / 2 - y][width() / 2 + x]) : RoomSymbol::wall;
    }

    /// Calls `visit(x, y, symbol)` for every tile.
    template <class Visit> void each_tile(Visit visit) const {
        for (int y = depth() / 2; y >= -depth() / 2; --y)
            for (int x = -width() / 2; x <= width() / 2; ++x) visit(x, y, at(x, y));
    }

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::name>("name",
                            {.help = "The name shown to players.", .required = true, .part = ContentPart::text}),
            field<&S::hint>("hint", {.help = "Shown until the room is completed.", .part = ContentPart::text}),
            field<&S::type>("type"),
            field<&S::tier>("tier",
                            {.min = 0, .max = 100, .help = "It appears on floors of this tier; with 0, on any."}),
            field<&S::weight>(
                "weight",
                {.min = 0, .max = 1e6, .help = "How often it is drawn; with 0, only where a floor names it."}),
            field<&S::map>("map", {.group = "Ground",
                                   .help = "Its tiles inside the walls, one row per line, north first.",
                                   .max_count = max_room_size}),
            field<&S::tiled>("tiled", {.help = "A .tmx or .tmj file in the mod, used instead of `map`.",
                                       .part = ContentPart::assets}),
            field<&S::count>("count", {.group = "Enemies",
                                       .min = 0,
                                       .max = 1e4,
                                       .help = "The minimum and maximum number of enemies, before scaling by depth."}),
            field<&S::enemies>("enemies", {.help = "A weighted table.", .max_count = 32}),
            field<&S::batch>("batch",
                             {.min = 1, .max = 1e4, .help = "How many spawn together, before scaling by depth."}),
            field<&S::interval>("interval", {.min = 0, .max = 600, .unit = "s", .help = "The time between batches."}),
            field<&S::patrolled>(
                "patrolled", {.help = "The floor's patrols walk its corridor, and also the room if it has no fight."}),
            field<&S::puzzle>("puzzle", {.group = "Puzzle and prizes"}),
            field<&S::prize>(
                "prize", {.help = "Drawn once for each C on the map, when the room is completed.", .max_count = 32}),
            field<&S::shop_items>(
                "wares", {.help = "One is drawn for each $ on the map, with no repeats until all have been drawn.",
                          .max_count = 32}),
        };
    }
};

} // namespace totality
