/// Audits achievements for conditions that no run can meet, and unlocks that have no effect. It mirrors
/// `runner/accounts.cpp` and `content/career.cpp`.
#include "content/authoring/audit/auditor.h"
#include "content/career.h"

namespace totality {
namespace {

bool is_counted_on(Measure measure, const StageKind& kind) {
    switch (measure) {
        case Measure::laps: return std::holds_alternative<stage_kind::Eclipse>(kind);
        case Measure::floors: return !std::holds_alternative<stage_kind::Eclipse>(kind);
        case Measure::rooms:
        case Measure::puzzles: return std::holds_alternative<stage_kind::Descent>(kind);
        case Measure::waves:
        case Measure::potions:
        case Measure::thefts:
        case Measure::recoveries: return std::holds_alternative<stage_kind::Vigil>(kind);
        default: return true;
    }
}

/// The highest value that one run in this game mode can reach, if there is a limit.
std::optional<std::int64_t> limit_of_one_run(const Feat& feat, const StageKind& kind) {
    const Measure measure = *feat.count;
    if (measure == Measure::runs || measure == Measure::victories || measure == Measure::deaths) return 1;
    if (feat.of && (measure == Measure::weapons || measure == Measure::items)) return 1;
    if (measure != Measure::floors) return std::nullopt;
    const auto* descent = std::get_if<stage_kind::Descent>(&kind);
    return descent != nullptr ? std::ssize(descent->floors) : std::ssize(std::get<stage_kind::Vigil>(kind).levels);
}

std::string why_not_on(const Auditor& auditor, const Feat& feat, Id<StageDef> stage) {
    const StageKind& kind = auditor.content.stages[stage].goal;
    const std::string where = feat.stage ? auditor.quoted(stage) : "any stage";
    if (!is_counted_on(*feat.count, kind)) return fmt::format("there are no {} on {}", name_of(*feat.count), where);
    if (const auto enemy = feat.of.as<EnemyDef>();
        enemy && std::ranges::count(auditor.stage_enemies[stage.index], enemy) == 0)
        return fmt::format("{} does not appear on {}", auditor.quoted(enemy), where);
    if (const auto limit = limit_of_one_run(feat, kind); feat.over == Scope::one_run && limit && feat.least() > *limit)
        return fmt::format(R"(one run cannot count {} {}; add over = "all_runs")", feat.least(), name_of(*feat.count));
    return "";
}

std::size_t kinds_counted(const Content& content, const Feat& feat) {
    if (feat.of) return 1;
    switch (*feat.count) {
        case Measure::weapons: return content.weapons.size();
        case Measure::items: return content.items.size();
        case Measure::damage: return content.weapons.size() + content.items.size();
        case Measure::evolutions: return content.evolutions.size();
        case Measure::decrees: return content.decrees.size();
        default: return content.enemies.size();
    }
}

std::string why_not_of(const Auditor& auditor, const Feat& feat) {
    const Content& content = auditor.content;
    const bool damage = *feat.count == Measure::damage;
    if (const auto weapon = feat.of.as<WeaponDef>()) {
        const WeaponUsers& users = auditor.weapon_users[weapon.index];
        if (!users.held() && !(damage && users.brewed_on))
            return fmt::format("no player holds {}{}", auditor.quoted(weapon),
                               users.caster ? ", and a cast counts for its caster" : "");
    }
    if (const auto item = feat.of.as<ItemDef>()) {
        if (!auditor.obtainable.contains(item)) return auditor.quoted(item) + " is never offered";
        if (damage && std::ranges::none_of(content.items[item].perk.triggers, [&](const Trigger& trigger) {
                return trigger.damage > 0 || has_effect<effect::Execute>(trigger.effects);
            }))
            return auditor.quoted(item) + " deals no damage of its own";
    }
    if (const auto decree = feat.of.as<DecreeDef>(); decree && content.decrees[decree].weight == 0)
        return auditor.quoted(decree) + " is never offered";
    if (const auto id = feat.of.as<EvolutionDef>()) {
        const EvolutionDef& recipe = content.evolutions[id];
        if (!why_never_made(auditor, recipe).empty()) return auditor.quoted(id) + " can never be made";
        if (feat.character && recipe.character && feat.character != recipe.character)
            return auditor.quoted(id) + " is another character's recipe";
    }
    return "";
}

/// Returns an empty string if some run can meet this threshold.
std::string why_never_met(const Auditor& auditor, const Feat& feat) {
    if (*feat.count == Measure::level && feat.over == Scope::one_run && feat.at_most == 0)
        return "every run starts at level 1";
    if (feat.least() == 0) return "";
    if (const std::size_t kinds = kinds_counted(auditor.content, feat);
        feat.different && feat.least() > static_cast<std::int64_t>(kinds))
        return fmt::format("it asks for {} different ones, out of {}", feat.least(), kinds);
    if (std::string why = why_not_of(auditor, feat); !why.empty()) return why;
    if (feat.stage) return why_not_on(auditor, feat, feat.stage);
    std::string why;
    for (std::size_t i = 0; i < auditor.content.stages.size(); ++i) {
        const auto stage = Id<StageDef>::at(i);
        const std::string here = why_not_on(auditor, feat, stage);
        if (here.empty()) return "";
        if (why.empty() || is_counted_on(*feat.count, auditor.content.stages[stage].goal)) why = here;
    }
    return why;
}

/// Whether two conditions need the same run to have different stages or characters.
bool need_different_runs(const Feat& one, const Feat& other) {
    const auto differ = [](auto a, auto b) { return a && b && a != b; };
    return one.over == Scope::one_run && other.over == Scope::one_run &&
           (differ(one.stage, other.stage) || differ(one.character, other.character));
}

void audit_feat(const Auditor& auditor, const DefReport& report, const Feat& feat, const KeyPath& path) {
    for (std::size_t i = 0; i < feat.any.size(); ++i) audit_feat(auditor, report, feat.any[i], path / "any" / i);
    for (std::size_t i = 0; i < feat.all.size(); ++i) {
        audit_feat(auditor, report, feat.all[i], path / "all" / i);
        if (std::ranges::any_of(std::span{feat.all}.first(i),
                                [&](const Feat& earlier) { return need_different_runs(earlier, feat.all[i]); }))
            report.warn(path / "all" / i, "can never be met in the same run as an earlier part, which names another "
                                          R"(stage or character; add over = "all_runs" to each)");
    }
    if (!feat.count) return;
    const bool filtered = feat.over == Scope::one_run && (feat.stage || feat.character || feat.difficulty);
    if (feat.least() == 0 && !feat.at_most && !filtered)
        report.warn(path / "at_least", "is 0, so every run meets it; raise it, or use at_most");
    if (const std::string why = why_never_met(auditor, feat); !why.empty())
        report.warn(path, "can never be met: " + why);
}

bool can_be_unlocked(const Feat& feat, const Career& career, const Content& content) {
    const auto can = [&](const Feat& part) { return can_be_unlocked(part, career, content); };
    if (!feat.count) return feat.any.empty() ? std::ranges::all_of(feat.all, can) : std::ranges::any_of(feat.any, can);
    const auto is_free = [&](Prize prize) { return !prize || !lock_on(prize, career, content); };
    const bool has_subject = feat.least() == 0 || (is_free(feat.of.as<WeaponDef>()) && is_free(feat.of.as<ItemDef>()));
    return has_subject && is_free(feat.stage) && is_free(feat.character) && is_free(feat.difficulty);
}

/// Earns every reachable achievement until nothing changes. Those that remain have a circular or unreachable unlock.
void audit_locks(const Auditor& auditor) {
    const Catalog<AchievementDef>& all = auditor.content.achievements;
    Career career;
    for (std::size_t before = 1; std::exchange(before, career.achievements.size()) != career.achievements.size();)
        for (std::size_t i = 0; i < all.size(); ++i)
            if (!career.achievements.contains(all.ids[i]) && can_be_unlocked(all.defs[i].goal, career, auditor.content))
                career.achievements.insert(all.ids[i]);
    for (std::size_t i = 0; i < all.size(); ++i)
        if (!career.achievements.contains(all.ids[i]))
            auditor.report_on(Id<AchievementDef>::at(i))
                .note({"goal"}, "can never be earned, as its goal needs something that stays locked");
}

} // namespace

void audit_achievements(const Auditor& auditor) {
    const Content& content = auditor.content;
    auditor.each<AchievementDef>([&](const DefReport& report, const AchievementDef& def, Id<AchievementDef> /*id*/) {
        audit_feat(auditor, report, def.goal, {"goal"});
        for (std::size_t i = 0; i < def.unlocks.size(); ++i) {
            const auto weapon = def.unlocks[i].as<WeaponDef>();
            const auto item = def.unlocks[i].as<ItemDef>();
            if ((weapon && content.weapons[weapon].weight == 0) || (item && content.items[item].weight == 0))
                report.ignored(KeyPath{"unlocks"} / i, "a lock only keeps a card from being offered, and this one's "
                                                       "weight is 0; lock what leads to it");
        }
    });
    audit_locks(auditor);
}

} // namespace totality
