#include "content/card_text.h"

#include "content/pipeline.h"
#include "core/match.h"
#include "schema/describe.h"

#include <fmt/format.h>

namespace totality {
namespace {

std::string figure(float value, std::string_view unit = {}) {
    if (unit == share_unit) return fmt::format("{:.0f}%", value * 100);
    const float places = std::abs(value) < 10 ? 100 : 10;
    return fmt::format("{}{}{}", std::round(value * places) / places, unit.empty() || unit.starts_with('/') ? "" : " ",
                       unit);
}

std::string figure(const Field& row, const void* owner) {
    const void* value = row.in(owner);
    return figure(&row.type() == &type_of<int>() ? static_cast<float>(*static_cast<const int*>(value))
                                                 : *static_cast<const float*>(value),
                  row.about.unit);
}

template <class T> std::vector<Change> differences(const T& before, const T& after) {
    std::vector<Change> changes;
    for (const Field& row : describe::rows<T>)
        if (Change change{std::string{row.about.help}, figure(row, &before), figure(row, &after)};
            change.before != change.after)
            changes.push_back(std::move(change));
    return changes;
}

std::string effect_text(const Effect& effect) {
    return match(
        effect, [](const effect::Damage&) -> std::string { return "strike again"; },
        [](const effect::Knockback& e) { return "knock back " + figure(e.distance, "m"); },
        [](const effect::Blast& e) { return fmt::format("a {} blast", figure(e.radius, "m")); },
        [](const effect::Heal& e) { return "heal " + figure(e.amount); },
        [](const effect::Mana& e) { return fmt::format("gain {} mana", figure(e.amount)); },
        [](const effect::FreezeAll& e) { return "freeze every enemy for " + figure(e.duration, "s"); },
        [](const effect::Vacuum&) -> std::string { return "draw in every gem"; },
        [](const effect::Dash& e) { return "dash " + figure(e.distance, "m"); });
}

std::string trigger_text(const Trigger& trigger) {
    constexpr std::array occasions{"On a kill", "On a critical hit", "When hurt", "On using your ability"};
    static_assert(occasions.size() == names_of(Occasion{}).size());

    std::string text = occasions[static_cast<std::size_t>(trigger.on)];
    if (trigger.when.health_below < 1)
        text += fmt::format(" below {} health", figure(trigger.when.health_below, share_unit));
    if (trigger.when.chance < 1) text += fmt::format(", {} of the time", figure(trigger.when.chance, share_unit));
    std::vector<std::string> effects;
    for (const Effect& effect : trigger.effects) effects.push_back(effect_text(effect));
    text += fmt::format(": {}", fmt::join(effects, " and "));
    if (trigger.cooldown >= 1) text += ", once in " + figure(trigger.cooldown, "s");
    return text + ".";
}

} // namespace

CardText weapon_card(const WeaponDef& weapon, int level, const Stats& stats) {
    CardText card{
        weapon.name, level == 1 ? "New weapon" : fmt::format("Level {}", level), weapon.description, {}, weapon.model};
    const WeaponLevel after = weapon_figures(weapon, level, stats);
    if (level > 1)
        card.changes = differences(weapon_figures(weapon, level - 1, stats), after);
    else
        card.changes = {{"Damage", "", figure(after.damage)}, {"Cooldown", "", figure(after.cooldown, "s")}};
    return card;
}

CardText upgrade_card(const Content& content, Id<UpgradeDef> id, const CharacterDef& character,
                      std::span<const int> stacks) {
    const UpgradeDef& upgrade = content.upgrades[id];
    const int held = stacks[id.index];
    std::vector<int> more{stacks.begin(), stacks.end()};
    ++more[id.index];
    const Stats before = player_stats(content, character, stacks);
    const Stats after = player_stats(content, character, more);

    CardText card{upgrade.name, held == 0 ? "New charm" : fmt::format("{} of {}", held + 1, upgrade.stacks),
                  upgrade.description, differences(before, after), upgrade.model};
    for (const Trigger& trigger : upgrade.triggers) {
        card.body += (card.body.empty() ? "" : " ") + trigger_text(trigger);
        if (trigger.damage > 0)
            card.changes.push_back({"Its damage",
                                    held == 0 ? "" : figure(trigger.damage * static_cast<float>(held) * before.damage),
                                    figure(trigger.damage * static_cast<float>(held + 1) * after.damage)});
    }
    return card;
}

CardText rest_card(const LevelRules& rules) {
    return {"Rest",
            "Nothing left to learn",
            "Catch your breath.",
            {{"Heals", "", figure(rules.rest_heal, share_unit)}},
            {}};
}

} // namespace totality
