/// Imports, validates, audits and describes defense stages.
#include "content/assets/import_assets.h"
#include "content/assets/map_import.h"
#include "content/authoring/audit/auditor.h"
#include "content/modes/mode_content.h"
#include "content/validation/checker.h"
#include "content/validation/validate_authored_maps.h"

namespace totality {
namespace {

/// The base is the map's start tile. Any lanes, cauldron and shrine on the map replace the level's.
void read_level_map(const Asset& asset, const Catalog<PropDef>& props, DefenseLevel& level) {
    auto [cauldron, lanes] = read_lane_map(asset, props, level.terrain);
    level.cauldron = cauldron.value_or(level.cauldron);
    for (const Vec2 position : level.terrain.authored_map->shrines) level.shrine = position;
    if (!lanes.empty()) level.lanes.clear();
    for (std::vector<Vec2>& points : lanes) {
        // A lane may be drawn in either direction, and may run all the way to the base.
        if (length(points.front()) < length(points.back())) std::ranges::reverse(points);
        if (points.size() > 1 && length(points.back()) < 2) points.pop_back();
        if (lanes.size() > max_lanes || points.size() > max_waypoints)
            asset.reject(fmt::format("may have at most {} lanes, of {} points each", max_lanes, max_waypoints));
        level.lanes.push_back({points});
    }
}

void check_level_is_reachable(const ReachableGround& ground, const DefenseLevel& level) {
    ground.require(level.cauldron, "its cauldron");
    for (const LaneDef& lane : level.lanes) {
        for (std::size_t i = 0; i < lane.waypoints.size(); ++i) {
            const Vec2 from = lane.waypoints[i];
            const Vec2 to = i + 1 < lane.waypoints.size() ? lane.waypoints[i + 1] : Vec2{};
            const int steps = static_cast<int>(2 * distance(from, to)) + 1;
            int step = 0;
            while (step < steps &&
                   ground.require(mix(from, to, static_cast<float>(step) / static_cast<float>(steps)), "a lane"))
                ++step;
        }
    }
}

void check_wave(const Checker& checker, const WaveDef& wave, const DefenseLevel& level, const std::string& row) {
    checker.require(wave.entries.empty() || wave.batches.total == 0, row + ".total",
                    "is for a table of enemies, and this wave has listed entries");
    checker.require(wave.batches.enemies.empty() == (wave.batches.total == 0),
                    row + (wave.batches.total == 0 ? ".enemies" : ".total"), "needs both `enemies` and a `total`");
    for (const int lane : wave.lanes)
        checker.require(lane <= std::ssize(level.lanes), row + ".lanes",
                        fmt::format("names lane {}, and the level has {}", lane, level.lanes.size()));
}

void check_level(const Checker& checker, const DefenseLevel& level, const std::string& row) {
    int border = 0;
    for (const Id<PropDef> prop : level.terrain.border)
        border = std::max(border, prop ? checker.content.props[prop].size : 0);
    const auto check_position = [&](Vec2 position, int margin, const std::string& path) {
        const int max_offset = level.terrain.size / 2 - (level.terrain.authored_map ? 0 : border + margin);
        checker.require(std::max(std::abs(position.x), std::abs(position.y)) <= static_cast<float>(max_offset), path,
                        fmt::format("has [{}, {}], outside this level's terrain; expected at most {} m each way",
                                    position.x, position.y, max_offset));
    };
    constexpr int max_level_size = 256;
    checker.require(level.terrain.size <= max_level_size, row + ".terrain.size",
                    fmt::format("is more than the {} m that a level may have", max_level_size));
    checker.require(!level.terrain.partition_walls, row + ".terrain.ramparts",
                    "would cross the lanes; only an Eclipse has them");
    checker.require(!level.lanes.empty(), row + ".lanes",
                    "needs at least one lane; in Tiled, draw a line of the class \"lane\"");
    if (level.terrain.authored_map)
        if (const std::optional<ReachableGround> ground = check_authored_map(checker, level.terrain, row + ".terrain"))
            check_level_is_reachable(*ground, level);
    for (std::size_t i = 0; i < level.lanes.size(); ++i) {
        constexpr float min_lane_length = 8;
        const std::string path = element_path(row + ".lanes", i) + ".waypoints";
        const std::vector<Vec2>& waypoints = level.lanes[i].waypoints;
        checker.require(!waypoints.empty() && length(waypoints.front()) >= min_lane_length, path,
                        fmt::format("must start at least {} m from the hearth", min_lane_length));
        for (const Vec2 waypoint : waypoints) check_position(waypoint, 2, path);
    }
    check_position(level.cauldron, 5, row + ".cauldron");
    if (level.shrine) check_position(*level.shrine, 4, row + ".shrine");
    checker.require(level.boss_after <= std::ssize(level.waves), row + ".boss_after",
                    fmt::format("is {}, and the level has only {} waves", level.boss_after, level.waves.size()));
    for (std::size_t i = 0; i < level.waves.size(); ++i)
        check_wave(checker, level.waves[i], level, element_path(row + ".waves", i));
    check_wave(checker, level.escort, level, row + ".escort");
}

void check_defense(const Checker& checker, const DefenseDef& defense) {
    checker.require(!defense.levels.empty(), "goal.levels", "needs at least one level");
    for (std::size_t i = 0; i < defense.levels.size(); ++i)
        check_level(checker, defense.levels[i], element_path("goal.levels", i));
    const auto is_ingredient = [&](Id<PickupDef> pickup) {
        return !pickup || std::ranges::any_of(checker.content.pickups[pickup].effects, [](const Effect& effect) {
            return std::holds_alternative<effect::CollectIngredient>(effect);
        });
    };
    for (std::size_t i = 0; i < defense.potions.size(); ++i)
        checker.require(std::ranges::all_of(defense.potions[i].ingredients, is_ingredient),
                        element_path("goal.potions", i) + ".ingredients",
                        "names a pickup that cannot be kept; give it the effect \"gather\"");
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
    const auto drops_it = [&](const Effect* effect) {
        const auto* drop = std::get_if<effect::Drop>(effect);
        return drop != nullptr && drop->pickup == pickup;
    };
    return std::ranges::any_of(auditor.effects, drops_it) || in(std::get<DefenseDef>(def.mode).ingredients) ||
           (def.barrels.count > 0 && in(def.barrels.loot)) ||
           std::ranges::any_of(auditor.stage_enemies[stage.index],
                               [&](Id<EnemyDef> enemy) { return in(auditor.content.enemies[enemy].loot); });
}

void audit_defense(const Auditor& auditor, const DefReport& report, const DefenseDef& defense, Id<StageDef> id) {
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

class DefenseContent final : public ModeContent {
public:
    void import_maps(StageDef& stage, const ImportContext& import) const override {
        std::vector<DefenseLevel>& levels = std::get<DefenseDef>(stage.mode).levels;
        for (std::size_t i = 0; i < levels.size(); ++i)
            import_terrain(import, levels[i].terrain, element_path("goal.levels", i) + ".terrain",
                           [&](const Asset& asset) { read_level_map(asset, import.content.props, levels[i]); });
    }

    void validate(const StageDef& stage, const Checker& checker) const override {
        check_defense(checker, def_of(stage));
    }

    void audit(Id<StageDef> id, const Auditor& auditor, const DefReport& report) const override {
        const StageDef& stage = auditor.content.stages[id];
        audit_unplaced_barrels(report, stage);
        audit_defense(auditor, report, def_of(stage), id);
    }

    bool can_continue() const override { return false; }
    bool uses_stage_terrain() const override { return false; }
    bool tracks(TrackedStat stat) const override {
        return stat == TrackedStat::floors || stat == TrackedStat::waves || stat == TrackedStat::potions ||
               stat == TrackedStat::thefts || stat == TrackedStat::recoveries;
    }
    int level_count(const StageDef& stage) const override { return static_cast<int>(def_of(stage).levels.size()); }

    std::vector<Id<EnemyDef>> bosses(const StageDef& stage) const override {
        std::vector<Id<EnemyDef>> found(def_of(stage).levels.size());
        std::ranges::transform(def_of(stage).levels, found.begin(), &DefenseLevel::boss);
        return found;
    }

    std::vector<Id<EnemyDef>> enemies(const StageDef& stage, const Content& /*content*/) const override {
        std::vector<Id<EnemyDef>> found;
        for (const DefenseLevel& level : def_of(stage).levels) {
            found.push_back(level.boss);
            for (int round = 0; round < level.rounds(); ++round) {
                const WaveDef& wave = level.wave_in(round);
                for (const WaveEntry& entry : wave.entries) found.push_back(entry.enemy);
                for (const SpawnEntry& entry : wave.batches.enemies) found.push_back(entry.enemy);
            }
        }
        return found;
    }

    std::optional<TimedBoss> timed_boss(const StageDef& /*stage*/) const override { return std::nullopt; }

    std::vector<ScriptedWave> waves(const StageDef& stage) const override {
        std::vector<ScriptedWave> found;
        for (const DefenseLevel& level : def_of(stage).levels)
            for (int round = 0; round < level.rounds(); ++round)
                found.push_back(
                    {level.name, level.wave_in(round), round == level.boss_after ? level.boss : Id<EnemyDef>{}});
        return found;
    }

    std::vector<Id<RoomDef>> rooms(const StageDef& /*stage*/, const Content& /*content*/) const override { return {}; }
    std::span<const PotionDef> potions(const StageDef& stage) const override { return def_of(stage).potions; }

    bool places_shrines(const StageDef& stage, const Content& /*content*/) const override {
        return std::ranges::any_of(def_of(stage).levels,
                                   [](const DefenseLevel& level) { return level.shrine.has_value(); });
    }

private:
    static const DefenseDef& def_of(const StageDef& stage) { return std::get<DefenseDef>(stage.mode); }
};

} // namespace

const ModeContent& content_of_mode(const DefenseDef& /*def*/) {
    static const DefenseContent content;
    return content;
}

} // namespace totality
