/// Audits rooms, and a stage's terrain, barrels, shrines, floors and waves. See world/ and sim/stages.
#include "content/authoring/audit/auditor.h"
#include "core/match.h"

namespace totality {
namespace {

void ignore_generation(const DefReport& report, const KeyPath& path, std::string_view why, const KeyPaths& causes) {
    for (const char* key : {"size", "clearing", "paths", "features_per_hectare", "features", "ramparts"})
        report.ignored(path / key, why, causes);
    for (const char* key : {"cover", "scale"}) report.ignored(path / "water" / key, why, causes);
}

void audit_terrain(const DefReport& report, const TerrainDef& terrain, const KeyPath& path) {
    if (terrain.authored_map) {
        // Defense levels have no defaults to compare with, so only fields that are clearly set are reported.
        const std::string_view why = "the ground is drawn in the Tiled map, and not generated; remove it";
        if (path.size() == 1) return ignore_generation(report, path, why, {path / "tiled"});
        if (!terrain.features.empty()) report.ignored(path / "features", why);
        if (terrain.water.cover > 0) report.ignored(path / "water" / "cover", why);
        return;
    }
    if (terrain.features_per_hectare == 0 && !terrain.features.empty())
        report.ignored(path / "features", "features_per_hectare is 0; raise it", {path / "features_per_hectare"});
    if (terrain.features_per_hectare > 0 && terrain.features.empty())
        report.ignored(path / "features_per_hectare", "there are no features; add some", {path / "features"});
    if (terrain.water.cover == 0 && terrain.water.scale != WaterDef{}.scale)
        report.ignored(path / "water" / "scale", "water.cover is 0; raise it", {path / "water" / "cover"});
    if (terrain.partition_walls && !terrain.partition_walls->gate && terrain.partition_walls->gated > 0 &&
        terrain.partition_walls->gated != PartitionWallsDef{}.gated)
        report.ignored(path / "ramparts" / "gated", "no `gate` is named; add one", {path / "ramparts" / "gate"});
}

void audit_decor(const DefReport& report, const StageDef& stage) {
    const bool generated = std::holds_alternative<stage_kind::Survival>(stage.mode) && !stage.terrain.authored_map;
    for (std::size_t i = 0; i < stage.decor.size(); ++i) {
        const Decor& decor = stage.decor[i];
        const KeyPath path = KeyPath{"decor"} / i;
        if (decor.density == 0) report.warn(path / "density", "is 0, so it is never drawn; raise it");
        if (decor.from > decor.until) report.warn(path / "from", "is after `until`, so it is never drawn; swap them");
        if (generated && ((decor.on == GroundCover::water && stage.terrain.water.cover == 0) ||
                          (decor.on == GroundCover::path && stage.terrain.paths == 0)))
            report.warn_if_written(path / "on", "is ground that this terrain does not have, so it is never drawn",
                                   {{"terrain"}});
    }
}

/// Dungeon rooms, Defense levels and authored maps place some barrels and shrines of their own.
void audit_barrels_and_shrines(const DefReport& report, const StageDef& stage) {
    const BarrelsDef& barrels = stage.barrels;
    const std::optional<AuthoredMap>& authored_map = stage.terrain.authored_map;
    audit_loot(report, barrels.loot, {"barrels", "loot"});
    if (barrels.count > 0 && barrels.loot.empty())
        report.warn_if_written({"barrels", "count"}, "makes barrels that hold nothing; give them `loot`",
                               {{"barrels", "loot"}});
    if (std::holds_alternative<stage_kind::Dungeon>(stage.mode)) return;
    if (barrels.count == 0 && (!authored_map || authored_map->barrels.empty()))
        report.ignored({"barrels", "loot"}, "barrels.count is 0; raise it", {{"barrels", "count"}});
    if (std::holds_alternative<stage_kind::Survival>(stage.mode) && stage.shrines.count == 0 &&
        (!authored_map || authored_map->shrines.empty()))
        for (const char* key : {"spacing", "first_at", "radius", "hold", "decay", "rekindle"})
            report.ignored({"shrines", key}, "shrines.count is 0; raise it", {{"shrines", "count"}});
}

void audit_floor(const Content& content, const DefReport& report, const FloorDef& floor, const KeyPath& path) {
    audit_spawn_table(report, floor.patrols, path / "patrols");
    if (floor.patrol_size == 0 && !floor.patrols.empty())
        report.ignored(path / "patrols", "patrol_size is 0; raise it");
    if (floor.patrols.empty() && floor.patrol_size != 0 && floor.patrol_size != FloorDef{}.patrol_size)
        report.ignored(path / "patrol_size", "there are no patrols; add some");
    for (const auto& [key, slots] : {std::pair{"path", &floor.path}, {"branches", &floor.branches}})
        for (std::size_t i = 0; i < slots->size(); ++i)
            if (const RoomSlot& slot = (*slots)[i];
                slot.room && slot.type != RoomSlot{}.type && slot.type != content.rooms[slot.room].type)
                report.ignored(path / key / i / "type", "the named room is of another type; remove one");
}

void audit_wave(const DefReport& report, const WaveDef& wave, const KeyPath& path, bool is_escort) {
    const WaveBatches& batches = wave.batches;
    const WaveBatches default_value;
    audit_spawn_table(report, batches.enemies, path / "enemies");
    for (std::size_t i = 0; i < wave.entries.size(); ++i)
        if (wave.entries[i].count == 0) report.warn(path / "entries" / i / "count", "is 0, so none comes; raise it");
    if (!is_escort && wave.entries.empty() && batches.total == 0)
        report.warn(path, "sends nothing; give it `entries`, or `enemies` and a `total`");
    for (const auto& [key, changed] : {std::pair{"batch", batches.batch != default_value.batch},
                                       {"interval", batches.interval != default_value.interval},
                                       {"spacing", batches.spacing != default_value.spacing}})
        if (changed && !wave.entries.empty())
            report.ignored(path / key, "it is for a table of `enemies`; listed entries each have a `gap`");
}

/// Whether anything on the stage can drop the pickup.
bool is_dropped(const Auditor& auditor, Id<StageDef> stage, Id<PickupDef> pickup) {
    const auto in = [&](const std::vector<LootEntry>& table) {
        return std::ranges::any_of(table,
                                   [&](const LootEntry& entry) { return entry.pickup == pickup && entry.weight > 0; });
    };
    const StageDef& def = auditor.content.stages[stage];
    return in(std::get<stage_kind::Defense>(def.mode).ingredients) || (def.barrels.count > 0 && in(def.barrels.loot)) ||
           std::ranges::any_of(auditor.stage_enemies[stage.index],
                               [&](Id<EnemyDef> enemy) { return in(auditor.content.enemies[enemy].loot); });
}

void audit_defense(const Auditor& auditor, const DefReport& report, const stage_kind::Defense& defense,
                   Id<StageDef> id) {
    audit_loot(report, defense.ingredients, {"goal", "ingredients"});
    for (std::size_t i = 0; i < defense.levels.size(); ++i) {
        const DefenseLevel& level = defense.levels[i];
        const KeyPath path = KeyPath{"goal", "levels"} / i;
        audit_terrain(report, level.terrain, path / "terrain");
        if (const float speed = level.terrain.water.speed;
            speed != WaterDef{}.speed && speed != auditor.content.stages[id].terrain.water.speed)
            report.ignored(path / "terrain" / "water" / "speed", "every level uses the stage's terrain.water.speed");
        for (std::size_t wave = 0; wave < level.waves.size(); ++wave)
            audit_wave(report, level.waves[wave], path / "waves" / wave, false);
        audit_wave(report, level.escort, path / "escort", true);
    }
    for (std::size_t i = 0; i < defense.potions.size(); ++i) {
        const std::vector<Id<PickupDef>>& needed = defense.potions[i].ingredients;
        const KeyPath path = KeyPath{"goal", "potions"} / i / "ingredients";
        for (const Id<PickupDef> pickup : needed) {
            if (!is_dropped(auditor, id, pickup))
                report.warn(path,
                            fmt::format("has {}, which nothing on this stage drops, so the potion is never brewed; "
                                        "add it to goal.ingredients",
                                        auditor.quoted(pickup)),
                            {{"goal", "ingredients"}});
            else if (std::ranges::count(needed, pickup) > auditor.content.rules().interactables.ingredient_capacity)
                report.warn(path, fmt::format("has more of {} than the rules' fixtures.satchel lets a player carry; "
                                              "change one",
                                              auditor.quoted(pickup)));
        }
    }
}

bool fits_any_floor(const Content& content, const RoomDef& room) {
    const auto takes_it = [&](const FloorDef& floor) {
        const auto fits = [&](const RoomSlot& slot) {
            return slot.room ? &content.rooms[slot.room] == &room : room_fits_slot(room, slot, floor);
        };
        return std::ranges::any_of(floor.path, fits) || std::ranges::any_of(floor.branches, fits);
    };
    return std::ranges::any_of(content.stages.defs, [&](const StageDef& stage) {
        const auto* dungeon = std::get_if<stage_kind::Dungeon>(&stage.mode);
        return dungeon != nullptr && std::ranges::any_of(dungeon->floors, takes_it);
    });
}

void audit_room(const Auditor& auditor, const DefReport& report, const RoomDef& room, Id<RoomDef> id) {
    audit_spawn_table(report, room.enemies, {"enemies"});
    audit_loot(report, room.prize, {"prize"});
    if (room.count[1] == 0)
        for (const char* key : {"batch", "interval"})
            report.ignored({key}, "the room has no enemies; give it `enemies` and a `count`", {{"count"}});
    if (room.weight > 0 && !auditor.is_parent(id) && !fits_any_floor(auditor.content, room))
        report.warn_if_written(
            {report.has_own({"tier"}) ? "tier" : "type"},
            fmt::format("keeps it off every floor, as none{} has a place for any {} room; change it, "
                        "or name the room in a floor's path",
                        room.tier > 0 ? fmt::format(" of tier {}", room.tier) : "", name_of(room.type)));
}

} // namespace

void audit_stages(const Auditor& auditor) {
    auditor.each<StageDef>([&](const DefReport& report, const StageDef& stage, Id<StageDef> id) {
        audit_decor(report, stage);
        audit_barrels_and_shrines(report, stage);
        match(
            stage.mode, [&](const stage_kind::Survival&) { audit_terrain(report, stage.terrain, {"terrain"}); },
            [&](const stage_kind::Dungeon& dungeon) {
                for (std::size_t i = 0; i < dungeon.floors.size(); ++i)
                    audit_floor(auditor.content, report, dungeon.floors[i], KeyPath{"goal", "floors"} / i);
            },
            [&](const stage_kind::Defense& defense) { audit_defense(auditor, report, defense, id); });
        if (std::holds_alternative<stage_kind::Survival>(stage.mode)) return;
        constexpr std::string_view why = "a Descent or a Vigil takes only water.speed from the stage's terrain";
        ignore_generation(report, {"terrain"}, why, {{"goal", "kind"}});
        report.ignored({"terrain", "border"}, why, {{"goal", "kind"}});
    });
    auditor.each<RoomDef>([&](const auto&... parts) { audit_room(auditor, parts...); });
}

} // namespace totality
