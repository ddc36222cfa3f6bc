#include "lab/sweep/reachable_content.h"
#include "content/loading/load_content.h"
#include "content/modes/mode_content.h"
#include "content/rules/meta_progress.h"
#include "core/match.h"
#include "schema/encode.h"

#include <map>

namespace totality {
namespace {

struct ReferenceWalker {
    const Content& content;
    bool drawn;
    IdRegistry registry = id_registry_of(content);
    std::map<std::pair<std::string_view, std::string_view>, Hash> reached; ///< by kind and id
    std::vector<std::pair<std::string_view, std::size_t>> pending;

    bool counts(ContentPart part) const { return part == ContentPart::rules || (drawn && part == ContentPart::assets); }

    /// Marks a definition as reached and returns its id. Empty for a null reference.
    std::string_view reach(std::string_view kind, std::size_t index) {
        const std::span<const std::string> ids = registry.ids(kind);
        if (index >= ids.size()) return {};
        if (reached.try_emplace({kind, ids[index]}).second) pending.emplace_back(kind, index);
        return ids[index];
    }

    /// Reaches the definition whose id string is the same as that of `id` in `other`.
    template <class Def> void reach_same_id(const Content& other, Id<Def> id) {
        if (id) reach(Def::kind, catalog_of<Def>(content).find(catalog_of<Def>(other).id_of(id)).index);
    }

    template <class Def, class Test> void reach_each(const Catalog<Def>& catalog, Test is_reached) {
        for (std::size_t i = 0; i < catalog.size(); ++i)
            if (is_reached(catalog.defs[i])) reach(Def::kind, i);
    }

    void walk(const Type& type, const void* value, Hash& hash) {
        const auto refer = [&](std::string_view kind, std::int64_t index) {
            const std::string_view id = reach(kind, static_cast<std::size_t>(index));
            hash.add(id.data(), id.size());
        };
        match(
            type.shape, [&](const auto&) { hash_into(hash, type, value); },
            [&](const shape::Reference& reference) { refer(reference.kind, reference.index.get(value)); },
            [&](const shape::AnyReference& any) { refer(any.kinds[any.kind(value)], any.index(value)); },
            [&](const shape::Record& record) {
                for (const Field& row : record.fields)
                    if (counts(row.meta.part) && !row.meta.derived) walk(row.type(), row.in(value), hash);
            },
            [&](const shape::List& list) {
                hash.add(list.size(value));
                for (std::size_t i = 0; i < list.size(value); ++i) walk(list.element(), list.at(value, i), hash);
            },
            [&](const shape::Optional& optional) {
                hash.add(optional.get(value) != nullptr ? 1 : 0);
                if (const void* held = optional.get(value)) walk(optional.element(), held, hash);
            },
            [&](const shape::Variant& variant) {
                hash.add(variant.index(value));
                walk(variant.records[variant.index(value)](), variant.held(value), hash);
            });
    }

    void walk_pending() {
        while (!pending.empty()) {
            const std::pair<std::string_view, std::size_t> next = pending.back();
            pending.pop_back();
            for_each_kind(content, [&]<class Def>(const Catalog<Def>& catalog) {
                if (Def::kind == next.first)
                    walk(type_of_kind(Def::kind), &catalog.defs[next.second],
                         reached[{Def::kind, catalog.ids[next.second]}]);
            });
        }
    }
};

} // namespace

Hash hash_of_reachable(const Content& content, const Arm& arm, bool drawn) {
    const Content& arm_content = *arm.content;
    const RunConfig& config = arm.config;
    ReferenceWalker walker{content, drawn};
    walker.reach_same_id(arm_content, config.stage);
    walker.reach_same_id(arm_content, config.characters.front());
    walker.reach_same_id(arm_content, config.difficulty);
    for (const auto& held : config.starting_items.held)
        held.id.visit([&](auto id) { walker.reach_same_id(arm_content, id); });

    // An offer's own weights can deal any card, and formulas name variables and constants in their text.
    const bool deals_any =
        std::ranges::any_of(content.offers.defs, [](const OfferDef& offer) { return offer.weight.has_value(); });
    const auto is_offered = [deals_any](const auto& def) { return deals_any || def.weight.can_be_positive(); };
    std::apply([&](const auto&... catalogs) { (walker.reach_each(catalogs, [](const auto&) { return true; }), ...); },
               std::tie(content.variables, content.constants, content.traits));
    std::apply([&](const auto&... catalogs) { (walker.reach_each(catalogs, is_offered), ...); },
               std::tie(content.weapons, content.items, content.upgrades, content.party_buffs, content.pacts));
    walker.reach_each(content.evolutions, [&](const EvolutionDef& recipe) {
        return !recipe.character || content.characters.id_of(recipe.character) == arm.on(Axis::character);
    });
    // No field refers to a room that is chosen by its type, so a stage that has rooms reaches them all.
    if (const StageDef& stage = arm_content.stages[config.stage];
        !mode_content(stage).rooms(stage, arm_content).empty())
        walker.reach_each(content.rooms, [](const RoomDef&) { return true; });

    // The arm overrides these defaults, so they cannot affect its runs.
    RulesDef rules = content.rules();
    rules.stage = {};
    rules.character = {};
    rules.difficulty = {};
    rules.bench = {};
    if (!config.assist) rules.assist = {};
    Hash hash;
    walker.walk(type_of_kind(RulesDef::kind), &rules, hash);
    walker.walk_pending();
    for (const auto& [name, part] : walker.reached) {
        hash.add(name.second.data(), name.second.size());
        hash.add(part.value);
    }
    return hash;
}

} // namespace totality
