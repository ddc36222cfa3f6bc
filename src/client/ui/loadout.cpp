#include "client/ui/loadout.h"

#include "client/known_facts.h"
#include "client/ui/card.h"
#include "client/ui/layout.h"
#include "content/rules/stat_pipeline.h"
#include "content/text/effect_text.h"

#include <fmt/core.h>

namespace totality {
namespace {

template <class... Kinds> std::vector<GrantableId> held_of(const Build& build) {
    std::vector<GrantableId> grantables;
    (build.each<Kinds>([&](Id<Kinds> id, int) { grantables.emplace_back(id); }), ...);
    return grantables;
}

struct LoadoutRow {
    std::string name;
    std::vector<GrantableId> grantables;
};

std::array<LoadoutRow, 4> loadout_rows(const PlayerView& player, const Content& content) {
    std::vector<GrantableId> rest =
        held_of<CharacterDef, AbilityDef, ChallengeDef, HandicapDef, TraitDef, UpgradeDef, PartyBuffDef>(player.build);
    std::erase_if(rest, [&](GrantableId held) { return held.as<TraitDef>() && !label_of(content, held).icon; });
    std::vector<GrantableId> weapons(player.weapons.size());
    std::ranges::transform(player.weapons, weapons.begin(), &WeaponView::kind);
    const Translator& tr = content.tr;
    return {{{tr("WEAPONS"), weapons},
             {tr("ITEMS"), held_of<ItemDef>(player.build)},
             {tr_nouns("<PACTS>", content), held_of<PactDef>(player.build)},
             {tr("TRAITS AND BONUSES"), rest}}};
}

bool is_inactive(const PlayerView& player, GrantableId grantable) {
    const auto held = std::ranges::find(player.weapons, grantable.as<WeaponDef>(), &WeaponView::kind);
    return held != player.weapons.end() ? !held->in_use : std::ranges::count(player.inactive_items, grantable) > 0;
}

bool is_evolved(const Content& content, GrantableId grantable) {
    return grantable.as<WeaponDef>() &&
           std::ranges::count(content.evolutions.defs, grantable.as<WeaponDef>(), &EvolutionDef::result) > 0;
}

/// Returns whether the next chest could evolve this weapon or item.
bool can_evolve(const UiContext& ui, GrantableId grantable) {
    return std::ranges::any_of(ui.content.evolutions.defs, [&](const EvolutionDef& recipe) {
        return std::ranges::count(recipe.ingredients, grantable, grantable_in) > 0 &&
               is_recipe_ready(ui.content, ui.self().build, recipe, ui.view().level);
    });
}

void draw_badge(const UiContext& ui, Box box, GrantableId grantable) {
    Canvas& canvas = ui.canvas;
    const int level = ui.self().build.level_of(grantable);
    // A weapon's copies each have their own badge. Other counts that have no natural end are shown as a number.
    const int most = max_level_of(ui.content, grantable);
    const bool is_copy = grantable.as<WeaponDef>() && ui.content.weapons[grantable.as<WeaponDef>()].copies > 1;
    const bool is_counted = !grantable.as<PartyBuffDef>() && most > 20;
    const int max_level = grantable.as<PartyBuffDef>() ? level : is_copy || is_counted ? 1 : most;
    canvas.fill(box,
                {is_evolved(ui.content, grantable) ? ui.theme().earned()
                 : grantable.as<PactDef>()         ? mix(ui.theme().background, ui.theme().warning, 0.2F)
                                                   : canvas.theme().background,
                 0.8F},
                4);
    canvas.icon(ui.icons.of(label_of(ui.content, grantable).icon), box.grown(-2).moved({0, max_level > 1 ? -2.0F : 0}));
    if (is_inactive(ui.self(), grantable)) canvas.fill(box, {canvas.theme().background, 0.55F}, 4);
    if (can_evolve(ui, grantable))
        canvas.outline(box, {canvas.theme().good, 0.7F + 0.3F * sine(5 * ui.frame.clock)}, 2.5F, 4);
    else
        canvas.outline(box, {canvas.theme().accent, level >= max_level ? 1 : 0.35F}, 1, 4);

    if (is_counted && level > 1)
        canvas.shadowed_text(Font::small, box.high - Vec2{2, 8}, std::to_string(level), canvas.theme().text,
                             Align::right);
    const float pitch = std::min((box.size().x - 6) / static_cast<float>(max_level), 7.0F);
    for (int i = 0; i < max_level && max_level > 1; ++i) {
        const Vec2 at{box.centre().x + (static_cast<float>(i) - static_cast<float>(max_level - 1) / 2) * pitch,
                      box.high.y - 4.5F};
        canvas.fill(Box::centred_at(at, {0.7F * pitch, 3}), {canvas.theme().accent, i < level ? 1 : 0.22F});
    }
}

} // namespace

void draw_badges(const UiContext& ui, Box area, float scale) {
    const Vec2 corner = area.low;
    const PlayerView& self = ui.self();
    const std::array<LoadoutRow, 4> groups = loadout_rows(self, ui.content);
    const std::array<float, 2> sizes{42, 32};
    const std::array<int, 2> slots{1 + self.weapon_slots, self.item_slots};
    float y = corner.y;
    for (std::size_t group = 0; group < sizes.size(); ++group) {
        std::vector<GrantableId> grantables = groups[group].grantables;
        if (grantables.empty()) continue;
        grantables.resize(std::max<std::size_t>(grantables.size(), slots[group]));
        const float size = sizes[group] * scale;
        Vec2 at{corner.x, y};
        for (const GrantableId grantable : grantables) {
            if (at.x + size > area.high.x) at = {corner.x, at.y + size + 3};
            if (grantable)
                draw_badge(ui, {at, at + Vec2{size, size}}, grantable);
            else
                ui.canvas.fill({at, at + Vec2{size, size}}, {ui.theme().background, 0.28F}, 4);
            at.x += size + 3;
        }
        y = at.y + size + 4;
    }
}

void draw_build_row(const UiContext& ui, Vec2 centre, float width, float age) {
    const std::array<LoadoutRow, 4> groups = loadout_rows(ui.self(), ui.content);
    std::vector<GrantableId> shown = groups[0].grantables;
    shown.insert(shown.end(), groups[1].grantables.begin(), groups[1].grantables.end());
    const auto count = static_cast<float>(shown.size());
    const float pitch = std::min(width / count, 60.0F);
    for (std::size_t i = 0; i < shown.size(); ++i) {
        const auto place = static_cast<float>(i);
        if (const float size = (pitch - 4) * smoothstep(0, 0.15F, age - 0.6F * place / count); size > 8)
            draw_badge(ui, Box::centred_at(centre + Vec2{(place - (count - 1) / 2) * pitch, 0}, {size, size}),
                       shown[i]);
    }
}

void draw_stats(const UiContext& ui, Box box) {
    const Stats stats = ShownPlayer{ui.self(), ui.content}.stats;
    const Stats& base_stats = ui.content.characters[ui.self().character].stats;
    // A stat that nothing has moved from the engine's default means nothing to a player of this game.
    std::vector<Stat> shown;
    for (std::size_t i = 0; i < names_of(Stat{}).size(); ++i) {
        const auto stat = static_cast<Stat>(i);
        const bool is_basic = std::ranges::count(names("health", "speed", "damage", "mana"), name_of(stat)) > 0;
        if ((is_basic || value_in(stats, stat) != value_in(Stats{}, stat)) &&
            (uses_mana(ui.content) || !name_of(stat).starts_with("mana")))
            shown.push_back(stat);
    }
    const std::size_t rows = (shown.size() + 1) / 2;
    const Vec2 cell{box.size().x / 2, std::min(box.size().y / static_cast<float>(rows), 38.0F)};
    for (std::size_t i = 0; i < shown.size(); ++i) {
        const Stat stat = shown[i];
        const Vec2 at = box.low + Vec2{i < rows ? 0 : cell.x + 14, (static_cast<float>(i % rows) + 0.5F) * cell.y};
        const bool changed = value_in(stats, stat) != value_in(base_stats, stat);
        const std::string value = stat_value_text(ui.tr, value_in(stats, stat), stat_meta(stat).unit);
        ui.canvas.fitted_text(Font::body, at, cell.x - 34 - ui.canvas.width_of(Font::number, value),
                              stat_label(stat_meta(stat), ui.content), changed ? ui.theme().text : ui.theme().faded,
                              Align::left);
        ui.canvas.text(Font::number, at + Vec2{cell.x - 28, 0}, value,
                       changed ? ui.theme().highlight : ui.theme().faded, Align::right);
    }
}

void draw_damage_breakdown(const UiContext& ui, Box box, std::size_t max_columns) {
    Canvas& canvas = ui.canvas;
    const PlayerView& self = ui.self();
    constexpr float pitch = 32;
    const auto rows = static_cast<std::size_t>(box.size().y / pitch);
    std::vector<DamageView> dealt = self.damage_dealt;
    for (const WeaponView& held : self.weapons)
        if (std::ranges::count(dealt, GrantableId{held.kind}, &DamageView::source) == 0) dealt.push_back({held.kind});
    std::ranges::stable_sort(dealt, std::greater{}, &DamageView::damage);
    for (; dealt.size() > max_columns * rows; dealt.pop_back())
        dealt[dealt.size() - 2] = {{}, dealt[dealt.size() - 2].damage + dealt.back().damage};

    const float width = dealt.size() > rows ? box.size().x / 2 - 16 : std::min(box.size().x, 600.0F);
    for (std::size_t i = 0; i < dealt.size(); ++i) {
        const auto [source, damage] = dealt[i];
        const float left = dealt.size() <= rows ? box.centre().x - width / 2
                           : i < rows           ? box.low.x
                                                : box.high.x - width;
        const float y = box.low.y + (static_cast<float>(i % rows) + 0.5F) * pitch;
        const GrantableLabel label = label_of(ui.content, source);
        const int level = max_level_of(ui.content, source) > 1 ? self.build.level_of(source) : 0;
        if (source) canvas.icon(ui.icons.of(label.icon), Box::centred_at({left + 15, y}, {30, 30}));
        canvas.fitted_text(Font::body, {left + 38, y}, 176,
                           source ? std::string{label.name} : ui.tr.in("sources of damage", "All the rest"),
                           canvas.theme().text, Align::left);
        if (level > 0) canvas.text(Font::small, {left + 224, y}, std::to_string(level), canvas.theme().faded);
        draw_bar(canvas, {{left + 244, y - 3}, {left + width - 86, y + 3}},
                 damage / std::max(dealt.front().damage, 1.0F), canvas.theme().accent);
        canvas.text(Font::number, {left + width, y}, ui.tr.whole_number(damage), canvas.theme().text, Align::right);
    }
}

std::vector<Control> loadout_controls(const PlayerView& player, const Content& content) {
    constexpr float left = -500;
    constexpr float width = 680;
    std::vector<Control> controls;
    float y = -196;
    for (const LoadoutRow& group : loadout_rows(player, content)) {
        // The last group has two rows, and a crowded group shrinks to fit.
        const bool last = !group.grantables.empty() && group.grantables.front().as<CharacterDef>();
        const std::size_t across =
            std::max<std::size_t>(last ? (group.grantables.size() + 1) / 2 : group.grantables.size(), last ? 12 : 10);
        const float pitch = width / static_cast<float>(across);
        const float side = std::max(pitch - 6, 0.8F * pitch);
        for (std::size_t i = 0; i < group.grantables.size(); ++i) {
            const Vec2 at{left + static_cast<float>(i % across) * pitch, y + (i < across ? 0 : pitch)};
            controls.push_back({.label = i == 0 ? group.name : "", .box = {at, at + Vec2{side, side}}});
        }
        if (!group.grantables.empty()) y += 104;
    }
    return controls;
}

std::vector<Control> compact_loadout_controls(const PlayerView& player, const Content& content, Box area) {
    const auto columns = static_cast<int>((area.size().x + grid_gap) / touch_row);
    const float pitch = (area.size().x + grid_gap) / static_cast<float>(columns);
    std::vector<Control> controls;
    for (const LoadoutRow& group : loadout_rows(player, content)) {
        if (group.grantables.empty()) continue;
        area.cut_top(30); // for its name
        const Box grid = cut_grid(area, columns, pitch, group.grantables.size());
        for (int i = 0; i < std::ssize(group.grantables); ++i)
            controls.push_back({.label = i == 0 ? group.name : "", .box = grid_cell(grid, columns, pitch, i)});
    }
    return controls;
}

void draw_loadout(const UiContext& ui, const Menu& menu, Box card) {
    Canvas& canvas = ui.canvas;
    int index = 0;
    GrantableId focused;
    for (const LoadoutRow& group : loadout_rows(ui.self(), ui.content)) {
        for (const GrantableId grantable : group.grantables) {
            if (index == menu.size() - 1) break; // online, the build may have grown since it was laid out
            const Control& control = menu.controls[index];
            canvas.text(Font::small, control.box.low - Vec2{0, 16}, control.label, canvas.theme().accent);
            draw_badge(ui, control.box, grantable);
            if (index++ != menu.focus) continue;
            canvas.outline(control.box.grown(2), canvas.theme().text, 2, 5);
            focused = grantable;
        }
    }
    UiContext exact = ui;
    exact.shows_figures = true;
    if (focused)
        draw_card(exact, held_card(ui.content, ui.self().build, focused, known_facts(ui.self(), ui.content)), card,
                  true);
}

} // namespace totality
