#include "client/ui/objective_hud.h"

#include "client/known_facts.h"
#include "client/modes/mode_presenter.h"
#include "client/ui/offscreen_indicators.h"
#include "content/modes/mode_content.h"
#include "content/rules/build.h"
#include "content/rules/inventory.h"
#include "content/rules/stat_pipeline.h"
#include "content/text/effect_text.h"
#include "content/text/formula_text.h"

namespace totality {
namespace {

void draw_recipe(const UiContext& ui, const PotionDef& potion, Vec2 at) {
    constexpr float size = 32;
    const float reach = size / 2 * static_cast<float>(potion.ingredients.size());
    ui.canvas.fill(Box::centred_at(at, {2 * reach + 6, size}),
                   {mix(ui.theme().background, ui.theme().faded, 0.3F), 0.85F}, size / 2);
    at.x += size / 2 - reach;
    for (const Id<PickupDef> ingredient : potion.ingredients) {
        ui.canvas.icon(ui.icons.of(ui.content.pickups[ingredient].model), Box::centred_at(at, {size, size}));
        at.x += size;
    }
}

std::string ingredients_text(const PotionDef& potion, const Content& content) {
    std::string names;
    for (const Id<PickupDef> ingredient : potion.ingredients)
        names += (names.empty() ? "" : " + ") + content.pickups[ingredient].name;
    return content.tr("Needs {ingredients}, and room on your belt", {{"ingredients", names}});
}

/// The name of the current phase of the stage's flow, and the time that it has left.
std::string phase_text(const UiContext& ui) {
    const int phase = ui.self().facts.run.phase;
    if (phase < 0 || phase >= std::ssize(ui.stage.flow) || ui.stage.flow[phase].name.empty()) return "";
    const std::string name = filled_template(ui.stage.flow[phase].name, ShownPlayer{ui.self(), ui.content}.scope);
    const Tick left = ui.view().phase_ends_at - ui.view().now;
    return left > Tick{} ? name + "   " + clock_text(left + Tick{ticks_per_second - 1}) : name;
}

} // namespace

void ObjectiveText::side_line(Font font, const std::string& text, std::optional<Color> color) {
    if (text.empty()) return;
    const float right = canvas_.bounds().high.x;
    const float width = std::max(canvas_.width_of(font, text) + 40, 260.0F);
    canvas_.horizontal_gradient({{right - width, side_y_}, {right, side_y_ + 24}}, {canvas_.theme().background, 0},
                                {canvas_.theme().background, 0.8F});
    canvas_.shadowed_text(font, {right - 20, side_y_ + 12}, text, color.value_or(canvas_.theme().text), Align::right);
    side_y_ += 24;
}

void ObjectiveText::centre_line(Font font, const std::string& text, std::optional<Color> color) {
    if (text.empty()) return;
    draw_label(canvas_, font, {0, centre_y_ + 13}, 24, text, color);
    centre_y_ += 27;
}

std::string enemies_left_text(int count, const Translator& tr) {
    // TRANSLATORS: How many enemies remain in a room or a wave.
    return tr.plural("{count} left", "{count} left", count);
}

std::string progress_text(const UiContext& ui) {
    return mode_presenter(ui.stage).progress_text(ui.view(), ui.stage, ui.tr);
}

void draw_objective(const UiContext& ui, float top) {
    ObjectiveText text{ui.canvas, top};
    text.side_line(Font::number, progress_text(ui));
    text.centre_line(Font::number, phase_text(ui), ui.theme().accent);
    mode_presenter(ui.stage).draw_hud(ui, text);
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
        std::string refusal =
            ui.view().coins < interactable.price ? ui.tr("You cannot afford it") : ui.tr("You have no need of it");
        if (interactable.kind == InteractableKind::shop_item) {
            const PickupDef& item = ui.content.pickups[interactable.offer.as<PickupDef>()];
            draw_label(ui.canvas, Font::number, *at + Vec2{0, 36}, 22, coins_text(interactable.price, ui.content),
                       interactable.usable ? ui.theme().highlight : ui.theme().warning);
            const ShownPlayer self{ui.self(), ui.content};
            line = sentence(ui.tr, effects_text(item.effects, {effect_damage(item.damage, {}, self.stats, self.scope)},
                                                1, {ui.content, self.stats, &self.scope}));
        } else {
            const std::span<const PotionDef> potions = mode_content(ui.stage).potions(ui.stage);
            const PotionDef& potion =
                *std::ranges::find(potions, interactable.offer.as<WeaponDef>(), &PotionDef::weapon);
            draw_recipe(ui, potion, *at + Vec2{0, 34});
            refusal = ingredients_text(potion, ui.content);
        }
        if (dist > name_range || &interactable != &*nearest) continue;
        draw_label(ui.canvas, Font::body, *at - Vec2{0, 138}, 26, label.name);
        draw_label(ui.canvas, Font::small, *at - Vec2{0, 114}, 20, line);
        draw_label(ui.canvas, Font::small, *at - Vec2{0, 93}, 20,
                   interactable.usable ? ui.tr("Stand still here to take it") : refusal,
                   interactable.usable ? ui.theme().highlight : ui.theme().warning);
    }
}

void draw_pickup_prices(const UiContext& ui) {
    constexpr float price_range = 10;
    float nearest = 7; // only the nearest within this many metres is described
    std::pair<const PickupDef*, Vec2> described{};
    for (const PickupView& pickup : ui.view().pickups) {
        const auto at = world_to_canvas(ui, with_height(pickup.position, 0));
        const PickupDef& def = ui.content.pickups[pickup.kind];
        if (!at || (pickup.price == 0 && !pickup.card && def.description.empty())) continue;
        const GrantableLabel card = label_of(ui.content, pickup.card);
        if (pickup.card)
            ui.canvas.icon(ui.icons.of(card.icon),
                           Box::centred_at(*at - Vec2{0, 62 + 3 * sine(3 * ui.frame.clock)}, {52, 52}));
        if (distance(pickup.position, ui.self().position) > price_range) continue;
        const bool is_affordable = can_afford(def.currency, pickup.price, ShownPlayer{ui.self(), ui.content}.scope);
        std::string label = pickup.card ? std::string{card.name} : def.name;
        if (pickup.price != 0)
            label =
                ui.tr("{name}: {price}",
                      {{"name", label},
                       {"price", currency_amount_text(def.currency, static_cast<float>(pickup.price), ui.content)}});
        draw_label(ui.canvas, Font::number, *at + Vec2{0, 30}, 22, label,
                   is_affordable ? ui.theme().highlight : ui.theme().warning);
        if (const float metres = distance(pickup.position, ui.self().position);
            !def.description.empty() && metres < nearest) {
            nearest = metres;
            described = {&def, *at};
        }
    }
    if (described.first == nullptr) return;
    constexpr float width = 340;
    const std::string& text = described.first->description;
    const float height = ui.canvas.height_of(Font::number, width, text);
    const float reach = std::max(ui.canvas.bounds().high.x - width / 2 - 16, 0.0F);
    const Box box = Box::centred_at(
        {std::clamp(described.second.x, -reach, reach), described.second.y + 50 + height / 2}, {width, height});
    ui.canvas.fill(box.grown(6), {ui.theme().background, 0.8F}, 6);
    ui.canvas.paragraph(Font::number, {box.low, box.high + Vec2{0, 4}}, text, ui.theme().text);
}

void draw_belt(const UiContext& ui, Vec2 corner) {
    constexpr std::size_t max_shown = 8;
    Canvas& canvas = ui.canvas;
    const PlayerView& self = ui.self();
    Vec2 at = corner;
    for (const Id<WeaponDef> potion : std::span{self.potions}.first(std::min(self.potions.size(), max_shown))) {
        const float size = at == corner ? 48 : 34;
        const Box box{at - Vec2{0, size}, at + Vec2{size, 0}};
        canvas.fill(box, {canvas.theme().background, 0.8F}, 4);
        canvas.outline(box, {canvas.theme().accent, at == corner ? 1 : 0.35F}, 1, 4);
        canvas.icon(ui.icons.of(label_of(ui.content, potion).icon), box.grown(-2));
        at.x += size + 3;
    }
    if (!self.potions.empty() && ui.prompts.device != Device::touch)
        canvas.shadowed_text(Font::number, at + Vec2{6, -16},
                             ui.tr("{key} to throw", {{"key", ui.prompts(InputAction::potion)}}), canvas.theme().text);

    at = corner - Vec2{0, self.potions.empty() ? 0.0F : 54.0F};
    for (const auto& [ingredient, count] : self.ingredients.held) {
        canvas.fill({at - Vec2{0, 28}, at + Vec2{50, 0}}, {canvas.theme().background, 0.7F}, 4);
        canvas.icon(ui.icons.of(label_of(ui.content, ingredient).icon), Box::centred_at(at + Vec2{15, -14}, {26, 26}));
        canvas.text(Font::number, at + Vec2{32, -14}, std::to_string(count), canvas.theme().text);
        at.x += 54;
    }
}

} // namespace totality
