/// Audits statuses that do nothing, or that do not stack as configured. See sim/combat/statuses.cpp.
#include "content/authoring/audit/auditor.h"

namespace totality {
namespace {

bool changes_the_enemy(const StatusDef& status) {
    return status.speed != 1 || status.stuns || status.damage_taken != 1 || status.damage_dealt != 1 ||
           status.armor != 0 || status.frightens || status.elite || status.health != 1 || status.xp != 1 ||
           !status.perk.is_empty();
}

void audit_stacking(const DefReport& report, const StatusDef& status) {
    if (status.stacking == Stacking::add && status.damage_fraction_per_second == 0)
        report.warn_if_written(
            {"stacking"},
            R"(is "add", which adds up only damage over time, and this status deals none, so a )"
            R"(second application only restarts it; use "extend" to add up the times, or "strongest")",
            {{"share_per_second"}});
    if (status.stacking != Stacking::extend)
        report.ignored({"longest"}, R"(times add up only with stacking = "extend")", {{"stacking"}});
    else if (status.duration.is_constant() && status.max_duration <= status.duration.value)
        report.warn({"stacking"},
                    fmt::format(R"(is "extend", but it lasts {} s and `longest` is {} s, so the times never add up; )"
                                "raise `longest`",
                                status.duration.value, status.max_duration),
                    {{"longest"}, {"duration"}});
}

} // namespace

bool only_deals_damage(const StatusDef& status) {
    return status.damage_fraction_per_second.can_be_positive() && !changes_the_enemy(status);
}

void audit_statuses(const Auditor& auditor) {
    auditor.each<StatusDef>([&](const DefReport& report, const StatusDef& status, Id<StatusDef> id) {
        audit_stacking(report, status);
        audit_triggers(auditor, report, status.perk.triggers, {"triggers"});
        audit_modifiers(auditor, report, status.perk, {}, id, std::array{PerkScale{}});
        if (status.max_stacks == 1)
            report.ignored({"fades"}, "it has only one stack; raise max_stacks", {{"max_stacks"}});
        if (status.permanent) report.ignored({"duration"}, "it is permanent; remove it", {{"permanent"}});
        if (status.damage_fraction_per_second == 0)
            report.ignored({"interval"}, "the status deals no damage; give it a share_per_second",
                           {{"share_per_second"}});
        if (status.stuns)
            for (const char* key : {"speed", "damage_dealt"})
                report.ignored({key}, "an enemy that is held can neither move nor attack; remove it", {{"holds"}});
        if (status.damage_fraction_per_second == 0 && !changes_the_enemy(status) &&
            !auditor.used_by_trigger[id.index] && !auditor.selected.contains(id) && !auditor.is_parent(id))
            report.note({}, "does nothing, and no trigger waits for it; give it a share_per_second, speed, holds, "
                            "damage_taken or damage_dealt");
    });
}

} // namespace totality
