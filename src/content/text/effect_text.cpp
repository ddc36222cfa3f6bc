#include "content/text/effect_text.h"

#include "content/rules/weapon_use.h"
#include "content/text/formula_text.h"
#include "content/text/nouns.h"
#include "content/text/perk_text.h"

#include <fmt/format.h>

namespace totality {
namespace {

/// Describes one effect as a clause, with an overload for each variant. One that players need not know of gives no
/// text.
struct EffectTextVisitor {
    const DamageText& damage;
    float strength;
    const TextScope& in;
    const Content& content = in.content;
    const Translator& tr = content.tr;

    std::string seconds(const Formula& formula) const { return in.amount(formula, "s"); }
    std::string metres(const Formula& formula, float factor = 1) const { return in.amount(formula, "m", factor); }
    std::string share(const Formula& formula) const { return in.amount(formula, percent_unit); }
    std::string phrase(const Formula& formula) const { return formula_phrase(formula, content); }
    std::string inner(const Effects& effects) const { return effects_text(effects, damage, strength, in); }
    /// Chooses a plural form for an amount that may be a fraction or a formula.
    std::int64_t count_of(const Formula& formula, float factor = 1) const {
        const float value = std::abs(in.value(formula, factor));
        return in.knows(formula) && value == std::floor(value) ? static_cast<std::int64_t>(value) : 2;
    }

    std::string only_if(const std::string& things, const BoolFormula& when) const {
        return when.always() ? things
                             : tr("{things} where {condition}", {{"things", things}, {"condition", phrase(when)}});
    }

    std::string with_details(const std::string& clause, const std::string& details) const {
        return details.empty() ? clause : tr("{clause} ({details})", {{"clause", clause}, {"details", details}});
    }

    /// "Crow", or "3 × Crow".
    std::string several(const IntFormula& count, const std::string& name) const {
        return count == 1 ? name : fmt::format("{} × {}", in.amount(count), name);
    }

    std::string points_of_damage(const std::string& amount) const {
        // TRANSLATORS: Fills {damage} in clauses such as "strike for {damage}".
        return tr("{amount} damage", {{"amount", amount}});
    }

    std::string damage_text(const Formula& fraction) const {
        if (!damage.phrase.empty())
            return fraction == 1
                       ? damage.phrase
                       : tr("{percent} of {amount}", {{"percent", share(fraction)}, {"amount", damage.phrase}});
        if (damage.value > 0 && !in.knows(fraction))
            return points_of_damage(fmt::format("{} × ({})", stat_value_text(tr, damage.value), phrase(fraction)));
        const float total = damage.value * in.value(fraction);
        return total > 0 ? points_of_damage(stat_value_text(tr, total)) : "";
    }

    std::string operator()(const effect::Damage& e) const {
        std::string dealt = damage_text(e.fraction);
        if (e.amount != 0)
            dealt = (dealt.empty() ? "" : dealt + " + ") +
                    (in.knows(e.amount) ? points_of_damage(in.amount(e.amount)) : in.amount(e.amount));
        // TRANSLATORS: This and the clauses near it are what a card does: "When you hit a foe, strike for 12 damage and
        // heal 1."
        return dealt.empty() ? tr("strike") : tr("strike for {damage}", {{"damage", dealt}});
    }
    std::string operator()(const effect::Knockback& e) const {
        if (in.knows(e.distance) && in.value(e.distance) < 0)
            return tr("pull {distance}", {{"distance", stat_value_text(tr, -in.value(e.distance), "m")}});
        return tr("knock back {distance}", {{"distance", metres(e.distance)}});
    }
    std::string operator()(const effect::ApplyStatus& e) const {
        const StatusDef& status = content.statuses[e.status];
        const Formula& duration = e.duration == 0 ? status.duration : e.duration;
        const float stacks = std::min(in.value(e.stacks), in.value(status.max_stacks));
        const float total = damage.value * in.value(e.fraction) * in.value(status.damage_fraction_per_second) *
                            in.value(duration) * stacks;
        const Arguments arguments{{"status", several(e.stacks, status.name)},
                                  {"time", seconds(duration)},
                                  {"damage", points_of_damage(stat_value_text(tr, total))}};
        return with_details(status.permanent ? tr("inflict {status}", arguments)
                            : total > 0 && damage.phrase.empty()
                                ? tr("inflict {status} for {damage} over {time}", arguments)
                                : tr("inflict {status} for {time}", arguments),
                            stacking_status_text(status, in));
    }
    std::string operator()(const effect::Execute& e) const {
        return tr_nouns("slay common <enemies> below {percent} health", content, {{"percent", share(e.below)}});
    }
    std::string operator()(const effect::Blast& e) const {
        const std::string dealt = damage_text(e.fraction);
        const Arguments arguments{{"distance", metres(e.radius, in.stats.area)},
                                  {"damage", dealt},
                                  {"status", e.status ? content.statuses[e.status].name : ""}};
        if (e.status)
            return dealt.empty()
                       ? tr("blast everything within {distance}, inflicting {status}", arguments)
                       : tr("blast everything within {distance} for {damage}, inflicting {status}", arguments);
        return dealt.empty() ? tr("blast everything within {distance}", arguments)
                             : tr("blast everything within {distance} for {damage}", arguments);
    }
    std::string operator()(const effect::Cast& e) const {
        const std::string dealt = uses_damage(e, content) ? damage_text(e.fraction) : "";
        const Arguments arguments{{"weapon", content.weapons[e.weapon].name}, {"damage", dealt}};
        if (e.hostile)
            return dealt.empty() ? tr("it fires {weapon} at you", arguments)
                                 : tr("it fires {weapon} at you for {damage}", arguments);
        return dealt.empty() ? tr("cast {weapon}", arguments) : tr("cast {weapon} for {damage}", arguments);
    }
    std::string operator()(const effect::Hazard& e) const {
        const Arguments arguments{
            {"time", seconds(e.delay)}, {"amount", in.amount(e.player_damage)}, {"damage", damage_text(1)}};
        return damage_text(1).empty()
                   ? tr("the ground there erupts after {time}, hurting you for {amount}", arguments)
                   : tr_nouns(
                         "the ground there erupts after {time}, hurting you for {amount} and <enemies> for {damage}",
                         content, arguments);
    }
    std::string operator()(const effect::FreezeAll& e) const {
        return tr_nouns("freeze every <enemy> for {time}", content, {{"time", seconds(e.duration)}});
    }
    std::string operator()(const effect::Heal& e) const {
        return in.knows(e.amount) ? tr("regain {amount} health", {{"amount", in.amount(e.amount, {}, strength)}})
                                  : tr("heal by {amount}", {{"amount", in.amount(e.amount)}});
    }
    std::string operator()(const effect::HealthCost& e) const {
        return tr("lose {amount} health", {{"amount", in.amount(e.amount)}});
    }
    std::string operator()(const effect::Revive& e) const {
        return tr("rise with {percent} health",
                  {{"percent", stat_value_text(tr, std::min(in.value(e.fraction, strength), 1.0F), percent_unit)}});
    }
    std::string operator()(const effect::Invulnerability& e) const {
        return tr("take no harm for {time}", {{"time", seconds(e.duration)}});
    }

    /// The size of a change that is known, and otherwise its formula in words.
    std::string size_of(const Formula& amount, float factor = 1, std::string_view unit = {}) const {
        return in.knows(amount) ? stat_value_text(tr, std::abs(in.value(amount, factor)), unit) : in.amount(amount);
    }

    std::string operator()(const effect::Mana& e) const {
        const Arguments arguments{{"amount", size_of(e.amount, strength)}};
        return !in.knows(e.amount)      ? tr_nouns("<mana> changes by {amount}", content, arguments)
               : in.value(e.amount) < 0 ? tr_nouns("lose {amount} <mana>", content, arguments)
                                        : tr_nouns("gain {amount} <mana>", content, arguments);
    }
    std::string operator()(const effect::ReduceAbilityCooldown& e) const {
        return tr("your ability is ready {time} sooner", {{"time", seconds(e.by)}});
    }
    std::string operator()(const effect::ReduceWeaponCooldowns& e) const {
        const Arguments arguments{{"time", seconds(e.by)}};
        return e.only ? tr("that weapon is ready {time} sooner", arguments)
                      : tr("your weapons are ready {time} sooner", arguments);
    }
    std::string operator()(const effect::Dash& e) const {
        return tr("dash {distance} unharmed", {{"distance", metres(e.distance)}});
    }
    std::string operator()(const effect::Vacuum& e) const {
        if (e.radius == 0)
            return e.destroys ? tr_nouns("destroy every <gem>", content) : tr_nouns("draw in every <gem>", content);
        const Arguments arguments{{"distance", metres(e.radius)}};
        return e.destroys ? tr_nouns("destroy every <gem> within {distance}", content, arguments)
                          : tr_nouns("draw in every <gem> within {distance}", content, arguments);
    }
    std::string operator()(const effect::Coins& e) const {
        const Arguments arguments{{"amount", size_of(e.amount)}};
        const std::int64_t count = count_of(e.amount);
        return !in.knows(e.amount) ? tr_nouns("your <coins> change by {amount}", content, arguments)
               : in.value(e.amount) < 0
                   ? tr_nouns_plural("lose {amount} <coin>", "lose {amount} <coins>", count, content, arguments)
                   : tr_nouns_plural("gain {amount} <coin>", "gain {amount} <coins>", count, content, arguments);
    }
    std::string operator()(const effect::Xp& e) const {
        if (e.amount.text == "xp_to_level") return tr("gain a level");
        const Arguments arguments{{"amount", size_of(e.amount)}};
        return !in.knows(e.amount)      ? tr("experience changes by {amount}", arguments)
               : in.value(e.amount) < 0 ? tr("lose {amount} experience", arguments)
                                        : tr("gain {amount} experience", arguments);
    }
    std::string operator()(const effect::CollectIngredient& /*e*/) const {
        return tr_nouns("keep it for <cauldron>", content);
    }
    std::string operator()(const effect::Chest& e) const {
        if (e.rewards == 1) return tr_nouns("open <a chest>", content);
        return tr_nouns_plural("open <a chest> of {amount} gift", "open <a chest> of {amount} gifts",
                               count_of(e.rewards), content, {{"amount", in.amount(e.rewards)}});
    }

    std::string operator()(const effect::SetVariable& e) const {
        const VariableDef& variable = content.variables[e.variable];
        return tr("{counter} becomes {amount}",
                  {{"counter", variable.name},
                   {"amount", e.to.is_constant() ? variable_value_text(tr, variable, e.to.value) : phrase(e.to)}});
    }
    std::string operator()(const effect::AddToVariable& e) const {
        const VariableDef& variable = content.variables[e.variable];
        const Arguments arguments{{"counter", variable.name},
                                  {"amount", size_of(e.amount, 1, variable.percent ? percent_unit : "")}};
        return !in.knows(e.amount)      ? tr("{counter} changes by {amount}", arguments)
               : in.value(e.amount) < 0 ? tr("lose {amount} {counter}", arguments)
                                        : tr("gain {amount} {counter}", arguments);
    }
    std::string operator()(const effect::ChangeEvent& e) const {
        std::vector<std::string> parts;
        if (e.criticals)
            parts.push_back(*e.criticals == 1 ? tr("it is critical")
                            : *e.criticals == 0
                                ? tr("it is not critical")
                                : tr.plural("it is critical {amount} time over", "it is critical {amount} times over",
                                            count_of(*e.criticals), {{"amount", in.amount(*e.criticals)}}));
        if (e.amount) parts.push_back(tr("it becomes {amount}", {{"amount", in.amount(*e.amount)}}));
        if (e.count)
            parts.push_back(tr.plural("it fires {amount} shot", "it fires {amount} shots", count_of(*e.count),
                                      {{"amount", in.amount(*e.count)}}));
        return tr.list(parts);
    }
    std::string operator()(const effect::CancelEvent& /*e*/) const { return tr("prevent it"); }
    std::string operator()(const effect::Signal& /*e*/) const { return {}; }
    std::string operator()(const effect::If& e) const {
        const std::string then = inner(e.effects);
        const std::string otherwise = inner(e.otherwise);
        if (then.empty() && otherwise.empty()) return {};
        const Arguments arguments{{"condition", phrase(e.when)}, {"effects", then}, {"other_effects", otherwise}};
        return then.empty()        ? tr("unless {condition}, {other_effects}", arguments)
               : otherwise.empty() ? tr("if {condition}, {effects}", arguments)
                                   : tr("if {condition}, {effects}; otherwise {other_effects}", arguments);
    }
    std::string operator()(const effect::Choose& e) const {
        float total = 0;
        for (const effect::Option& option : e.options) total += in.value(option.weight);
        std::string text;
        for (const effect::Option& option : e.options) {
            const std::string outcome = inner(option.effects);
            if (outcome.empty() || total <= 0) continue;
            const std::string one =
                with_details(outcome, stat_value_text(tr, in.value(option.weight) / total, percent_unit));
            text = text.empty() ? one : tr("{first} or {second}", {{"first", text}, {"second", one}});
        }
        return text;
    }

    std::string operator()(const effect::Repeat& e) const {
        const std::string text = inner(e.effects);
        return text.empty() ? ""
                            : tr.plural("{amount} time, {effects}", "{amount} times, {effects}", count_of(e.times),
                                        {{"amount", in.amount(e.times)}, {"effects", text}});
    }
    std::string operator()(const effect::After& e) const {
        const std::string text = inner(e.effects);
        if (text.empty()) return {};
        if (e.times == 1) return tr("after {time}, {effects}", {{"time", seconds(e.delay)}, {"effects", text}});
        return tr.plural("{amount} time, {time} apart, {effects}", "{amount} times, {time} apart, {effects}",
                         count_of(e.times),
                         {{"amount", in.amount(e.times)}, {"time", seconds(e.interval)}, {"effects", text}});
    }
    std::string operator()(const effect::At& e) const {
        const std::string text = inner(e.effects);
        if (text.empty()) return {};
        return e.place == effect::Place::aim ? tr("where you aim, {effects}", {{"effects", text}})
               : e.place == effect::Place::player && e.distance == 0
                   ? tr("where you stand, {effects}", {{"effects", text}})
                   : text;
    }

    std::string enemies_picked_by(const effect::EachEnemy& e) const {
        const Arguments arguments{{"amount", in.amount(e.count)},
                                  {"distance", metres(e.length == 0 ? e.radius : e.length)}};
        // TRANSLATORS: This and the phrases after it fill {targets} in "to {targets}, {effects}".
        if (e.count == 0) return tr_nouns("each <enemy> within {distance}", content, arguments);
        constexpr std::array singles{translatable("the nearest <enemy> within {distance}"),
                                     translatable("the farthest <enemy> within {distance}"),
                                     translatable("the strongest <enemy> within {distance}"),
                                     translatable("the weakest <enemy> within {distance}"),
                                     translatable("a random <enemy> within {distance}")};
        static_assert(singles.size() == names_of(effect::Pick{}).size());
        if (e.count == 1) return tr_nouns(singles[static_cast<std::size_t>(e.pick)], content, arguments);
        const std::int64_t count = count_of(e.count);
        switch (e.pick) {
            case effect::Pick::nearest:
                return tr_nouns_plural("the {amount} nearest <enemy> within {distance}",
                                       "the {amount} nearest <enemies> within {distance}", count, content, arguments);
            case effect::Pick::farthest:
                return tr_nouns_plural("the {amount} farthest <enemy> within {distance}",
                                       "the {amount} farthest <enemies> within {distance}", count, content, arguments);
            case effect::Pick::strongest:
                return tr_nouns_plural("the {amount} strongest <enemy> within {distance}",
                                       "the {amount} strongest <enemies> within {distance}", count, content, arguments);
            case effect::Pick::weakest:
                return tr_nouns_plural("the {amount} weakest <enemy> within {distance}",
                                       "the {amount} weakest <enemies> within {distance}", count, content, arguments);
            default:
                return tr_nouns_plural("{amount} random <enemy> within {distance}",
                                       "{amount} random <enemies> within {distance}", count, content, arguments);
        }
    }

    std::string operator()(const effect::EachEnemy& e) const {
        const std::string text = inner(e.effects);
        const std::string shape = e.length != 0  ? tr("in a line ahead")
                                  : e.arc != 360 ? tr("in an arc of {amount}°", {{"amount", in.amount(e.arc)}})
                                                 : "";
        return text.empty()
                   ? ""
                   : tr("to {targets}, {effects}",
                        {{"targets", only_if(with_details(enemies_picked_by(e), shape), e.when)}, {"effects", text}});
    }
    std::string for_each(const std::string& things, const BoolFormula& when, const std::string& text) const {
        return text.empty() ? ""
                            : tr("for {things}, {effects}", {{"things", only_if(things, when)}, {"effects", text}});
    }
    std::string operator()(const effect::EachPlayer& e) const {
        return for_each(tr.in("for …", "every player"), e.when, inner(e.effects));
    }
    std::string operator()(const effect::EachWeapon& e) const {
        return for_each(tr.in("for …", "each weapon"), e.when,
                        effects_text(e.effects, {0, tr("its damage")}, strength, in));
    }
    std::string operator()(const effect::EachAlly& e) const {
        const std::string text = inner(e.effects);
        if (text.empty()) return {};
        return e.ally ? tr("at each {ally}, {effects}", {{"ally", content.allies[e.ally].name}, {"effects", text}})
                      : tr("at each ally, {effects}", {{"effects", text}});
    }
    std::string operator()(const effect::EachPickup& e) const {
        const std::string text = inner(e.effects);
        if (text.empty()) return {};
        const Arguments arguments{{"distance", metres(e.radius)}, {"condition", phrase(e.when)}, {"effects", text}};
        return e.when.always() ? tr("at each pickup within {distance}, {effects}", arguments)
                               : tr("at each pickup within {distance} where {condition}, {effects}", arguments);
    }
    std::string operator()(const effect::RemovePickup& /*e*/) const { return tr("it vanishes"); }
    std::string operator()(const effect::ChangeShot& e) const {
        std::vector<std::string> parts;
        if (e.pierce != 0)
            parts.push_back(tr.in("the shot …", "pierces {amount} more", {{"amount", in.amount(e.pierce)}}));
        if (e.bounce != 0)
            parts.push_back(tr.in("the shot …", "bounces {amount} more", {{"amount", in.amount(e.bounce)}}));
        if (e.damage != 1)
            parts.push_back(tr.in("the shot …", "has {percent} of its damage", {{"percent", share(e.damage)}}));
        if (e.speed != 1)
            parts.push_back(tr.in("the shot …", "has {percent} of its speed", {{"percent", share(e.speed)}}));
        if (e.area != 1)
            parts.push_back(tr.in("the shot …", "has {percent} of its size", {{"percent", share(e.area)}}));
        if (e.turn != 0) parts.push_back(tr.in("the shot …", "turns aside"));
        if (e.ends) parts.push_back(tr.in("the shot …", "ends"));
        return parts.empty() ? "" : tr("the shot {changes}", {{"changes", tr.list(parts)}});
    }
    std::string operator()(const effect::Buff& e) const {
        const StatusDef& status = content.statuses[e.status];
        const Arguments arguments{{"status", several(e.stacks, status.name)},
                                  {"time", seconds(e.duration == 0 ? status.duration : e.duration)}};
        return with_details(status.permanent ? tr("gain {status}", arguments)
                                             : tr("gain {status} for {time}", arguments),
                            status_perk_text(e.status, in));
    }
    std::string operator()(const effect::Cleanse& e) const {
        const bool is_player = e.from == effect::Bearer::player;
        if (!e.status && e.stacks == max_status_stacks)
            return is_player ? tr("lose every status") : tr_nouns("the <enemy> loses every status", content);
        const std::string what = e.status ? content.statuses[e.status].name : tr("every status");
        const Arguments arguments{{"status", e.stacks == max_status_stacks ? what : several(e.stacks, what)}};
        return is_player ? tr("lose {status}", arguments) : tr_nouns("the <enemy> loses {status}", content, arguments);
    }
    std::string operator()(const effect::Hurt& e) const {
        return tr("be hurt for {amount}", {{"amount", in.amount(e.amount)}});
    }
    std::string with_levels(const std::string& clause, const IntFormula& levels, const IntFormula& usual) const {
        return levels == usual.value
                   ? clause
                   : with_details(clause, tr.plural("{amount} level", "{amount} levels", count_of(levels),
                                                    {{"amount", in.amount(levels)}}));
    }
    std::string operator()(const effect::Give& e) const {
        if (e.card && !e.same)
            return tr(
                "gain {card}",
                {{"card", several(e.levels, std::string{label_of(content, convert_id<GrantableId>(e.card)).name})}});
        return with_levels(e.same    ? tr("gain that card")
                           : e.offer ? tr("gain a card at random")
                                     : only_if(tr("gain a level of something that you hold"), e.when),
                           e.levels, effect::Give{}.levels);
    }
    std::string operator()(const effect::Take& e) const {
        return with_levels(e.same ? tr("lose that card")
                           : e.card
                               ? tr("lose {card}", {{"card", label_of(content, convert_id<GrantableId>(e.card)).name}})
                               : only_if(tr("lose something that you hold"), e.when),
                           e.levels, effect::Take{}.levels);
    }
    std::string operator()(const effect::OpenOffer& e) const {
        return content.offers[e.offer].shop ? tr("open a shop") : tr("choose a card");
    }
    std::string operator()(const effect::Teleport& /*e*/) const { return tr("teleport"); }
    std::string operator()(const effect::Echo& e) const {
        const Arguments arguments{{"amount", in.amount(e.count)}, {"percent", share(e.fraction)}};
        if (e.count == 0) return e.fraction == 1 ? tr("fire again") : tr("fire again at {percent} damage", arguments);
        return e.fraction == 1
                   ? tr.plural("fire again, {amount} shot", "fire again, {amount} shots", count_of(e.count), arguments)
                   : tr.plural("fire again, {amount} shot at {percent} damage",
                               "fire again, {amount} shots at {percent} damage", count_of(e.count), arguments);
    }
    std::string operator()(const effect::Summon& e) const {
        const AllyDef& ally = content.allies[e.ally];
        const Arguments arguments{{"ally", several(e.count, ally.name)},
                                  {"time", in.amount(ally.duration, "s", in.stats.duration)}};
        return ally.duration == 0 ? tr("summon {ally}", arguments) : tr("summon {ally} for {time}", arguments);
    }
    std::string operator()(const effect::Dismiss& e) const {
        return e.ally ? tr("lose {ally}", {{"ally", several(e.count, content.allies[e.ally].name)}})
                      : tr("it is spent");
    }
    std::string operator()(const effect::SpawnEnemy& e) const {
        const std::string name = e.enemy ? content.enemies[e.enemy].name : tr_nouns("another such <enemy>", content);
        return tr("call up {enemy}", {{"enemy", several(e.count, name)}});
    }
    std::string operator()(const effect::HealEnemy& e) const {
        std::vector<std::string> parts;
        if (e.amount != 0) parts.push_back(tr.in("the enemy …", "heals {amount}", {{"amount", in.amount(e.amount)}}));
        if (e.health != 1)
            parts.push_back(tr.in("the enemy …", "has {percent} of its health", {{"percent", share(e.health)}}));
        if (e.damage != 1)
            parts.push_back(tr.in("the enemy …", "has {percent} of its damage", {{"percent", share(e.damage)}}));
        if (e.xp != 1)
            parts.push_back(tr.in("the enemy …", "has {percent} of its experience", {{"percent", share(e.xp)}}));
        return parts.empty() ? "" : tr_nouns("the <enemy> {changes}", content, {{"changes", tr.list(parts)}});
    }
    std::string operator()(const effect::RemoveEnemy& /*e*/) const { return tr_nouns("the <enemy> vanishes", content); }
    std::string operator()(const effect::Drop& e) const {
        return tr("drop {pickup}", {{"pickup", several(e.count, content.pickups[e.pickup].name)}});
    }
    std::string operator()(const effect::Deflect& e) const {
        const Arguments arguments{{"distance", metres(e.radius)}};
        return e.reflects ? tr("turn back shots within {distance}", arguments)
                          : tr("destroy shots within {distance}", arguments);
    }
    std::string operator()(const effect::Announce& /*e*/) const { return {}; }
    std::string operator()(const effect::NextPhase& /*e*/) const { return tr("the stage moves on"); }
    std::string operator()(const effect::Win& /*e*/) const { return tr("win"); }
    std::string operator()(const effect::Lose& /*e*/) const { return tr("lose the run"); }
};

} // namespace

bool TextScope::knows(const Formula& formula) const {
    return formula.is_constant() || (scope != nullptr && is_known_in_build(formula));
}

float TextScope::value(const Formula& formula, float factor) const {
    return formula.is_plain()                         ? formula.value * factor
           : !formula.is_constant() && knows(formula) ? formula(*scope)
                                                      : formula.value;
}

std::string TextScope::amount(const Formula& formula, std::string_view unit, float factor) const {
    if (knows(formula)) return stat_value_text(content.tr, value(formula, factor), unit);
    return unit.empty() || unit == percent_unit
               ? formula_phrase(formula, content)
               : with_unit(content.tr, "(" + formula_phrase(formula, content) + ")", unit);
}

std::string effects_text(const Effects& effects, const DamageText& damage, float strength, const TextScope& in) {
    std::vector<std::string> parts;
    for (const Effect& effect : effects)
        if (std::string text = std::visit(EffectTextVisitor{damage, strength, in}, effect); !text.empty())
            parts.push_back(std::move(text));
    return in.content.tr.list(parts);
}

} // namespace totality
