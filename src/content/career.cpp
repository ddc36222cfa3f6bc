#include "content/career.h"

namespace totality {
namespace {

/// Calls `visit(StatCounter)` for each counter that passes the condition's filters.
template <class Visit>
void each_count(const Feat& feat, std::span<const Count> counts, const Content& content, Visit visit) {
    const std::string_view measure = name_of(*feat.count);
    const std::string subject = path_of(content, feat.of);
    const auto hard_enough = [&](const Count& count) {
        const Id<DifficultyDef> played = content.difficulties.find(count.difficulty);
        return played && content.difficulties[played].order >= content.difficulties[feat.difficulty].order;
    };
    for (const Count& count : counts)
        if (count.measure == measure && (!feat.of || count.subject == subject) &&
            (!feat.stage || count.stage == content.stages.id_of(feat.stage)) &&
            (!feat.character || count.character == content.characters.id_of(feat.character)) &&
            (!feat.difficulty || hard_enough(count)))
            visit(count);
}

/// Whether the run being finalized passes the condition's filters. Without this, `at_most` would hold for any run that
/// does not.
bool applies(const Feat& feat, std::span<const Count> run, const Content& content) {
    return counted({.count = Measure::runs,
                    .stage = feat.stage,
                    .character = feat.character,
                    .difficulty = feat.difficulty},
                   run, content) > 0;
}

/// A counter with unknown mods matches every set of mods.
bool has_mods_of(const Count& count, const Content& content) {
    return !count.mods || count.mods == content.mods.names;
}

template <class Filter>
std::int64_t victories_where(Id<StageDef> stage, Id<DifficultyDef> difficulty, const Career& career,
                             const Content& content, Filter filter) {
    std::int64_t victories = 0;
    each_count({.count = Measure::victories, .stage = stage}, career.counts, content, [&](const Count& count) {
        if (count.difficulty == content.difficulties.id_of(difficulty) && filter(count)) victories += count.sum;
    });
    return victories;
}

} // namespace

std::int64_t counted(const Feat& feat, std::span<const Count> counts, const Content& content) {
    std::int64_t sum = 0;
    std::set<std::string_view> subjects;
    each_count(feat, counts, content, [&](const Count& count) {
        // A row with no subject is the total of those that have one.
        if (feat.of || count.subject.empty()) sum += count.sum;
        if (!count.subject.empty()) subjects.insert(count.subject);
    });
    return feat.different ? std::ssize(subjects) : sum;
}

bool is_done(const Feat& feat, std::span<const Count> run, std::span<const Count> all, const Content& content) {
    const auto done = [&](const Feat& part) { return is_done(part, run, all, content); };
    if (!feat.count)
        return feat.any.empty() ? std::ranges::all_of(feat.all, done) : std::ranges::any_of(feat.any, done);
    if (feat.over == Scope::one_run && !applies(feat, run, content)) return false;
    const std::int64_t figure = counted(feat, feat.over == Scope::one_run ? run : all, content);
    return figure >= feat.least() && figure <= feat.at_most.value_or(figure);
}

Headway headway_of(const Feat& feat, const Career& career, const Content& content) {
    if (!feat.all.empty() && std::ranges::count(feat.all, Scope::all_runs, &Feat::over) == std::ssize(feat.all))
        return {std::ranges::count_if(feat.all,
                                      [&](const Feat& part) { return is_done(part, {}, career.counts, content); }),
                std::ssize(feat.all)};
    if (!feat.count || feat.at_most || (feat.over == Scope::one_run && feat.different)) return {};
    if (feat.over == Scope::all_runs)
        return {std::min(counted(feat, career.counts, content), feat.least()), feat.least()};

    std::int64_t best = 0;
    each_count(feat, career.counts, content, [&](const Count& count) {
        if (has_mods_of(count, content)) best = std::max(best, count.best);
    });
    return {std::min(best, feat.least()), feat.least()};
}

Id<AchievementDef> lock_on(Prize prize, const Career& career, const Content& content) {
    Id<AchievementDef> lock;
    for (const Id<AchievementDef> id : in_order(content.achievements)) {
        if (std::ranges::count(content.achievements[id].unlocks, prize) == 0) continue;
        if (career.achievements.contains(content.achievements.id_of(id))) return {};
        if (!lock) lock = id;
    }
    return career.unlocks.contains(path_of(content, prize)) ? Id<AchievementDef>{} : lock;
}

std::vector<Gift> withheld_from(const Career& career, const Content& content) {
    std::vector<Gift> withheld;
    each_gift(content, [&](Gift gift) {
        const Prize prize = gift.as<WeaponDef>() ? Prize{gift.as<WeaponDef>()} : Prize{gift.as<ItemDef>()};
        if (prize && lock_on(prize, career, content)) withheld.push_back(gift);
    });
    return withheld;
}

int rank_of(Id<KeepsakeDef> keepsake, const Career& career, const Content& content) {
    const auto bought = career.keepsakes.find(content.keepsakes.id_of(keepsake));
    return bought == career.keepsakes.end()
               ? 0
               : std::min(bought->second, static_cast<int>(content.keepsakes[keepsake].prices.size()));
}

Build keepsakes_of(const Career& career, const Content& content) {
    Build build;
    for (const Id<KeepsakeDef> id : in_order(content.keepsakes)) build.set(id, rank_of(id, career, content));
    return build;
}

std::int64_t clears_of(Id<StageDef> stage, Id<DifficultyDef> difficulty, const Career& career, const Content& content) {
    return victories_where(stage, difficulty, career, content,
                           [&](const Count& count) { return has_mods_of(count, content); });
}

std::int64_t other_clears_of(Id<StageDef> stage, Id<DifficultyDef> difficulty, const Career& career,
                             const Content& content) {
    return victories_where(stage, difficulty, career, content,
                           [&](const Count& count) { return !has_mods_of(count, content); });
}

std::map<Category, Bests> bests_of(const Career& career) {
    constexpr std::array measures{std::pair{Measure::score, &Bests::score},
                                  std::pair{Measure::seconds, &Bests::seconds},
                                  std::pair{Measure::level, &Bests::level}, std::pair{Measure::kills, &Bests::kills}};
    std::map<Category, Bests> bests;
    for (const Count& count : career.counts) {
        for (const auto& [measure, member] : measures) {
            if (count.measure != name_of(measure)) continue;
            std::int64_t& best = bests[{count.stage, count.difficulty, count.mods}].*member;
            best = std::max(best, count.best);
        }
    }
    return bests;
}

} // namespace totality
