#include "content/authoring/audit.h"

#include "content/career.h"
#include "content/cast.h"
#include "content/load.h"
#include "core/match.h"
#include "schema/type.h"

#include <fmt/format.h>

namespace totality {
namespace {

/// Every value of a file that is not a table, by its path.
void gather_leaves(const Value& value, const std::string& path, std::map<std::string, const Value*>& leaves) {
    if (const auto* table = value.as<Value::Table>()) {
        for (const Entry& entry : *table)
            gather_leaves(entry.value, path.empty() ? entry.key : path + "." + entry.key, leaves);
    } else if (const auto* rows = value.as<Value::List>(); rows != nullptr && path == "levels") {
        for (std::size_t i = 0; i < rows->size(); ++i)
            gather_leaves((*rows)[i], fmt::format("levels[{}]", i + 1), leaves);
    } else {
        leaves[path] = &value;
    }
}

bool depends_on(const Layer& layer, const Layer& other, std::span<const Layer> layers) {
    return std::ranges::any_of(layers, [&](const Layer& needed) {
        return &needed < &layer && std::ranges::count(layer.info.dependencies, needed.info.name) > 0 &&
               (&needed == &other || depends_on(needed, other, layers));
    });
}

struct Auditor {
    const Content& content;
    std::span<const Layer> layers;
    Diagnostics& diagnostics;
    std::map<std::pair<std::string_view, std::string_view>, std::vector<std::pair<const Layer*, const Value*>>> files;

    /// At the key in the last file that names it, or else at the definition's last file.
    template <class Def> void warn(Id<Def> id, std::string_view key, const std::string& cause) const {
        const auto& own = files.at({Def::kind, catalog_of<Def>(content).id_of(id)});
        Place place{own.back().second->place.file};
        for (const auto& [layer, table] : own)
            if (const Value* named = table->find(key)) place = named->place;
        diagnostics.warn(place, cause);
    }

    template <class Def, class Visit> void each(Visit visit) const {
        const Catalog<Def>& catalog = catalog_of<Def>(content);
        for (std::size_t i = 0; i < catalog.size(); ++i) visit(Id<Def>::at(i), catalog.defs[i]);
    }

    void overlaps() const {
        for (const auto& [name, own] : files) {
            std::map<std::string, std::pair<const Layer*, const Value*>> set_by;
            for (const auto& [layer, table] : own) {
                if (layer == layers.data()) continue;
                if (const Layer* first = own.front().first;
                    first != layer && first != layers.data() && !depends_on(*layer, *first, layers)) {
                    diagnostics.warn({table->place.file},
                                     fmt::format("the mod {} has {}/{} too, so the two are merged; rename one, or list "
                                                 "that mod in this one's dependencies",
                                                 quote(first->info.name), name.first, name.second));
                    continue;
                }
                std::map<std::string, const Value*> leaves;
                gather_leaves(*table, "", leaves);
                for (const auto& [path, value] : leaves)
                    if (const auto [other, theirs] = std::exchange(set_by[path], {layer, value});
                        other != nullptr && !depends_on(*layer, *other, layers))
                        diagnostics.warn(
                            value->place,
                            fmt::format("{} is set by the mod {} too, at {}:{}; this one comes later, and wins", path,
                                        quote(other->info.name), *theirs->place.file, theirs->place.line));
            }
        }
    }

    /// Any list whose rows have a `weight`.
    void weightless(const Value& value, const Type& type, const std::string& path) const {
        match(
            type.shape, [](const auto&) {},
            [&](const shape::Optional& optional) { weightless(value, optional.element(), path); },
            [&](const shape::Record& record) {
                for (const Field& field : record.fields)
                    if (const Value* inner = value.find(field.key))
                        weightless(*inner, field.type(), std::string{field.key});
            },
            [&](const shape::Verb& verb) {
                for (const auto record : verb.records) weightless(value, record(), path);
            },
            [&](const shape::List& list) {
                const auto* rows = value.as<Value::List>();
                if (rows == nullptr || rows->empty()) return;
                const auto weighs_nothing = [](const Value& row) {
                    const Value* weight = row.find("weight");
                    return weight != nullptr && (weight->as<double>() != nullptr ? *weight->as<double>() == 0
                                                                                 : *weight->as<std::int64_t>() == 0);
                };
                if (std::ranges::all_of(*rows, weighs_nothing))
                    diagnostics.warn(value.place,
                                     path + " weighs nothing, so nothing is ever drawn from it; give a row a weight");
                for (const Value& row : *rows) weightless(row, list.element(), path);
            });
    }

    /// What a player can come to hold, by offers, by a character, and then by recipes.
    std::set<Gift> obtainable() const {
        std::set<Gift> found;
        each<ItemDef>([&](Id<ItemDef> id, const ItemDef& def) { found.insert(def.weight > 0 ? id : Gift{}); });
        each<WeaponDef>([&](Id<WeaponDef> id, const WeaponDef& def) { found.insert(def.weight > 0 ? id : Gift{}); });
        for (const CharacterDef& character : content.characters.defs)
            found.insert(character.starters.begin(), character.starters.end());
        for (std::size_t before = 0; std::exchange(before, found.size()) != found.size();)
            for (const EvolutionDef& recipe : content.evolutions.defs)
                if (std::ranges::all_of(recipe.ingredients,
                                        [&](const Ingredient& part) { return found.contains(gift_in(part)); }))
                    found.insert(recipe.result);
        found.erase(Gift{});
        return found;
    }

    void recipes(const std::set<Gift>& held) const {
        std::map<std::tuple<Gift, Gift, Gift>, Id<EvolutionDef>> seen;
        each<EvolutionDef>([&](Id<EvolutionDef> id, const EvolutionDef& recipe) {
            for (const Ingredient& part : recipe.ingredients)
                if (!held.contains(gift_in(part)))
                    warn(
                        id, "ingredients",
                        fmt::format("can never be made: {} is never offered, started with or evolved; give it a weight",
                                    quote(label_of(content, gift_in(part)).id)));
            const Gift first = gift_in(recipe.ingredients.front());
            const Gift second = gift_in(recipe.ingredients.back());
            if (const auto [other, fresh] =
                    seen.try_emplace({std::min(first, second), std::max(first, second), recipe.character}, id);
                !fresh) {
                const bool reversed = gift_in(content.evolutions[other->second].ingredients.front()) != first;
                warn(id, "ingredients",
                     fmt::format("has the same ingredients as {}{}, so a chest gives either by chance; change one",
                                 quote(content.evolutions.id_of(other->second)),
                                 reversed ? ", the other way round" : ""));
            }
            if (content.weapons[recipe.result].weight > 0)
                warn(recipe.result, "weight",
                     "is the result of a recipe, and is offered as a new weapon too; give it weight = 0");
        });
    }

    void looks(const std::set<Gift>& held) const {
        std::set<std::uint16_t> met;
        for (const StageDef& stage : content.stages.defs)
            for (const Id<EnemyDef> enemy : cast_of(stage, content)) met.insert(enemy.index);
        std::set<std::string> parents;
        for (const Layer& layer : layers)
            for (const Source& source : layer.sources)
                if (const Value* parent = source.table.find("extends");
                    parent != nullptr && parent->as<std::string>() != nullptr && source.kind == EnemyDef::kind)
                    parents.insert(*parent->as<std::string>());
        each<EnemyDef>([&](Id<EnemyDef> id, const EnemyDef& def) {
            if (!def.model) warn(id, "model", "has no model, and is drawn as a plain one");
            if (!met.contains(id.index) && !parents.contains(content.enemies.id_of(id)))
                warn(id, "", "appears on no stage; name it in a stage's director, or in a room or a wave");
        });
        each_gift(content, [&](Gift gift) {
            const Label label = label_of(content, gift);
            if (gift.as<EvolutionDef>() || (gift.as<WeaponDef>() && !held.contains(gift))) return;
            gift.visit([&](auto id) {
                if (!label.icon) warn(id, "model", "has no model, so its icon is a plain one");
                if (!label.sound && (gift.as<WeaponDef>() || gift.as<ItemDef>())) warn(id, "sound", "has no sound");
            });
        });
    }

    bool can_be_done(const Feat& feat, const Career& career, const std::set<Gift>& held) const {
        const auto can = [&](const Feat& part) { return can_be_done(part, career, held); };
        if (!feat.count)
            return feat.any.empty() ? std::ranges::all_of(feat.all, can) : std::ranges::any_of(feat.any, can);
        const auto is_open = [&](Prize prize) { return !prize || !lock_on(prize, career, content); };
        const bool has_subject =
            feat.least() == 0 || (is_open(feat.of.as<WeaponDef>()) && is_open(feat.of.as<ItemDef>()) &&
                                  (!feat.of.as<ItemDef>() || held.contains(feat.of.as<ItemDef>())));
        return has_subject && is_open(feat.stage) && is_open(feat.character) && is_open(feat.difficulty);
    }

    /// Earns whatever can be earned, again and again. What is left needs something that only it, or its like, unlocks.
    void unlocks(const std::set<Gift>& held) const {
        Career career;
        for (std::size_t before = 1; std::exchange(before, career.achievements.size()) != career.achievements.size();)
            each<AchievementDef>([&](Id<AchievementDef> id, const AchievementDef& def) {
                const std::string& key = content.achievements.id_of(id);
                if (!career.achievements.contains(key) && can_be_done(def.goal, career, held))
                    career.achievements.insert(key);
            });
        each<AchievementDef>([&](Id<AchievementDef> id, const AchievementDef&) {
            if (!career.achievements.contains(content.achievements.id_of(id)))
                warn(id, "goal",
                     "can never be earned, as its goal needs something that stays locked or is never offered");
        });
    }
};

} // namespace

void audit(const Content& content, std::span<const Layer> layers, Diagnostics& diagnostics) {
    Auditor auditor{content, layers, diagnostics};
    for (const Layer& layer : layers) {
        for (const Source& source : layer.sources) {
            auditor.files[{source.kind, source.id}].emplace_back(&layer, &source.table);
            auditor.weightless(source.table, type_of_kind(source.kind), "");
        }
    }
    const std::set<Gift> held = auditor.obtainable();
    auditor.overlaps();
    auditor.recipes(held);
    auditor.looks(held);
    auditor.unlocks(held);
}

Value findings_as_value(std::span<const Diagnostics::Problem> problems) {
    Value::List list;
    for (const auto& [file, line, column, cause, is_error] : problems)
        list.push_back({Value::Table{{"file", {file}},
                                     {"line", {std::int64_t{line}}},
                                     {"column", {std::int64_t{column}}},
                                     {"severity", {std::string{is_error ? "error" : "warning"}}},
                                     {"message", {cause}}}});
    return {list};
}

} // namespace totality
