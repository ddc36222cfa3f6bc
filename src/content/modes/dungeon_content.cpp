/// Validates, audits and describes dungeon stages.
#include "content/authoring/audit/auditor.h"
#include "content/modes/mode_content.h"
#include "content/validation/checker.h"

namespace totality {
namespace {

void check_slots(const Checker& checker, const FloorDef& floor, const std::vector<RoomSlot>& slots,
                 const std::string& path, bool ends_in_boss) {
    const Catalog<RoomDef>& rooms = checker.content.rooms;
    for (std::size_t i = 0; i < slots.size(); ++i) {
        const RoomSlot& slot = slots[i];
        const RoomType type = slot.room ? rooms[slot.room].type : slot.type;
        checker.require(
            slot.room ||
                std::ranges::any_of(rooms.defs, [&](const RoomDef& room) { return room_fits_slot(room, slot, floor); }),
            element_path(path, i), fmt::format("asks for a {} room, and tier {} has none", name_of(type), floor.tier));
        const bool last = ends_in_boss && i + 1 == slots.size();
        checker.require((type == RoomType::boss) == last, element_path(path, i),
                        last ? "must be a boss room, as it ends the path" : "is a boss room, which only ends a path");
    }
}

void check_floor(const Checker& checker, const FloorDef& floor, const std::string& row) {
    checker.require(floor.path.size() >= 2, row + ".path", "needs at least an entrance and a boss room");
    checker.require(floor.branches.size() <= floor.path.size(), row + ".branches",
                    "has more rooms than the path that they branch from");
    check_slots(checker, floor, floor.path, row + ".path", true);
    check_slots(checker, floor, floor.branches, row + ".branches", false);
    for (const auto& [key, prop] : {std::pair{".wall", floor.wall},
                                    {".door", floor.door},
                                    {".pillar", floor.pillar},
                                    {".cover", floor.cover},
                                    {".pit", floor.pit},
                                    {".ornament", floor.ornament}})
        check_tile(checker, prop, row + key);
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

/// The rooms that can fill each slot of a floor, slot by slot.
std::vector<Id<RoomDef>> candidate_rooms(const FloorDef& floor, const Catalog<RoomDef>& rooms) {
    std::vector<Id<RoomDef>> found;
    for (const std::vector<RoomSlot>* slots : {&floor.path, &floor.branches})
        for (const RoomSlot& slot : *slots)
            for (std::size_t i = 0; i < rooms.size(); ++i)
                if (slot.room ? slot.room.index == i : room_fits_slot(rooms.defs[i], slot, floor))
                    found.push_back(Id<RoomDef>::at(i));
    return found;
}

class DungeonContent final : public ModeContent {
public:
    void import_maps(StageDef& /*stage*/, const ImportContext& /*import*/) const override {}

    void validate(const StageDef& stage, const Checker& checker) const override {
        const std::vector<FloorDef>& floors = def_of(stage).floors;
        checker.require(!floors.empty(), "goal.floors", "needs at least one floor");
        for (std::size_t i = 0; i < floors.size(); ++i) check_floor(checker, floors[i], element_path("goal.floors", i));
    }

    void audit(Id<StageDef> id, const Auditor& auditor, const DefReport& report) const override {
        const std::vector<FloorDef>& floors = def_of(auditor.content.stages[id]).floors;
        for (std::size_t i = 0; i < floors.size(); ++i)
            audit_floor(auditor.content, report, floors[i], KeyPath{"goal", "floors"} / i);
    }

    bool can_continue() const override { return false; }
    bool uses_stage_terrain() const override { return false; }
    bool tracks(TrackedStat stat) const override {
        return stat == TrackedStat::floors || stat == TrackedStat::rooms || stat == TrackedStat::puzzles;
    }
    int level_count(const StageDef& stage) const override { return static_cast<int>(def_of(stage).floors.size()); }

    std::vector<Id<EnemyDef>> bosses(const StageDef& stage) const override {
        std::vector<Id<EnemyDef>> found(def_of(stage).floors.size());
        std::ranges::transform(def_of(stage).floors, found.begin(), &FloorDef::boss);
        return found;
    }

    std::vector<Id<EnemyDef>> enemies(const StageDef& stage, const Content& content) const override {
        std::vector<Id<EnemyDef>> found;
        for (const FloorDef& floor : def_of(stage).floors) {
            found.push_back(floor.boss);
            for (const SpawnEntry& entry : floor.patrols) found.push_back(entry.enemy);
            for (const Id<RoomDef> room : candidate_rooms(floor, content.rooms))
                for (const SpawnEntry& entry : content.rooms[room].enemies) found.push_back(entry.enemy);
        }
        return found;
    }

    std::optional<TimedBoss> timed_boss(const StageDef& /*stage*/) const override { return std::nullopt; }
    std::vector<ScriptedWave> waves(const StageDef& /*stage*/) const override { return {}; }

    std::vector<Id<RoomDef>> rooms(const StageDef& stage, const Content& content) const override {
        std::vector<Id<RoomDef>> found;
        for (const FloorDef& floor : def_of(stage).floors)
            std::ranges::copy(candidate_rooms(floor, content.rooms), std::back_inserter(found));
        return found;
    }

    std::span<const PotionDef> potions(const StageDef& /*stage*/) const override { return {}; }
    bool lead_to_room(StageDef& stage, Id<RoomDef> room, const Content& content) const override {
        FloorDef& floor = std::get<DungeonDef>(stage.mode).floors.front();
        const RoomSlot slot{content.rooms[room].type, room};
        floor.path = slot.type == RoomType::boss ? std::vector{floor.path.front(), slot}
                                                 : std::vector{floor.path.front(), slot, floor.path.back()};
        floor.branches.clear();
        return true;
    }

    bool places_shrines(const StageDef& stage, const Content& content) const override {
        bool found = false;
        for (const Id<RoomDef> room : rooms(stage, content))
            content.rooms[room].each_tile(
                [&](int, int, RoomSymbol symbol) { found = found || symbol == RoomSymbol::shrine; });
        return found;
    }

private:
    static const DungeonDef& def_of(const StageDef& stage) { return std::get<DungeonDef>(stage.mode); }
};

} // namespace

const ModeContent& content_of_mode(const DungeonDef& /*def*/) {
    static const DungeonContent content;
    return content;
}

} // namespace totality
