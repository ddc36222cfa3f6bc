/// Audits what can never fire or never be reached: events that nothing causes, conditions that cannot hold, and
/// variables, allies, offers and phases that nothing uses.
#include "content/authoring/audit/auditor.h"
#include "content/modes/mode_content.h"
#include "core/parse_float.h"
#include "schema/constant_formula.h"

#include <fmt/format.h>

namespace totality {
namespace {

template <class Kind, class Test> bool any_effect(const Auditor& auditor, Test test) {
    return std::ranges::any_of(auditor.effects, [&](const Effect* effect) {
        const auto* held = std::get_if<Kind>(effect);
        return held != nullptr && test(*held);
    });
}

template <class Kind> bool any_effect(const Auditor& auditor) {
    return any_effect<Kind>(auditor, [](const Kind&) { return true; });
}

bool is_currency(const Content& content, Id<VariableDef> id) {
    const auto pays = [id](const auto& def) { return def.currency.variable == id; };
    return std::ranges::any_of(content.offers.defs, pays) || std::ranges::any_of(content.pickups.defs, pays);
}

bool can_change(const Auditor& auditor, Id<VariableDef> id) {
    const VariableDef& def = auditor.content.variables[id];
    const auto changes = [id](const auto& effect) { return effect.variable == id; };
    return def.value || def.bonus || def.per_second != 0 || !def.start.is_constant() ||
           is_currency(auditor.content, id) || any_effect<effect::SetVariable>(auditor, changes) ||
           any_effect<effect::AddToVariable>(auditor, changes);
}

struct ValueRange {
    float low = -max_formula_value;
    float high = max_formula_value;
};

/// The values that a number or a name can have; any, for anything more complicated.
ValueRange range_of(const FormulaNode& node, const Auditor& auditor) {
    const Content& content = auditor.content;
    float number = 0;
    if (node.kind == FormulaNode::Kind::number)
        return parse_float(node.text, number).ec == std::errc{} ? ValueRange{number, number} : ValueRange{};
    if (node.kind != FormulaNode::Kind::name) return {};
    const std::string last = node.text.substr(node.text.rfind('.') + 1);
    if (last.ends_with("_share") && !node.text.starts_with("var.") && !node.text.starts_with(constant_prefix))
        return {0, 1};
    if (const auto stat = enum_named<Stat>(last); stat && node.text.starts_with("stat."))
        return {static_cast<float>(stat_meta(*stat).min), static_cast<float>(stat_meta(*stat).max)};
    if (const auto status = content.statuses.find(last);
        status && node.text.find(".stacks.") != std::string::npos &&
        content.statuses[status].max_stacks.is_constant() &&
        std::ranges::none_of(content.statuses.defs,
                             [&](const StatusDef& other) { return std::ranges::count(other.tags, last) > 0; }))
        return {0, content.statuses[status].max_stacks.value};
    const Id<VariableDef> id = node.text == "var." + last ? content.variables.find(last) : Id<VariableDef>{};
    if (!id || !content.variables[id].min.is_constant() || !content.variables[id].max.is_constant()) return {};
    const VariableDef& def = content.variables[id];
    const float start = std::max(std::min(def.start.value, def.max.value), def.min.value);
    return can_change(auditor, id) ? ValueRange{def.min.value, def.max.value} : ValueRange{start, start};
}

/// Why a condition never holds, or an empty string.
std::string why_never(const FormulaNode& node, const Auditor& auditor) {
    if (node.arguments.size() != 2) return {};
    const FormulaNode& left = node.arguments.front();
    const FormulaNode& right = node.arguments.back();
    if (node.text == "and")
        return why_never(left, auditor).empty() ? why_never(right, auditor) : why_never(left, auditor);
    if (node.text == "or") return why_never(left, auditor).empty() ? "" : why_never(right, auditor);
    const ValueRange a = range_of(left, auditor);
    const ValueRange b = range_of(right, auditor);
    const bool is_never = (node.text == ">" && a.high <= b.low) || (node.text == ">=" && a.high < b.low) ||
                          (node.text == "<" && a.low >= b.high) || (node.text == "<=" && a.low > b.high) ||
                          (node.text == "==" && (a.high < b.low || a.low > b.high));
    if (!is_never) return {};
    const auto [name, range] =
        left.kind == FormulaNode::Kind::name ? std::pair{left.text, a} : std::pair{right.text, b};
    return range.low == range.high ? fmt::format("{} is always {}", name, range.low)
                                   : fmt::format("{} is always from {} to {}", name, range.low, range.high);
}

/// What the content lacks for an event to happen, or null.
const char* missing_cause(const Auditor& auditor, TriggerEventKind on) {
    const Content& content = auditor.content;
    const auto any_offer = [&](auto test) { return std::ranges::any_of(content.offers.defs, test); };
    using enum TriggerEventKind;
    if ((on == phase_begin || on == phase_end) &&
        std::ranges::all_of(content.stages.defs, [](const StageDef& stage) { return stage.flow.empty(); }))
        return "no stage has a `flow`";
    if (on == buy && !any_offer([](const OfferDef& offer) { return offer.shop; })) return "no offer is a shop";
    if (on == sell && !any_offer([](const OfferDef& offer) { return offer.sell_price.has_value(); }))
        return "no shop has a `sell_price`";
    if (on == ally_end && content.allies.size() == 0) return "there are no allies";
    if ((on == buff || on == buff_end || on == before_buff) && !any_effect<effect::Buff>(auditor))
        return "nothing has a `buff` effect";
    return nullptr;
}

void audit_flow(const Auditor& auditor, const DefReport& report, const StageDef& stage) {
    for (std::size_t i = 0; i < stage.flow.size(); ++i) {
        const FlowPhase& phase = stage.flow[i];
        const KeyPath path = KeyPath{"flow"} / i;
        const bool has_sequel = i + 1 < stage.flow.size() || !phase.end.empty() || phase.offer || !phase.next.empty();
        if (has_sequel && phase.duration == 0 && phase.until.never() && !any_effect<effect::NextPhase>(auditor))
            report.warn(path, "never ends, so what follows it never happens; give it a `duration` or an `until`");
        if (!phase.until.is_constant()) audit_formula_condition(auditor, report, phase.until, path / "until");
        audit_effects(auditor, report, phase.begin,
                      {.path = path / "begin", .damage_path = {"a phase's damage"}, .has_damage = false});
        audit_effects(auditor, report, phase.end,
                      {.path = path / "end", .damage_path = {"a phase's damage"}, .has_damage = false});
    }
    if (!stage.win_when.is_constant()) audit_formula_condition(auditor, report, stage.win_when, {"win_when"});
    if (mode_content(stage).uses_stage_terrain() && mode_content(stage).bosses(stage).empty() &&
        stage.win_when.never() && !any_effect<effect::Win>(auditor))
        report.warn({"goal"}, "has no boss, and the stage has no `win_when`, so it can never be won; add one");
}

bool is_ever_opened(const Auditor& auditor, Id<OfferDef> id) {
    const auto names_it = [id](const auto& user) { return user.offer == id; };
    for (const ScenarioDef& scenario : auditor.content.scenarios.defs)
        for (const ScenarioStep& step : scenario.steps)
            for (const Effect* effect : all_effects(step.effects))
                if (const auto* give = std::get_if<effect::Give>(effect); give != nullptr && names_it(*give))
                    return true;
    return auditor.content.rules().levels.offer == id || std::ranges::any_of(auditor.content.pickups.defs, names_it) ||
           any_effect<effect::OpenOffer>(auditor, names_it) || any_effect<effect::Give>(auditor, names_it) ||
           std::ranges::any_of(auditor.content.stages.defs, [&](const StageDef& stage) {
               return stage.level_offer == id || std::ranges::any_of(stage.flow, names_it);
           });
}

bool counts_variable(const AchievementCondition& condition, Id<VariableDef> id) {
    const auto counts = [id](const AchievementCondition& part) { return counts_variable(part, id); };
    return condition.of == StatSubject{id} || std::ranges::any_of(condition.all, counts) ||
           std::ranges::any_of(condition.any, counts);
}

} // namespace

void audit_formula_condition(const Auditor& auditor, const DefReport& report, const BoolFormula& when,
                             const KeyPath& path) {
    const std::string why = when.never()         ? "it is false"
                            : when.is_constant() ? ""
                                                 : why_never(parse_formula(when.text), auditor);
    if (!why.empty()) report.warn(path, fmt::format("never holds, as {}; change it", why));
}

void audit_event_source(const Auditor& auditor, const DefReport& report, const Trigger& trigger, const KeyPath& path) {
    if (const char* missing = missing_cause(auditor, trigger.on))
        report.warn(path / "on", fmt::format("never happens, as {}; add one", missing));
    if (trigger.on == TriggerEventKind::signal &&
        !any_effect<effect::Signal>(auditor,
                                    [&](const effect::Signal& raised) { return raised.signal == trigger.signal; }))
        report.warn(
            path / "signal",
            fmt::format("is {}, which no `signal` effect raises, so the trigger never fires; check its spelling",
                        quote(trigger.signal)));
}

void audit_scripting(const Auditor& auditor) {
    auditor.each<StageDef>([&](const DefReport& report, const StageDef& stage, Id<StageDef> /*id*/) {
        audit_flow(auditor, report, stage);
    });
    auditor.each<EnemyDef>([&](const DefReport& report, const EnemyDef& enemy, Id<EnemyDef> /*id*/) {
        audit_triggers(auditor, report, enemy.triggers, {"triggers"});
    });
    auditor.each<VariableDef>([&](const DefReport& report, const VariableDef& variable, Id<VariableDef> id) {
        if (!auditor.read_variables[id.index] && variable.show == GaugeStyle::hidden &&
            !is_currency(auditor.content, id) &&
            std::ranges::none_of(auditor.content.achievements.defs,
                                 [&](const AchievementDef& def) { return counts_variable(def.goal, id); }) &&
            !auditor.is_parent(id))
            report.note({}, fmt::format("is never read or shown; use var.{} in a formula",
                                        auditor.content.variables.id_of(id)));
        if (variable.show != GaugeStyle::hidden && variable.show != GaugeStyle::number &&
            variable.max == VariableDef{}.max.value)
            report.warn({"show"}, "fills up to `max`, and there is none; add one");
    });
    auditor.each<OfferDef>([&](const DefReport& report, const OfferDef& /*offer*/, Id<OfferDef> id) {
        if (!is_ever_opened(auditor, id) && !auditor.is_parent(id))
            report.note({}, "is never opened; name it in an `offer` effect, a phase or a stage's `level_offer`");
    });
    auditor.each<AllyDef>([&](const DefReport& report, const AllyDef& ally, Id<AllyDef> id) {
        const auto names_it = [id](const auto& user) { return user.ally == id; };
        const bool is_granted = std::ranges::any_of(
            auditor.perks, [&](const Perk* perk) { return std::ranges::any_of(perk->allies, names_it); });
        if (!is_granted && !any_effect<effect::Summon>(auditor, names_it) && !auditor.is_parent(id))
            report.note({}, "never appears; name it in a perk's `allies` or a `summon` effect");
        const bool has_damage = ally.mimics || ally.damage.can_be_positive();
        audit_effects(auditor, report, ally.touch,
                      {.path = {"touch"}, .damage_path = {"damage"}, .has_damage = has_damage});
        audit_effects(auditor, report, ally.ending,
                      {.path = {"ending"}, .damage_path = {"damage"}, .has_damage = has_damage});
    });
}

} // namespace totality
