/// The content layer's interface to a game mode: it imports, validates and audits the mode's part of a stage, and
/// answers what other code needs to know about it.
#pragma once

#include "content/content.h"
#include "content/defs/potion_def.h"
#include "content/defs/wave_def.h"

namespace totality {

class Auditor;
class DefReport;
struct Checker;
struct ImportContext;

/// A boss that spawns at a fixed time.
struct TimedBoss {
    float at = 0; ///< seconds
    Id<EnemyDef> enemy;
};

/// A wave that a mode spawns in a fixed order.
struct ScriptedWave {
    std::string_view level_name;
    const WaveDef& wave;
    Id<EnemyDef> boss; ///< that spawns with it, if any
};

/// Every `stage` must have this mode. Only `import_maps` and `validate` accept one that is not yet validated.
class ModeContent {
public:
    virtual ~ModeContent() = default;

    /// Reads the Tiled maps that the mode's own fields name.
    virtual void import_maps(StageDef& stage, const ImportContext& import) const = 0;
    /// Reports the errors that a field table cannot express.
    virtual void validate(const StageDef& stage, const Checker& checker) const = 0;
    /// Warns about fields that are valid but cannot work as written.
    virtual void audit(Id<StageDef> stage, const Auditor& auditor, const DefReport& report) const = 0;

    /// Whether play can go on after a victory.
    virtual bool can_continue() const = 0;
    /// Whether the map is the one arena that the stage's `terrain` describes.
    virtual bool uses_stage_terrain() const = 0;
    /// Whether a run can count a stat that only some modes have, such as laps or waves.
    virtual bool tracks(TrackedStat stat) const = 0;
    /// The number of floors or levels.
    virtual int level_count(const StageDef& stage) const = 0;

    /// Every boss that a run may meet, in order unless they are alternatives. Empty if the stage is won another way.
    virtual std::vector<Id<EnemyDef>> bosses(const StageDef& stage) const = 0;
    /// Every enemy that the mode itself can spawn, including its bosses. There may be duplicates.
    virtual std::vector<Id<EnemyDef>> enemies(const StageDef& stage, const Content& content) const = 0;
    virtual std::optional<TimedBoss> timed_boss(const StageDef& stage) const = 0;
    virtual std::vector<ScriptedWave> waves(const StageDef& stage) const = 0;
    /// The rooms that can be part of the map. There may be duplicates.
    virtual std::vector<Id<RoomDef>> rooms(const StageDef& stage, const Content& content) const = 0;
    /// The potions that can be brewed.
    virtual std::span<const PotionDef> potions(const StageDef& stage) const = 0;
    /// Shortens the stage so that the room comes straight after its entrance. Returns false if it has no rooms.
    virtual bool lead_to_room(StageDef& /*stage*/, Id<RoomDef> /*room*/, const Content& /*content*/) const {
        return false;
    }
    /// Whether the mode may place shrines besides those of the stage's `shrines` and `terrain`.
    virtual bool places_shrines(const StageDef& stage, const Content& content) const = 0;
};

const ModeContent& mode_content(const StageDef& stage);

/// The boss whose defeat wins the stage, or its usual one if the seed chooses. Null if it has none.
Id<EnemyDef> last_boss(const StageDef& stage);

/// The simplest mode, for tools that make their own stage: the stage's arena, with one boss on a timer.
GameModeDef timed_boss_mode(TimedBoss boss);

} // namespace totality
