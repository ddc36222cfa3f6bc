/// Validates, audits and describes survival stages.
#include "content/authoring/audit/auditor.h"
#include "content/modes/mode_content.h"
#include "content/validation/checker.h"

namespace totality {
namespace {

/// A run continues after `totality` until the boss is killed. This many seconds are allowed for that.
constexpr float long_boss_fight = 120;

/// Skips a stage that sets its own `endless`, because it is meant to be played past the boss.
void audit_late_entries(const DefReport& report, const StageDef& stage, const SurvivalDef& def) {
    if (report.has_own({"goal", "endless"})) return;
    const auto check = [&](const auto& rows, const KeyPath& path) {
        for (std::size_t i = 0; i < rows.size(); ++i)
            if (rows[i].at > def.totality + long_boss_fight)
                report.warn_if_written(path / i / "at",
                                       fmt::format("is {} s, long after the boss comes at {} s, so only endless play "
                                                   "reaches it; move it earlier, or set goal.endless if that is meant",
                                                   rows[i].at, def.totality),
                                       {{"goal", "totality"}});
    };
    check(stage.director.tiers, {"director", "tiers"});
    check(stage.director.phases, {"director", "phases"});
    check(stage.director.events, {"director", "events"});
    check(stage.timed_buffs, {"boons"});
}

class SurvivalContent final : public ModeContent {
public:
    void import_maps(StageDef& /*stage*/, const ImportContext& /*import*/) const override {}
    void validate(const StageDef& stage, const Checker& checker) const override { check_stage_terrain(checker, stage); }

    void audit(Id<StageDef> id, const Auditor& auditor, const DefReport& report) const override {
        const StageDef& stage = auditor.content.stages[id];
        audit_unplaced_barrels(report, stage);
        audit_unplaced_shrines(report, stage);
        if (!def_of(stage).boss && !def_of(stage).boss_pool.empty())
            report.ignored({"goal", "boss_pool"}, "it is drawn from only if `boss` is one of its rows; set `boss`");
        audit_late_entries(report, stage, def_of(stage));
    }

    bool can_continue() const override { return true; }
    bool uses_stage_terrain() const override { return true; }
    bool tracks(TrackedStat stat) const override { return stat == TrackedStat::laps; }
    int level_count(const StageDef& /*stage*/) const override { return 1; }

    std::vector<Id<EnemyDef>> bosses(const StageDef& stage) const override {
        const SurvivalDef& def = def_of(stage);
        std::vector<Id<EnemyDef>> found;
        if (def.boss) found.push_back(def.boss);
        for (const BossEntry& entry : def.boss_pool)
            if (def.draws_boss() && entry.enemy != def.boss) found.push_back(entry.enemy);
        return found;
    }
    std::vector<Id<EnemyDef>> enemies(const StageDef& stage, const Content& /*content*/) const override {
        return bosses(stage);
    }
    std::optional<TimedBoss> timed_boss(const StageDef& stage) const override {
        if (!def_of(stage).boss) return std::nullopt;
        return TimedBoss{def_of(stage).totality, def_of(stage).boss};
    }
    std::vector<ScriptedWave> waves(const StageDef& /*stage*/) const override { return {}; }
    std::vector<Id<RoomDef>> rooms(const StageDef& /*stage*/, const Content& /*content*/) const override { return {}; }
    std::span<const PotionDef> potions(const StageDef& /*stage*/) const override { return {}; }
    bool places_shrines(const StageDef& /*stage*/, const Content& /*content*/) const override { return false; }

private:
    static const SurvivalDef& def_of(const StageDef& stage) { return std::get<SurvivalDef>(stage.mode); }
};

} // namespace

const ModeContent& content_of_mode(const SurvivalDef& /*def*/) {
    static const SurvivalContent content;
    return content;
}

GameModeDef timed_boss_mode(TimedBoss boss) {
    return SurvivalDef{boss.at, boss.enemy};
}

} // namespace totality
