#include "client/ui/exhibits.h"

#include "client/ui/widgets.h"
#include "content/card_text.h"
#include "content/phrases.h"

#include <fmt/format.h>

namespace totality {
namespace {

struct Curator {
    const Career& career;
    const Content& content;
    std::vector<Exhibit> all;

    std::int64_t total(Measure measure, Subject subject) const {
        return counted({.count = measure, .of = subject}, career.counts, content);
    }
    std::string total_text(Measure measure, Subject subject) const {
        return count_text(static_cast<double>(total(measure, subject)));
    }

    void add_unknown(Id<ModelDef> icon, std::string hint) {
        all.push_back({.icon = icon, .attained = false, .title = "Unknown", .words = std::move(hint), .secret = true});
    }

    void unlocks() {
        std::vector<Prize> prizes;
        for (const Id<AchievementDef> id : in_order(content.achievements))
            for (const Prize prize : content.achievements[id].unlocks)
                if (std::ranges::count(prizes, prize) == 0) prizes.push_back(prize);
        std::ranges::stable_sort(prizes, {}, [](Prize prize) { return prize.kind(); });
        for (const Prize prize : prizes) {
            const Label label = label_of_prize(content, prize);
            Exhibit& exhibit = all.emplace_back(Exhibit{label.icon, true, std::string{label.name},
                                                        std::string{label.kind}, std::string{label.description}});
            if (const Id<AchievementDef> lock = lock_on(prize, career, content)) {
                exhibit.attained = false;
                exhibit.facts = {lock_text(prize, career, content)};
                exhibit.headway = exhibit_of(lock, career, content).headway;
            }
        }
    }

    void enemies() {
        for (const auto& [rank, tag] : {std::pair{Rank::common, "Foe"}, {Rank::elite, "Elite"}, {Rank::boss, "Boss"}}) {
            for (std::size_t i = 0; i < content.enemies.size(); ++i) {
                const auto id = Id<EnemyDef>::at(i);
                const EnemyDef& def = content.enemies[id];
                if (def.rank != rank) continue;
                if (total(Measure::kills, id) + total(Measure::deaths, id) == 0)
                    add_unknown(def.model, "Slay one to learn of it.");
                else
                    all.push_back(
                        {def.model,
                         true,
                         def.name,
                         tag,
                         def.description,
                         {fmt::format("Health {}  •  Speed {}", count_text(def.health), figure_text(def.speed, "m/s")),
                          "You have slain " + total_text(Measure::kills, id),
                          "Runs that it has ended: " + total_text(Measure::deaths, id)}});
            }
        }
    }

    /// Returns whether a player can obtain the weapon: from an offer, as a character's own, or by evolution.
    bool can_be_held(Id<WeaponDef> id) const {
        const auto owns = [id](const CharacterDef& def) {
            return def.primary == id || std::ranges::count(def.starters, id) > 0;
        };
        return content.weapons[id].weight > 0 || std::ranges::any_of(content.characters.defs, owns) ||
               std::ranges::count(content.evolutions.defs, id, &EvolutionDef::result) > 0;
    }

    template <class Def> void add_gift(Id<Def> id, Measure held, const char* tag) {
        const Label label = label_of(content, id);
        if (total(held, id) == 0) {
            const std::string lock = lock_text(id, career, content);
            return add_unknown(label.icon, lock.empty() ? "Carry it to the end of a run to learn of it." : lock);
        }
        Build build = starting_build(content, content.rules().character);
        build.set(id, 1);
        Exhibit& exhibit =
            all.emplace_back(Exhibit{label.icon,
                                     true,
                                     std::string{label.name},
                                     tag,
                                     std::string{label.description},
                                     {held_card(content, build, id).rules, "Runs with it: " + total_text(held, id)}});
        if (total(Measure::damage, id) > 0) exhibit.facts.push_back("Damage dealt: " + total_text(Measure::damage, id));
    }

    void weapons() {
        for (std::size_t i = 0; i < content.weapons.size(); ++i)
            if (const auto id = Id<WeaponDef>::at(i); can_be_held(id)) add_gift(id, Measure::weapons, "Weapon");
    }

    void items() {
        for (std::size_t i = 0; i < content.items.size(); ++i) add_gift(Id<ItemDef>::at(i), Measure::items, "Item");
    }

    void recipes() {
        for (std::size_t i = 0; i < content.evolutions.size(); ++i) {
            const auto id = Id<EvolutionDef>::at(i);
            const EvolutionDef& recipe = content.evolutions[id];
            const Label label = label_of(content, id);
            const Id<WeaponDef> first = recipe.ingredients.front().weapon;
            if (total(Measure::evolutions, id) == 0) {
                add_unknown(label.icon, total(Measure::weapons, first) > 0
                                            ? fmt::format("It begins with {}.", content.weapons[first].name)
                                            : "Make it to learn of it.");
                continue;
            }
            Exhibit& exhibit = all.emplace_back(
                Exhibit{label.icon, true, std::string{label.name}, "Evolution", std::string{label.description}});
            for (const Ingredient& part : recipe.ingredients)
                exhibit.facts.push_back(fmt::format("{}{}", label_of(content, gift_in(part)).name,
                                                    part.level > 1 ? fmt::format(" at level {}", part.level) : ""));
            exhibit.facts.push_back(recipe.by_itself()
                                        ? fmt::format("By itself, for {} at level {}",
                                                      content.characters[recipe.character].name, recipe.player_level)
                                        : "And then a chest");
        }
    }

    void shop() {
        for (const Id<KeepsakeDef> id : in_order(content.keepsakes)) {
            const KeepsakeDef& def = content.keepsakes[id];
            if (def.prices.empty()) continue;
            const int rank = rank_of(id, career, content);
            const auto at_rank = [&](int level) {
                return perk_text(def.perk, {static_cast<float>(level)}, {}, content);
            };
            Exhibit& exhibit = all.emplace_back(Exhibit{
                def.model, true, def.name, fmt::format("Rank {} of {}", rank, def.prices.size()), def.description});
            exhibit.headway = {rank, std::ssize(def.prices)};
            exhibit.subject = id.index;
            if (rank > 0) exhibit.facts.push_back("Now: " + at_rank(rank));
            if (rank == std::ssize(def.prices)) continue;
            exhibit.facts.push_back("Next: " + at_rank(rank + 1));
            exhibit.price = def.prices[rank];
        }
    }
};

} // namespace

Label label_of_prize(const Content& content, Prize prize) {
    constexpr std::array nouns{"Character", "Stage", "Difficulty", "Weapon", "Item"};
    Label label;
    prize.visit([&]<class Def>(Id<Def> id) {
        if constexpr (std::is_same_v<Def, StageDef>) {
            const StageDef& stage = content.stages[id];
            label = {.name = stage.name,
                     .description = stage.description,
                     .icon = content.enemies[last_boss(stage.goal)].model};
        } else {
            label = label_of(content, id);
        }
        label.kind = nouns[prize.kind()];
    });
    return label;
}

Exhibit exhibit_of(Id<AchievementDef> id, const Career& career, const Content& content) {
    const AchievementDef& def = content.achievements[id];
    const bool earned = career.achievements.contains(content.achievements.id_of(id));
    Exhibit exhibit{def.model, earned, def.name, earned ? "Earned" : "Not yet earned", def.description};
    std::vector<std::string_view> prizes(def.unlocks.size());
    std::ranges::transform(def.unlocks, prizes.begin(),
                           [&](Prize prize) { return label_of_prize(content, prize).name; });
    if (!prizes.empty()) exhibit.facts.push_back(fmt::format("Unlocks {}", fmt::join(prizes, ", ")));
    if (def.coins > 0) exhibit.facts.push_back(count_text(def.coins) + " coins");
    if (const Headway headway = headway_of(def.goal, career, content); !earned && headway.needed > 1)
        exhibit.headway = headway;
    return exhibit;
}

std::vector<Exhibit> exhibits_of(Leaf leaf, const Career& career, const Content& content) {
    Curator curator{career, content};
    switch (leaf) {
        case Leaf::achievements:
            for (const Id<AchievementDef> id : in_order(content.achievements))
                curator.all.push_back(exhibit_of(id, career, content));
            break;
        case Leaf::unlocks: curator.unlocks(); break;
        case Leaf::enemies: curator.enemies(); break;
        case Leaf::weapons: curator.weapons(); break;
        case Leaf::items: curator.items(); break;
        case Leaf::recipes: curator.recipes(); break;
        case Leaf::shop: curator.shop(); break;
        case Leaf::clears:
        case Leaf::history: break;
    }
    return curator.all;
}

} // namespace totality
