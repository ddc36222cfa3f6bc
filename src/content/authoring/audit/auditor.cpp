#include "content/authoring/audit/auditor.h"

#include "content/formulas/names.h"
#include "content/rules/stage_roster.h"
#include "schema/each_formula.h"

namespace totality {
namespace {

const std::string* parent_named_in(const std::vector<DefFile>& files) {
    const std::string* parent = nullptr;
    for (const DefFile& file : files)
        if (const Value* named = file.table->find("extends")) parent = named->as<std::string>();
    return parent;
}

} // namespace

Auditor::Auditor(const Content& resolved, std::span<const ContentPack> all_packs, Diagnostics& found)
    : content(resolved), packs(all_packs), diagnostics(found), weapon_users(totality::weapon_users(resolved)),
      obtainable(obtainable_grantables(resolved)), inflicted(resolved.statuses.size()),
      shielding(resolved.statuses.size()), used_by_trigger(resolved.statuses.size()),
      player_radius(std::ranges::min_element(resolved.characters.defs, {}, &CharacterDef::radius)->radius),
      enemy_radius(resolved.enemies.defs.empty()
                       ? EnemyDef{}.radius
                       : std::ranges::min_element(resolved.enemies.defs, {}, &EnemyDef::radius)->radius),
      registry_(id_registry_of(resolved)) {
    for (std::size_t pack = 0; pack < packs.size(); ++pack)
        for (const DefinitionFile& source : packs[pack].sources)
            own_files[{source.kind, source.id}].push_back({pack, &source.table});
    for (const auto& [name, files] : own_files)
        if (const std::string* parent = parent_named_in(files)) parents_.emplace(name.first, *parent);
    read_variables.resize(content.variables.size());
    const auto note_reads = [&](const Formula& formula) {
        for (const FormulaInstruction& step : formula.code)
            if (step.op == FormulaOp::read &&
                (reading_of(step.symbol) == Reading::variable || reading_of(step.symbol) == Reading::variable_max))
                read_variables[step.symbol.index] = true;
    };
    for_each_kind(content, [&]<class Def>(const Catalog<Def>& catalog) {
        for (std::size_t i = 0; content.index.has_formulas && i < catalog.size(); ++i)
            each_formula_in(type_of_kind(Def::kind), &catalog.defs[i], note_reads);
    });
    for (const auto& [text, filled] : content.index.templates)
        for (const TextTemplate::Piece& piece : filled.pieces) note_reads(piece.value);
    each_grantable(content, [&](GrantableId grantable) {
        if (std::ranges::any_of(content.index.selectors,
                                [&](const Selector& selector) { return selector.contains(grantable); }))
            selected.insert(grantable);
    });
    for (const StageDef& stage : content.stages.defs) stage_enemies.push_back(stage_roster(stage, content));
    each_grantable(content, [&](GrantableId grantable) { collect_effects(grantable); });
    for (const EnemyDef& enemy : content.enemies.defs)
        for (const AttackDef& attack : enemy.attacks)
            if (const auto* shield = std::get_if<action::Shield>(&attack.action))
                shielding[shield->status.index] = true;
}

void Auditor::collect_effects(GrantableId grantable) {
    each_perk(content, grantable, 1, [&](const HeldPerk& held) { perks.push_back(&held.perk); });
    if (const auto weapon = grantable.as<WeaponDef>();
        weapon && weapon_users[weapon.index].uses() == std::vector{WeaponUse::shot})
        return;
    for (const EffectList& list : effect_lists(content, grantable)) {
        if (list.trigger != nullptr && list.trigger->status) used_by_trigger[list.trigger->status.index] = true;
        if (list.trigger != nullptr) triggers.push_back(list.trigger);
        for (const Effect* held : all_effects(list.effects)) {
            const Effect& effect = *effects.emplace_back(held);
            if (const auto* buff = std::get_if<effect::Buff>(held)) inflicted[buff->status.index] = true;
            if (const auto* apply_status = std::get_if<effect::ApplyStatus>(&effect))
                inflicted[apply_status->status.index] = true;
            if (const auto* blast = std::get_if<effect::Blast>(&effect); blast != nullptr && blast->status)
                inflicted[blast->status.index] = true;
        }
    }
}

std::vector<DefFile> Auditor::files_of(Name name) const {
    const std::vector<DefFile>& own = own_files.at(name);
    const std::string* parent = parent_named_in(own);
    std::vector<DefFile> files = parent != nullptr ? files_of({name.first, *parent}) : std::vector<DefFile>{};
    for (DefFile& file : files) file.inherited = true;
    files.insert(files.end(), own.begin(), own.end());
    return files;
}

} // namespace totality
