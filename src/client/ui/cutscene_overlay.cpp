#include "client/ui/cutscene_overlay.h"

#include "client/ui/loadout.h"
#include "content/rules/build.h"

#include <fmt/format.h>

namespace totality {
namespace {

constexpr float letterbox_depth = 60;

/// A heading with a line under it, at the foot of the picture. Returns the y of its top.
float draw_caption(const UiContext& ui, std::string_view heading, std::string_view line, float above, Color color) {
    Canvas& canvas = ui.canvas;
    const float width = std::min(canvas.bounds().size().x - 24, 900.0F);
    // A phone on its side has no room for it above the letterbox.
    const float bottom =
        canvas.bounds().high.y - ui.footer - (canvas.shape().form == Form::landscape ? 0 : letterbox_depth + 14);
    const float y = bottom - above - (line.empty() ? 40.0F : 68.0F);
    draw_text_band(canvas, {{-width / 2, y - 38}, {width / 2, bottom}});
    canvas.fitted_text(Font::banner, {0, y}, width, heading, color, Align::centre);
    canvas.fitted_text(Font::rule, {0, y + 44}, width, line, ui.theme().highlight, Align::centre);
    return bottom - above;
}

void draw_build_card(const UiContext& ui, float age) {
    const View& view = ui.view();
    const std::string line = fmt::format("{}  •  {}  •  {}", ui.content.characters[ui.self().character].name,
                                         clock_text(view.now), tally_text(view.kills, ui.words().kills, ui.tr));
    const float top =
        draw_caption(ui, ui.stage.victory.empty() ? ui.words().victory : ui.stage.victory, line, 66, ui.theme().text);
    draw_build_row(ui, {0, top + 28}, ui.canvas.bounds().size().x - 30, age);
}

void draw_killer_card(const UiContext& ui) {
    const PlayerView& self = ui.self();
    const std::string_view killer = killer_name(self, ui.content);
    if (self.health > 0 || killer.empty()) {
        draw_caption(ui, ui.words().defeat, "", 0, ui.theme().text);
        return;
    }
    // TRANSLATORS: As in "Defeated by Wolf". Both parts are translated with the game's content.
    const std::string heading =
        ui.tr("{defeated_by} {killer}", {{"defeated_by", ui.words().killed_by}, {"killer", killer}});
    draw_caption(ui, heading, self.last_attacker ? ui.content.enemies[self.last_attacker].description : "", 0,
                 ui.theme().text);
}

} // namespace

std::string_view killer_name(const PlayerView& player, const Content& content) {
    return player.last_attacker ? std::string_view{content.enemies[player.last_attacker].name}
                                : label_of(content, player.last_cause).name;
}

void draw_cutscene_overlay(const UiContext& ui) {
    Canvas& canvas = ui.canvas;
    const Staging& staging = ui.frame.staging;
    const auto [low, high] = canvas.bounds();
    const float depth = letterbox_depth * (ui.frame.reduce_motion ? 1 : smoothstep(0, 1, staging.presence));
    const Tint bar{rgb(0x000000), ui.frame.reduce_motion ? staging.presence : 1};
    canvas.fill({low, {high.x, low.y + depth}}, bar);
    canvas.fill({{low.x, high.y - depth}, high}, bar);
    if (staging.cutscene == nullptr) return;
    for (const CutsceneCue& cue : staging.cutscene->cues) {
        const float age = staging.time - cue.at;
        const float shown = saturate(age / 0.35F) * saturate((cue.lasts - age) / 0.35F);
        if (shown <= 0) continue;
        canvas.set_opacity(shown);
        if (cue.card == CutsceneCard::build)
            draw_build_card(ui, age);
        else if (cue.card == CutsceneCard::killer)
            draw_killer_card(ui);
        else if (cue.card == CutsceneCard::boss && staging.enemy)
            draw_caption(ui, ui.content.enemies[staging.enemy].name, ui.content.enemies[staging.enemy].description, 0,
                         ui.theme().text);
        else
            canvas.fitted_text(Font::banner, {0, high.y - ui.footer - letterbox_depth / 2 - 2}, 0.6F * (high.x - low.x),
                               ui.tr.lookup(CutsceneDef::kind, cue.text), ui.theme().text, Align::centre);
    }
    canvas.set_opacity(1);
}

void draw_skip_prompt(const UiContext& ui) {
    const Staging& staging = ui.frame.staging;
    if (staging.cutscene == nullptr || staging.time < 1) return;
    const bool has_asked = !staging.is_ending && ui.view().cutscene.skips[ui.player.index];
    ui.canvas.text(Font::small, ui.canvas.bounds().high - Vec2{22, letterbox_depth / 2},
                   has_asked ? ui.tr("It ends when everyone skips")
                   : ui.prompts.device == Device::touch
                       ? ui.tr("Tap to skip")
                       : ui.tr("{key} to skip", {{"key", ui.prompts(InputAction::ability)}}),
                   ui.theme().faded, Align::right);
}

} // namespace totality
