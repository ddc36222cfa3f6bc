#include "lab/explain.h"

#include "content/career.h"
#include "content/phrases.h"

namespace totality {
namespace {

Explanation in_words(const Content& content, std::string subject, const Steps& steps, const About& bounds) {
    constexpr auto kinds = names("authored", "add", "multiply", "blend", "bounds");
    Explanation explanation{std::move(subject), static_cast<float>(steps.back().value)};
    explanation.steps.reserve(steps.size());
    for (const Step& step : steps)
        explanation.steps.push_back({std::string{kinds[static_cast<std::size_t>(step.kind)]},
                                     path_of(content, step.source), static_cast<float>(step.operand),
                                     static_cast<float>(step.value)});
    explanation.steps.back().note =
        figure_text(static_cast<float>(bounds.min)) + " to " + figure_text(static_cast<float>(bounds.max));
    return explanation;
}

/// `changes(perk)` says whether a perk would bear on the subject.
template <class Changes>
void note_conditions(Explanation& explanation, const Content& content, const Build& build, Changes changes) {
    each_perk(content, build, [&](const HeldPerk& held) {
        if (!held.perk.when.always() && changes(held.perk))
            explanation.steps.push_back({"left out", path_of(content, held.source), 0, explanation.value,
                                         "only " + condition_text(held.perk.when)});
    });
}

} // namespace

Explanation explain(const Content& content, const Build& build, Stat stat) {
    Steps steps;
    stat_value({content, build}, stat, &steps);
    Explanation explanation = in_words(content, "player's " + std::string{name_of(stat)}, steps, about(stat));
    note_conditions(explanation, content, build,
                    [&](const Perk& perk) { return std::ranges::count(perk.modifiers, stat, &Modifier::stat) > 0; });
    return explanation;
}

std::vector<Explanation> explain(const Content& content, const Build& build, Id<WeaponDef> weapon, Figure figure) {
    const Loadout loadout{content, build};
    const int level = build.level_of(weapon);
    Steps steps;
    const float value = figure_value(loadout, player_stats(loadout), weapon, level, figure, &steps);
    Explanation own =
        in_words(content, content.weapons.id_of(weapon) + "'s " + std::string{name_of(figure)}, steps, about(figure));
    own.value = value;
    own.steps.front().note = "the row of level " + std::to_string(level);
    note_conditions(own, content, build, [&](const Perk& perk) {
        return std::ranges::any_of(perk.weapon_modifiers, [&](const WeaponModifier& modifier) {
            return modifier.figure == figure && applies_to(loadout, modifier, weapon);
        });
    });

    const std::optional<Stat> stat = stat_behind(figure);
    if (!stat) return {own};
    const Explanation behind = explain(content, build, *stat);
    own.steps[1].note = "1 + weight " + figure_text(weight_of(content.weapons[weapon].scaling, figure)) + " × (" +
                        behind.subject + " " + figure_text(behind.value) + " - 1)";
    return {behind, own};
}

} // namespace totality
