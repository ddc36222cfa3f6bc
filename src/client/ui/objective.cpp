#include "client/ui/objective.h"

#include "client/palette.h"
#include "client/ui/pointers.h"
#include "content/build.h"
#include "content/phrases.h"
#include "content/pipeline.h"

#include <fmt/format.h>

namespace totality {
namespace {

/// Returns a line for each kind of enemy in a wave, with its count, and the total for those drawn from a table.
std::vector<std::string> muster_of(const WaveDef& wave, const Catalog<EnemyDef>& enemies) {
    std::vector<std::pair<Id<EnemyDef>, int>> kinds;
    const auto add = [&](Id<EnemyDef> kind, int count) {
        auto known = std::ranges::find(kinds, kind, &std::pair<Id<EnemyDef>, int>::first);
        (known == kinds.end() ? kinds.emplace_back(kind, 0) : *known).second += count;
    };
    for (const WaveEntry& entry : wave.entries) add(entry.enemy, entry.count);
    for (const SpawnEntry& entry : wave.batches.enemies) add(entry.enemy, 0);
    std::vector<std::string> lines;
    lines.reserve(kinds.size() + 1);
    for (const auto& [kind, count] : kinds)
        lines.push_back(enemies[kind].name + (count > 0 ? fmt::format(" ×{}", count) : ""));
    if (wave.batches.total > 0) lines.push_back(fmt::format("{} in all", wave.batches.total));
    return lines;
}

/// There is one overload for each game mode.
struct Progress {
    const StageDef& stage;

    std::string operator()(const EclipseView& eclipse) const {
        return eclipse.lap > 0 ? fmt::format("Endless lap {}", eclipse.lap) : "";
    }

    std::string operator()(const DescentView& descent) const {
        return fmt::format("Floor {} of {}", descent.floor + 1,
                           std::get<stage_kind::Descent>(stage.goal).floors.size());
    }

    std::string operator()(const VigilView& vigil) const {
        const std::vector<VigilLevel>& levels = std::get<stage_kind::Vigil>(stage.goal).levels;
        const VigilLevel& level = levels[vigil.level];
        return fmt::format("{}{}ave {} of {}", level.name, level.name.empty() ? "W" : ", w",
                           std::min(vigil.round + 1, level.rounds()), level.rounds());
    }
};

struct Objective {
    const Page& page;
    float y;
    float noted = page.canvas.whole().low.y + 120;

    /// Persistent text goes down the right side, where it hides nothing.
    void note(Font font, const std::string& words, Color color = palette::parchment) {
        if (words.empty()) return;
        const float right = page.canvas.whole().high.x;
        page.canvas.blend_across({{right - 260, noted}, {right, noted + 24}}, {palette::ink, 0}, {palette::ink, 0.8F});
        page.canvas.shadowed_text(font, {right - 20, noted + 12}, words, color, Align::right);
        noted += 24;
    }

    void say(Font font, const std::string& words, Color color = palette::parchment) {
        if (words.empty()) return;
        draw_label(page.canvas, font, {0, y + 13}, 24, words, color);
        y += 27;
    }

    void operator()(const EclipseView& /*eclipse*/) const {}

    void operator()(const DescentView& descent) {
        const auto& def = std::get<stage_kind::Descent>(page.stage.goal);
        const RoomView& room = page.view().scene.rooms[descent.room];
        const RoomDef& plan = page.content.rooms[room.kind];
        note(Font::prose, descent.in_corridor ? def.floors[descent.floor].name : plan.name);
        if (descent.foes > 0 && plan.type != RoomType::boss)
            note(Font::figure, fmt::format("{} left", descent.foes), palette::magic);
        if (!descent.in_corridor && (!room.done || plan.type != RoomType::puzzle))
            say(Font::figure, plan.hint, palette::magic);
        if (descent.clock > Tick{})
            say(Font::large_figure, fmt::format("{:.1f}", descent.clock.seconds()), palette::warning);
        for (const Fixture& fixture : page.view().scene.fixtures) {
            if (fixture.role != Role::stairs) continue;
            say(Font::figure, "Stand on the stairs to go down", palette::magic);
            point_to_find(page, fixture.position, page.content.rules().furniture.stairs);
        }
    }

    void operator()(const VigilView& vigil) {
        const auto& def = std::get<stage_kind::Vigil>(page.stage.goal);
        const VigilLevel& level = def.levels[vigil.level];
        const float wait = std::ceil(vigil.quiet_for.seconds());
        if (vigil.round == level.rounds()) {
            say(Font::prose, vigil.level + 1 < std::ssize(def.levels)
                                 ? fmt::format("On to {} in {:.0f}", def.levels[vigil.level + 1].name, wait)
                                 : "");
        } else {
            const WaveDef& wave = level.wave_in(vigil.round);
            note(Font::prose, vigil.round == level.boss_after ? page.content.enemies[level.boss].name : wave.name);
            note(Font::figure, wait > 0 ? fmt::format("Begins in {:.0f} s", wait) : fmt::format("{} left", vigil.foes),
                 palette::magic);
            if (wait > 0)
                for (const std::string& line : muster_of(wave, page.content.enemies)) note(Font::small, line);
        }

        const Furniture& furniture = page.content.rules().furniture;
        if (vigil.ember_is == EmberIs::stolen)
            say(Font::prose, "The Ember is stolen! Slay the thief", palette::warning);
        if (vigil.ember_is == EmberIs::dropped) say(Font::prose, "The Ember lies fallen. Fetch it", palette::magic);
        if (vigil.ember_is == EmberIs::borne)
            say(Font::prose, "Bring the Ember home. A blow will make you drop it", palette::magic);
        point_to_find(page, vigil.ember_is == EmberIs::borne ? vigil.hearth : vigil.ember, furniture.ember);
        for (const Fixture& fixture : page.view().scene.fixtures)
            if (fixture.role == Role::waypost && fixture.lit && wait > 0)
                point_to_find(page, fixture.position, furniture.waypost);
    }
};

void draw_recipe(const Page& page, const PotionDef& potion, Vec2 at) {
    constexpr float size = 32;
    const float reach = size / 2 * static_cast<float>(potion.ingredients.size());
    page.canvas.fill(Box::about(at, {2 * reach + 6, size}), {mix(palette::ink, palette::faded, 0.3F), 0.85F}, size / 2);
    at.x += size / 2 - reach;
    for (const Id<PickupDef> ingredient : potion.ingredients) {
        page.canvas.icon(page.icons.of(page.content.pickups[ingredient].model), Box::about(at, {size, size}));
        at.x += size;
    }
}

std::string needs_of(const PotionDef& potion, const Catalog<PickupDef>& pickups) {
    std::string words;
    for (const Id<PickupDef> ingredient : potion.ingredients)
        words += (words.empty() ? "Needs " : " + ") + pickups[ingredient].name;
    return words + ", and room on your belt";
}

} // namespace

std::string progress_text(const Page& page) {
    return std::visit(Progress{page.stage}, page.view().scene.goal);
}

void draw_objective(const Page& page, float top) {
    Objective objective{page, top};
    objective.note(Font::figure, progress_text(page));
    std::visit(objective, page.view().scene.goal);
}

void draw_fixture_labels(const Page& page) {
    constexpr float priced_within = 9;
    constexpr float named_within = 2;
    const std::vector<Fixture>& fixtures = page.view().scene.fixtures;
    const auto nearest = std::ranges::min_element(fixtures, {}, [&](const Fixture& fixture) {
        return std::pair{!fixture.offer, distance(fixture.position, page.self().position)};
    });
    for (const Fixture& fixture : fixtures) {
        const float apart = distance(fixture.position, page.self().position);
        const auto at = locate(page, lift(fixture.position, 0));
        if (!fixture.offer || !at || apart > (fixture.role == Role::ware ? priced_within : priced_within - 3)) continue;

        const Label label = label_of(page.content, fixture.offer);
        std::string line{label.description};
        std::string refusal = page.view().coins < fixture.price ? "You cannot afford it" : "You have no need of it";
        if (fixture.role == Role::ware) {
            const PickupDef& ware = page.content.pickups[fixture.offer.as<PickupDef>()];
            draw_label(page.canvas, Font::figure, *at + Vec2{0, 36}, 22, fmt::format("{} coins", fixture.price),
                       fixture.usable ? palette::magic : palette::warning);
            const Stats stats = player_stats({page.content, page.self().build});
            line = sentence(effects_text(ware.effects, effect_damage(ware.damage, {}, stats), 1, page.content, stats));
        } else {
            const PotionDef& potion = *std::ranges::find(std::get<stage_kind::Vigil>(page.stage.goal).potions,
                                                         fixture.offer.as<WeaponDef>(), &PotionDef::weapon);
            draw_recipe(page, potion, *at + Vec2{0, 34});
            refusal = needs_of(potion, page.content.pickups);
        }
        if (apart > named_within || &fixture != &*nearest) continue;
        draw_label(page.canvas, Font::prose, *at - Vec2{0, 138}, 26, label.name);
        draw_label(page.canvas, Font::small, *at - Vec2{0, 114}, 20, line);
        draw_label(page.canvas, Font::small, *at - Vec2{0, 93}, 20,
                   fixture.usable ? "Stand still here to take it" : refusal,
                   fixture.usable ? palette::magic : palette::warning);
    }
}

void draw_belt(const Page& page, Vec2 corner) {
    constexpr std::size_t most_shown = 8;
    Canvas& canvas = page.canvas;
    const PlayerView& self = page.self();
    Vec2 at = corner;
    for (const Id<WeaponDef> potion : std::span{self.belt}.first(std::min(self.belt.size(), most_shown))) {
        const float size = at == corner ? 48 : 34;
        const Box box{at - Vec2{0, size}, at + Vec2{size, 0}};
        canvas.fill(box, {palette::ink, 0.8F}, 4);
        canvas.outline(box, {palette::gold, at == corner ? 1 : 0.35F}, 1, 4);
        canvas.icon(page.icons.of(label_of(page.content, potion).icon), box.grown(-2));
        at.x += size + 3;
    }
    if (!self.belt.empty())
        canvas.shadowed_text(Font::figure, at + Vec2{6, -16}, page.prompts(Deed::potion) + " to throw",
                             palette::parchment);

    at = corner - Vec2{0, self.belt.empty() ? 0.0F : 54.0F};
    for (const auto& [ingredient, count] : self.satchel.held) {
        canvas.fill({at - Vec2{0, 28}, at + Vec2{50, 0}}, {palette::ink, 0.7F}, 4);
        canvas.icon(page.icons.of(label_of(page.content, ingredient).icon), Box::about(at + Vec2{15, -14}, {26, 26}));
        canvas.text(Font::figure, at + Vec2{32, -14}, std::to_string(count), palette::parchment);
        at.x += 54;
    }
}

} // namespace totality
