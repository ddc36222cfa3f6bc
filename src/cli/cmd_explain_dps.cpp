/// The `explain` and `lab dps` subcommands.
#include "cli/commands.h"
#include "content/loading/load_content.h"
#include "lab/explain_stat.h"
#include "lab/measure_dps.h"
#include "schema/describe.h"
#include "schema/encode.h"

#include <fmt/format.h>

namespace totality {
namespace {

template <class Enum> Enum require_name(const std::string& typed, std::string_view what) {
    if (const std::optional<Enum> value = enum_named<Enum>(typed)) return *value;
    throw BadCommand{fmt::format("{} is not {}{}", quote(typed), what, suggest(typed, names_of(Enum{})))};
}

std::vector<Explanation> explanations(const Options& options, const Content& content) {
    const RunConfig config = run_config_from(options, content, 1);
    if (options.id.starts_with("var.") && options.weapon.empty())
        return {explain(content, config,
                        Id<VariableDef>::at(require_id(content, VariableDef::kind, options.id.substr(4))))};
    if (options.weapon.empty())
        return {explain(content, config,
                        require_name<Stat>(options.id, "a player's stat (for a weapon's stat, add --weapon)"))};

    const auto weapon = Id<WeaponDef>::at(require_id(content, WeaponDef::kind, options.weapon));
    return explain(content, config, weapon, require_name<WeaponStat>(options.id, "a weapon's stat"), options.level);
}

} // namespace

void run_explain(const Options& options, const Content& content) {
    const std::vector<Explanation> all = explanations(options, content);
    if (options.json)
        return print({Value::Table{{"value", {static_cast<double>(all.back().value)}},
                                   {"working", encode(all, id_registry_of(content))}}},
                     options);
    for (const Explanation& explanation : all) {
        fmt::print("{}{} = {:g}\n", &explanation == &all.front() ? "" : "\n", explanation.subject, explanation.value);
        for (const ExplainedStep& step : explanation.steps) {
            const std::string operand = step.step == "add" ? fmt::format("{:+g}", step.operand)
                                        : step.step == "multiply" || step.step == "blend" || step.step == "gain"
                                            ? fmt::format("× {:g}", step.operand)
                                            : "";
            fmt::print("  {:<9} {:<26} {:>10} {:>10g}{}{}\n", step.step, step.source, operand, step.value,
                       step.note.empty() ? "" : "   ", step.note);
        }
    }
}

void run_lab_dps(const Options& options, const Content& content) {
    const std::vector<Id<WeaponDef>> weapons =
        options.weapon.empty() ? holdable_weapons(content)
                               : std::vector{Id<WeaponDef>::at(require_id(content, WeaponDef::kind, options.weapon))};
    const DpsReport report = measure_dps(content, weapons, options.execution);
    if (options.json) return print(encode(report, id_registry_of(content)), options);

    fmt::print("{:<16} {:>5} {:>7} {:>9} {:>9} {:>7} {:>9}\n", "weapon", "level", "range", "card", "dummy", "error",
               "crowd");
    for (const DpsRow& row : report.rows)
        fmt::print("{:<16} {:>5} {:>5.1f} m {:>9.1f} {:>9.1f} {:>+6.1f}% {:>9.0f}{}{}{}\n",
                   content.weapons.id_of(row.weapon), row.level, row.range, row.card, row.dummy, 100 * row.error,
                   row.crowd, std::abs(row.error) > dps_tolerance ? "  differs from its card" : "",
                   row.improves ? "" : "  no better than the level before", row.via.empty() ? "" : "  by " + row.via);
    if (!report.rows.empty() && !report.rows.front().via.empty())
        fmt::print("\nNo player holds it, so it has no cooldown of its own. These values are for one use a second.\n");
    fmt::print("\n{} levels of {} weapon{}: {} more than {:.0f}% off their card (the worst by {:.1f}%), and {} no "
               "better than the level before.\n",
               report.rows.size(), weapons.size(), weapons.size() == 1 ? "" : "s", report.off_card, 100 * dps_tolerance,
               100 * report.worst_error, report.not_improving);
}

} // namespace totality
