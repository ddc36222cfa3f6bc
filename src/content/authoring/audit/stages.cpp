/// Audits rooms, and the parts of a stage that game modes share: terrain, decor, barrels and shrines. See world/.
#include "content/authoring/audit/auditor.h"
#include "content/modes/mode_content.h"

namespace totality {
namespace {

void ignore_generation(const DefReport& report, const KeyPath& path, std::string_view why, const KeyPaths& causes) {
    for (const char* key : {"size", "clearing", "paths", "features_per_hectare", "features", "ramparts"})
        report.ignored(path / key, why, causes);
    for (const char* key : {"cover", "scale"}) report.ignored(path / "water" / key, why, causes);
}

void audit_decor(const DefReport& report, const StageDef& stage) {
    const bool generated = mode_content(stage).uses_stage_terrain() && !stage.terrain.authored_map;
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

void audit_barrel_loot(const DefReport& report, const BarrelsDef& barrels) {
    audit_loot(report, barrels.loot, {"barrels", "loot"});
    if (barrels.count > 0 && barrels.loot.empty())
        report.warn_if_written({"barrels", "count"}, "makes barrels that hold nothing; give them `loot`",
                               {{"barrels", "loot"}});
}

void audit_room(const Auditor& auditor, const DefReport& report, const RoomDef& room, Id<RoomDef> id, bool is_used) {
    audit_spawn_table(report, room.enemies, {"enemies"});
    audit_loot(report, room.prize, {"prize"});
    if (room.count[1] == 0)
        for (const char* key : {"batch", "interval"})
            report.ignored({key}, "the room has no enemies; give it `enemies` and a `count`", {{"count"}});
    if (room.weight > 0 && !auditor.is_parent(id) && !is_used)
        report.warn_if_written(
            {report.has_own({"tier"}) ? "tier" : "type"},
            fmt::format("keeps it off every floor, as none{} has a place for any {} room; change it, "
                        "or name the room in a floor's path",
                        room.tier > 0 ? fmt::format(" of tier {}", room.tier) : "", name_of(room.type)));
}

} // namespace

void audit_terrain(const DefReport& report, const TerrainDef& terrain, const KeyPath& path) {
    if (terrain.authored_map) {
        // Terrains inside a list have no defaults to compare with, so only fields that are clearly set are reported.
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

void audit_unplaced_barrels(const DefReport& report, const StageDef& stage) {
    const std::optional<AuthoredMap>& authored_map = stage.terrain.authored_map;
    if (stage.barrels.count == 0 && (!authored_map || authored_map->barrels.empty()))
        report.ignored({"barrels", "loot"}, "barrels.count is 0; raise it", {{"barrels", "count"}});
}

void audit_unplaced_shrines(const DefReport& report, const StageDef& stage) {
    const std::optional<AuthoredMap>& authored_map = stage.terrain.authored_map;
    if (stage.shrines.count == 0 && (!authored_map || authored_map->shrines.empty()))
        for (const char* key : {"spacing", "first_at", "radius", "hold", "decay", "rekindle"})
            report.ignored({"shrines", key}, "shrines.count is 0; raise it", {{"shrines", "count"}});
}

void audit_stages(const Auditor& auditor) {
    std::vector<bool> is_room_used(auditor.content.rooms.size());
    auditor.each<StageDef>([&](const DefReport& report, const StageDef& stage, Id<StageDef> id) {
        const ModeContent& mode = mode_content(stage);
        audit_decor(report, stage);
        audit_barrel_loot(report, stage.barrels);
        mode.audit(id, auditor, report);
        for (const Id<RoomDef> room : mode.rooms(stage, auditor.content)) is_room_used[room.index] = true;
        if (mode.uses_stage_terrain()) return audit_terrain(report, stage.terrain, {"terrain"});
        constexpr std::string_view why = "a Descent or a Vigil takes only water.speed from the stage's terrain";
        ignore_generation(report, {"terrain"}, why, {{"goal", "kind"}});
        report.ignored({"terrain", "border"}, why, {{"goal", "kind"}});
    });
    auditor.each<RoomDef>([&](const DefReport& report, const RoomDef& room, Id<RoomDef> id) {
        audit_room(auditor, report, room, id, is_room_used[id.index]);
    });
}

} // namespace totality
