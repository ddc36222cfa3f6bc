#include "client/ui/build.h"

#include "client/palette.h"
#include "client/ui/card.h"
#include "content/phrases.h"
#include "content/pipeline.h"

#include <fmt/core.h>

namespace totality {
namespace {

template <class... Kinds> std::vector<Gift> held_of(const Build& build) {
    std::vector<Gift> gifts;
    (build.each<Kinds>([&](Id<Kinds> id, int) { gifts.emplace_back(id); }), ...);
    return gifts;
}

struct Shelf {
    const char* name;
    std::vector<Gift> gifts;
};

std::array<Shelf, 4> shelves_of(const PlayerView& player) {
    std::vector<Gift> weapons(player.weapons.size());
    std::ranges::transform(player.weapons, weapons.begin(), &WeaponView::kind);
    return {{{"WEAPONS", weapons},
             {"ITEMS", held_of<ItemDef>(player.build)},
             {"DECREES", held_of<DecreeDef>(player.build)},
             {"TRAIT, CHARMS AND BLESSINGS", held_of<CharacterDef, UpgradeDef, BlessingDef>(player.build)}}};
}

bool is_resting(const PlayerView& player, Gift gift) {
    const auto held = std::ranges::find(player.weapons, gift.as<WeaponDef>(), &WeaponView::kind);
    return held != player.weapons.end() ? !held->in_use : std::ranges::count(player.dormant, gift) > 0;
}

bool is_evolved(const Content& content, Gift gift) {
    return gift.as<WeaponDef>() &&
           std::ranges::count(content.evolutions.defs, gift.as<WeaponDef>(), &EvolutionDef::result) > 0;
}

/// Returns whether the next chest could evolve this weapon or item.
bool is_ripe(const Page& page, Gift gift) {
    return std::ranges::any_of(page.content.evolutions.defs, [&](const EvolutionDef& recipe) {
        return std::ranges::count(recipe.ingredients, gift, gift_in) > 0 &&
               is_ready(page.content, page.self().build, recipe, page.view().level);
    });
}

void draw_badge(const Page& page, Box box, Gift gift) {
    Canvas& canvas = page.canvas;
    const int level = page.self().build.level_of(gift);
    const int most = gift.as<BlessingDef>() ? level : top_level(page.content, gift);
    canvas.fill(box,
                {is_evolved(page.content, gift) ? rgb(0x5A4218)
                 : gift.as<DecreeDef>()         ? rgb(0x3A1C20)
                                                : palette::ink,
                 0.8F},
                4);
    canvas.icon(page.icons.of(label_of(page.content, gift).icon), box.grown(-2).moved({0, most > 1 ? -2.0F : 0}));
    if (is_resting(page.self(), gift)) canvas.fill(box, {palette::ink, 0.55F}, 4);
    if (is_ripe(page, gift))
        canvas.outline(box, {palette::growth, 0.7F + 0.3F * sine(5 * page.frame.clock)}, 2.5F, 4);
    else
        canvas.outline(box, {palette::gold, level >= most ? 1 : 0.35F}, 1, 4);

    const float pitch = std::min((box.size().x - 6) / static_cast<float>(most), 7.0F);
    for (int i = 0; i < most && most > 1; ++i) {
        const Vec2 at{box.centre().x + (static_cast<float>(i) - static_cast<float>(most - 1) / 2) * pitch,
                      box.high.y - 4.5F};
        canvas.fill(Box::about(at, {0.7F * pitch, 3}), {palette::gold, i < level ? 1 : 0.22F});
    }
}

} // namespace

void draw_badges(const Page& page, Vec2 corner, float scale) {
    const float width = 330 * scale;
    const PlayerView& self = page.self();
    const std::array<Shelf, 4> shelves = shelves_of(self);
    const std::array<float, 4> sizes{42, 34, 34, 24};
    const std::array<int, 4> slots{1 + self.weapon_slots, self.item_slots, 0, 0};
    float y = corner.y;
    for (std::size_t shelf = 0; shelf < shelves.size(); ++shelf) {
        std::vector<Gift> gifts = shelves[shelf].gifts;
        std::erase(gifts, Gift{self.character});
        if (gifts.empty() || (scale < 1 && shelf == 3)) continue;
        gifts.resize(std::max<std::size_t>(gifts.size(), slots[shelf]));
        const float size = sizes[shelf] * scale;
        Vec2 at{corner.x, y};
        for (const Gift gift : gifts) {
            if (at.x + size > corner.x + width) at = {corner.x, at.y + size + 3};
            if (gift)
                draw_badge(page, {at, at + Vec2{size, size}}, gift);
            else
                page.canvas.fill({at, at + Vec2{size, size}}, {palette::ink, 0.28F}, 4);
            at.x += size + 3;
        }
        y = at.y + size + 4;
    }
}

void draw_stats(const Page& page, Box box) {
    const Stats stats = player_stats({page.content, page.self().build});
    const Stats& plain = page.content.characters[page.self().character].stats;
    constexpr std::size_t count = names_of(Stat{}).size();
    constexpr std::size_t rows = (count + 1) / 2;
    const Vec2 cell{box.size().x / 2, box.size().y / rows};
    for (std::size_t i = 0; i < count; ++i) {
        const auto stat = static_cast<Stat>(i);
        const Vec2 at = box.low + Vec2{i < rows ? 0 : cell.x + 14, (static_cast<float>(i % rows) + 0.5F) * cell.y};
        const bool changed = value_in(stats, stat) != value_in(plain, stat);
        page.canvas.text(Font::prose, at, about(stat).help, changed ? palette::parchment : palette::faded);
        page.canvas.text(Font::figure, at + Vec2{cell.x - 28, 0}, figure_text(value_in(stats, stat), about(stat).unit),
                         changed ? palette::magic : palette::faded, Align::right);
    }
}

void draw_damage(const Page& page, Box box) {
    Canvas& canvas = page.canvas;
    const PlayerView& self = page.self();
    constexpr float pitch = 32;
    const auto rows = static_cast<std::size_t>(box.size().y / pitch);
    std::vector<DamageView> dealt = self.dealt;
    for (const WeaponView& held : self.weapons)
        if (std::ranges::count(dealt, Gift{held.kind}, &DamageView::source) == 0) dealt.push_back({held.kind});
    std::ranges::stable_sort(dealt, std::greater{}, &DamageView::damage);
    for (; dealt.size() > 2 * rows; dealt.pop_back())
        dealt[dealt.size() - 2] = {{}, dealt[dealt.size() - 2].damage + dealt.back().damage};

    const float width = dealt.size() > rows ? box.size().x / 2 - 16 : box.size().x * 0.6F;
    for (std::size_t i = 0; i < dealt.size(); ++i) {
        const auto [source, damage] = dealt[i];
        const float left = dealt.size() <= rows ? -width / 2 : i < rows ? box.low.x : box.high.x - width;
        const float y = box.low.y + (static_cast<float>(i % rows) + 0.5F) * pitch;
        const Label label = label_of(page.content, source);
        const int level = top_level(page.content, source) > 1 ? self.build.level_of(source) : 0;
        if (source) canvas.icon(page.icons.of(label.icon), Box::about({left + 15, y}, {30, 30}));
        canvas.fitted_text(Font::prose, {left + 38, y}, 176, source ? label.name : "All the rest", palette::parchment,
                           Align::left);
        if (level > 0) canvas.text(Font::small, {left + 224, y}, std::to_string(level), palette::faded);
        draw_bar(canvas, {{left + 244, y - 3}, {left + width - 86, y + 3}},
                 damage / std::max(dealt.front().damage, 1.0F), palette::gold);
        canvas.text(Font::figure, {left + width, y}, count_text(damage), palette::parchment, Align::right);
    }
}

Panel build_panel(const PlayerView& player) {
    constexpr float left = -500;
    constexpr float width = 680;
    Panel panel{.screen = Screen::build, .on_back = Intent::close};
    float y = -196;
    for (const Shelf& shelf : shelves_of(player)) {
        // The last group has two rows, and a crowded group shrinks to fit.
        const bool last = !shelf.gifts.empty() && shelf.gifts.front().as<CharacterDef>();
        const std::size_t across =
            std::max<std::size_t>(last ? (shelf.gifts.size() + 1) / 2 : shelf.gifts.size(), last ? 12 : 10);
        const float pitch = width / static_cast<float>(across);
        for (std::size_t i = 0; i < shelf.gifts.size(); ++i) {
            const Vec2 at{left + static_cast<float>(i % across) * pitch, y + (i < across ? 0 : pitch)};
            panel.controls.push_back(
                {i == 0 ? shelf.name : "", Intent::inspect, {at, at + Vec2{pitch - 6, pitch - 6}}});
        }
        if (!shelf.gifts.empty()) y += 104;
    }
    panel.controls.push_back({"Back", Intent::close, Box::about({0, 282}, {240, 44})});
    return panel;
}

void draw_build(const Page& page, const Panel& panel) {
    Canvas& canvas = page.canvas;
    draw_plate(canvas, Box::about({}, {1080, 650}));
    canvas.text(Font::banner, {0, -280}, "Your build", palette::parchment, Align::centre);
    int index = 0;
    for (const Shelf& shelf : shelves_of(page.self())) {
        for (const Gift gift : shelf.gifts) {
            const Control& control = panel.controls[index];
            canvas.text(Font::small, control.box.low - Vec2{0, 16}, control.label, palette::gold);
            draw_badge(page, control.box, gift);
            if (index++ != panel.focus) continue;
            canvas.outline(control.box.grown(2), palette::parchment, 2, 5);
            draw_card(page, held_card(page.content, page.self().build, gift), Box::about({360, 4}, {290, card_height}),
                      true);
        }
    }
    draw_button(canvas, panel.controls.back(), index == panel.focus);
}

} // namespace totality
