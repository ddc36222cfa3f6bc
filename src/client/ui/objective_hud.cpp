#include "client/ui/objective_hud.h"

#include "client/palette.h"
#include "client/ui/offscreen_indicators.h"
#include "content/rules/build.h"
#include "content/rules/stat_pipeline.h"
#include "content/text/effect_text.h"

#include <fmt/format.h>

namespace totality {
namespace {

/// Returns a line for each kind of enemy in a wave, with its count, and the total for those drawn from a table.
std::vector<std::string> wave_summary(const WaveDef& wave, const Catalog<EnemyDef>& enemies) {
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
struct ModeProgressText {
    const StageDef& stage;

    std::string operator()(const SurvivalView& survival) const {
        return survival.lap > 0 ? fmt::format("Endless lap {}", survival.lap) : "";
    }

    std::string operator()(const DungeonView& dungeon) const {
        return fmt::format("Floor {} of {}", dungeon.floor + 1,
                           std::get<stage_kind::Dungeon>(stage.mode).floors.size());
    }

    std::string operator()(const DefenseView& defense) const {
        const std::vector<DefenseLevel>& levels = std::get<stage_kind::Defense>(stage.mode).levels;
        const DefenseLevel& level = levels[defense.level];
        return fmt::format("{}{}ave {} of {}", level.name, level.name.empty() ? "W" : ", w",
                           std::min(defense.round + 1, level.rounds()), level.rounds());
    }
};

struct ObjectiveHud {
    const UiContext& ui;
    float y;
    float side_y = ui.canvas.bounds().low.y + 120;

    /// Persistent text goes down the right side, where it hides nothing.
    void side_line(Font font, const std::string& text, Color color = palette::parchment) {
        if (text.empty()) return;
        const float right = ui.canvas.bounds().high.x;
        ui.canvas.horizontal_gradient({{right - 260, side_y}, {right, side_y + 24}}, {palette::ink, 0},
                                      {palette::ink, 0.8F});
        ui.canvas.shadowed_text(font, {right - 20, side_y + 12}, text, color, Align::right);
        side_y += 24;
    }

    void centre_line(Font font, const std::string& text, Color color = palette::parchment) {
        if (text.empty()) return;
        draw_label(ui.canvas, font, {0, y + 13}, 24, text, color);
        y += 27;
    }

    void operator()(const SurvivalView& /*eclipse*/) const {}

    void operator()(const DungeonView& dungeon) {
        const auto& def = std::get<stage_kind::Dungeon>(ui.stage.mode);
        const RoomView& room = ui.view().mode.rooms[dungeon.room];
        const RoomDef& plan = ui.content.rooms[room.kind];
        side_line(Font::body, dungeon.in_corridor ? def.floors[dungeon.floor].name : plan.name);
        if (dungeon.enemies_left > 0 && plan.type != RoomType::boss)
            side_line(Font::number, fmt::format("{} left", dungeon.enemies_left), palette::magic);
        if (!dungeon.in_corridor && (!room.cleared || plan.type != RoomType::puzzle))
            centre_line(Font::number, plan.hint, palette::magic);
        if (dungeon.timer_left > Tick{})
            centre_line(Font::large_number, fmt::format("{:.1f}", dungeon.timer_left.seconds()), palette::warning);
        for (const Interactable& interactable : ui.view().mode.interactables) {
            if (interactable.kind != InteractableKind::stairs) continue;
            centre_line(Font::number, "Stand on the stairs to go down", palette::magic);
            draw_target_indicator(ui, interactable.position, ui.content.rules().interactable_models.stairs);
        }
    }

    void operator()(const DefenseView& defense) {
        const auto& def = std::get<stage_kind::Defense>(ui.stage.mode);
        const DefenseLevel& level = def.levels[defense.level];
        const float wait = std::ceil(defense.intermission_left.seconds());
        if (defense.round == level.rounds()) {
            centre_line(Font::body, defense.level + 1 < std::ssize(def.levels)
                                        ? fmt::format("On to {} in {:.0f}", def.levels[defense.level + 1].name, wait)
                                        : "");
        } else {
            const WaveDef& wave = level.wave_in(defense.round);
            side_line(Font::body, defense.round == level.boss_after ? ui.content.enemies[level.boss].name : wave.name);
            side_line(Font::number,
                      wait > 0 ? fmt::format("Begins in {:.0f} s", wait) : fmt::format("{} left", defense.enemies_left),
                      palette::magic);
            if (wait > 0)
                for (const std::string& line : wave_summary(wave, ui.content.enemies)) side_line(Font::small, line);
        }

        const InteractableModels& interactable_models = ui.content.rules().interactable_models;
        if (defense.objective_state == ObjectiveState::stolen)
            centre_line(Font::body, "The Ember is stolen! Slay the thief", palette::warning);
        if (defense.objective_state == ObjectiveState::dropped)
            centre_line(Font::body, "The Ember lies fallen. Fetch it", palette::magic);
        if (defense.objective_state == ObjectiveState::carried)
            centre_line(Font::body, "Bring the Ember home. A blow will make you drop it", palette::magic);
        draw_target_indicator(
            ui, defense.objective_state == ObjectiveState::carried ? defense.base : defense.objective_position,
            interactable_models.objective);
        for (const Interactable& interactable : ui.view().mode.interactables)
            if (interactable.kind == InteractableKind::lane_marker && interactable.lit && wait > 0)
                draw_target_indicator(ui, interactable.position, interactable_models.waypost);
    }
};

void draw_recipe(const UiContext& ui, const PotionDef& potion, Vec2 at) {
    constexpr float size = 32;
    const float reach = size / 2 * static_cast<float>(potion.ingredients.size());
    ui.canvas.fill(Box::centred_at(at, {2 * reach + 6, size}), {mix(palette::ink, palette::faded, 0.3F), 0.85F},
                   size / 2);
    at.x += size / 2 - reach;
    for (const Id<PickupDef> ingredient : potion.ingredients) {
        ui.canvas.icon(ui.icons.of(ui.content.pickups[ingredient].model), Box::centred_at(at, {size, size}));
        at.x += size;
    }
}

std::string ingredients_text(const PotionDef& potion, const Catalog<PickupDef>& pickups) {
    std::string text;
    for (const Id<PickupDef> ingredient : potion.ingredients)
        text += (text.empty() ? "Needs " : " + ") + pickups[ingredient].name;
    return text + ", and room on your belt";
}

} // namespace

std::string progress_text(const UiContext& ui) {
    return std::visit(ModeProgressText{ui.stage}, ui.view().mode.status);
}

void draw_objective(const UiContext& ui, float top) {
    ObjectiveHud hud{ui, top};
    hud.side_line(Font::number, progress_text(ui));
    std::visit(hud, ui.view().mode.status);
}

void draw_interactable_labels(const UiContext& ui) {
    constexpr float price_range = 9;
    constexpr float name_range = 2;
    const std::vector<Interactable>& interactables = ui.view().mode.interactables;
    const auto nearest = std::ranges::min_element(interactables, {}, [&](const Interactable& interactable) {
        return std::pair{!interactable.offer, distance(interactable.position, ui.self().position)};
    });
    for (const Interactable& interactable : interactables) {
        const float dist = distance(interactable.position, ui.self().position);
        const auto at = world_to_canvas(ui, with_height(interactable.position, 0));
        if (!interactable.offer || !at ||
            dist > (interactable.kind == InteractableKind::shop_item ? price_range : price_range - 3))
            continue;

        const GrantableLabel label = label_of(ui.content, interactable.offer);
        std::string line{label.description};
        std::string refusal = ui.view().coins < interactable.price ? "You cannot afford it" : "You have no need of it";
        if (interactable.kind == InteractableKind::shop_item) {
            const PickupDef& item = ui.content.pickups[interactable.offer.as<PickupDef>()];
            draw_label(ui.canvas, Font::number, *at + Vec2{0, 36}, 22, fmt::format("{} coins", interactable.price),
                       interactable.usable ? palette::magic : palette::warning);
            const Stats stats = player_stats({ui.content, ui.self().build});
            line = sentence(effects_text(item.effects, effect_damage(item.damage, {}, stats), 1, ui.content, stats));
        } else {
            const PotionDef& potion = *std::ranges::find(std::get<stage_kind::Defense>(ui.stage.mode).potions,
                                                         interactable.offer.as<WeaponDef>(), &PotionDef::weapon);
            draw_recipe(ui, potion, *at + Vec2{0, 34});
            refusal = ingredients_text(potion, ui.content.pickups);
        }
        if (dist > name_range || &interactable != &*nearest) continue;
        draw_label(ui.canvas, Font::body, *at - Vec2{0, 138}, 26, label.name);
        draw_label(ui.canvas, Font::small, *at - Vec2{0, 114}, 20, line);
        draw_label(ui.canvas, Font::small, *at - Vec2{0, 93}, 20,
                   interactable.usable ? "Stand still here to take it" : refusal,
                   interactable.usable ? palette::magic : palette::warning);
    }
}

void draw_belt(const UiContext& ui, Vec2 corner) {
    constexpr std::size_t max_shown = 8;
    Canvas& canvas = ui.canvas;
    const PlayerView& self = ui.self();
    Vec2 at = corner;
    for (const Id<WeaponDef> potion : std::span{self.potions}.first(std::min(self.potions.size(), max_shown))) {
        const float size = at == corner ? 48 : 34;
        const Box box{at - Vec2{0, size}, at + Vec2{size, 0}};
        canvas.fill(box, {palette::ink, 0.8F}, 4);
        canvas.outline(box, {palette::gold, at == corner ? 1 : 0.35F}, 1, 4);
        canvas.icon(ui.icons.of(label_of(ui.content, potion).icon), box.grown(-2));
        at.x += size + 3;
    }
    if (!self.potions.empty())
        canvas.shadowed_text(Font::number, at + Vec2{6, -16}, ui.prompts(InputAction::potion) + " to throw",
                             palette::parchment);

    at = corner - Vec2{0, self.potions.empty() ? 0.0F : 54.0F};
    for (const auto& [ingredient, count] : self.ingredients.held) {
        canvas.fill({at - Vec2{0, 28}, at + Vec2{50, 0}}, {palette::ink, 0.7F}, 4);
        canvas.icon(ui.icons.of(label_of(ui.content, ingredient).icon), Box::centred_at(at + Vec2{15, -14}, {26, 26}));
        canvas.text(Font::number, at + Vec2{32, -14}, std::to_string(count), palette::parchment);
        at.x += 54;
    }
}

} // namespace totality
