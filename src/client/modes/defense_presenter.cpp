/// Presents defense mode: its waves and its objective.
#include "client/modes/mode_presenter.h"
#include "client/render/draw_vfx.h"
#include "client/ui/objective_hud.h"
#include "client/ui/offscreen_indicators.h"

#include "content/text/nouns.h"
#include "core/utf8.h"
#include <fmt/format.h>

namespace totality {
namespace {

/// Returns a line for each kind of enemy in a wave, with its count, and the total for those drawn from a table.
std::vector<std::string> wave_summary(const WaveDef& wave, const Catalog<EnemyDef>& enemies, const Translator& tr) {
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
    // TRANSLATORS: How many enemies a wave has.
    if (wave.batches.total > 0) lines.push_back(tr.plural("{count} in all", "{count} in all", wave.batches.total));
    return lines;
}

/// The objective's light pillar is drawn over the crowd, and turns red while an enemy carries it.
void add_defense_objective(const Frame& frame, const DefenseView& defense, const Content& content,
                           ModelRenderer& models, ShapeLayers& layers) {
    const bool carried =
        defense.objective_state == ObjectiveState::stolen || defense.objective_state == ObjectiveState::carried;
    const Vec3 at = with_height(frame.interpolate(defense.objective_position, defense.objective_step),
                                (carried ? 2.4F : 0.5F) + 0.1F * sine(4 * frame.time()));
    const Id<ModelDef> model = content.rules().interactable_models.objective;
    const Color color = defense.objective_state == ObjectiveState::stolen ? palette::health : palette::objective;
    models.add(model, {.position = at,
                       .clock = frame.time() * models.mesh(model).tempo,
                       .facing = unit_vector(frame.time()),
                       .width = 1.5F,
                       .height = 1.5F});
    layers.ground.ground_spot(at.xy(), 4.5F, additive(palette::objective, 0.3F + 0.03F * sine(13 * frame.time())),
                              soft_edge);
    layers.top.spot(at + Vec3{0, 0, 0.4F}, 1.1F, additive(palette::objective, 0.4F), soft_edge, frame.projection);
    if (defense.objective_state != ObjectiveState::home)
        layers.top.ribbon(at, at + Vec3{0, 0, 9}, 0.55F, additive(color, 0.7F), {}, soft_edge, frame.projection);
    const PremultipliedColor ring = premultiplied(palette::magic, 0.6F + 0.3F * sine(6 * frame.clock));
    if (defense.objective_state == ObjectiveState::carried)
        layers.top.band(disc(defense.base, 2), 1.85F, 2, ring, ring);
}

class DefensePresenter final : public ModePresenter {
public:
    ModeDescription describe(const StageDef& stage, const Content& content) const override {
        return {to_upper_utf8(content.rules().words.defense),
                tr_nouns("Keep <objective> from thieves, and brew <potions> between waves. Levels: {levels}.", content,
                         {{"levels", def_of(stage).levels.size()}})};
    }

    std::string progress_text(const View& view, const StageDef& stage, const Translator& tr) const override {
        const DefenseView& defense = status_of(view);
        const DefenseLevel& level = def_of(stage).levels[defense.level];
        const Arguments arguments{
            {"place", level.name}, {"wave", std::min(defense.round + 1, level.rounds())}, {"waves", level.rounds()}};
        return level.name.empty() ? tr("Wave {wave} of {waves}", arguments)
                                  : tr("{place}, wave {wave} of {waves}", arguments);
    }

    std::optional<std::string> defeat_heading(const View& view, const Content& content) const override {
        if (status_of(view).objective_state != ObjectiveState::lost) return std::nullopt;
        return tr_nouns("<Objective> is lost", content);
    }

    std::optional<Banner> banner_for(WorldEventKind kind, const View& view) const override {
        const DefenseView& defense = status_of(view);
        if (kind == WorldEventKind::level_started)
            return Banner{{4}, [level = defense.level](const Content& content, const StageDef& stage) {
                              return BannerText{
                                  def_of(stage).levels[level].name,
                                  tr_nouns("Keep <objective>. Brew what the thieves drop at <cauldron>", content)};
                          }};
        if (kind == WorldEventKind::wave_started && defense.intermission_left == Tick{})
            return Banner{{2.5F}, [defense](const Content& /*content*/, const StageDef& stage) {
                              return BannerText{def_of(stage).levels[defense.level].wave_in(defense.round).name};
                          }};
        return std::nullopt;
    }

    void draw_hud(const UiContext& ui, ObjectiveText& text) const override {
        const DefenseDef& def = def_of(ui.stage);
        const DefenseView& defense = status_of(ui.view());
        const DefenseLevel& level = def.levels[defense.level];
        const auto wait = static_cast<int>(std::ceil(defense.intermission_left.seconds()));
        if (defense.round == level.rounds()) {
            text.centre_line(Font::body, defense.level + 1 < std::ssize(def.levels)
                                             ? ui.tr("On to {place} in {seconds}",
                                                     {{"place", def.levels[defense.level + 1].name}, {"seconds", wait}})
                                             : "");
        } else {
            const WaveDef& wave = level.wave_in(defense.round);
            text.side_line(Font::body,
                           defense.round == level.boss_after ? ui.content.enemies[level.boss].name : wave.name);
            text.side_line(Font::number,
                           wait > 0 ? ui.tr("Begins in {seconds} s", {{"seconds", wait}})
                                    : enemies_left_text(defense.enemies_left, ui.tr),
                           ui.theme().highlight);
            if (wait > 0)
                for (const std::string& line : wave_summary(wave, ui.content.enemies, ui.tr))
                    text.side_line(Font::small, line);
        }

        const InteractableModels& interactable_models = ui.content.rules().interactable_models;
        if (defense.objective_state == ObjectiveState::stolen)
            text.centre_line(Font::body, tr_nouns("<Objective> is stolen! Stop the thief", ui.content),
                             ui.theme().warning);
        if (defense.objective_state == ObjectiveState::dropped)
            text.centre_line(Font::body, tr_nouns("<Objective> lies fallen. Fetch it", ui.content),
                             ui.theme().highlight);
        if (defense.objective_state == ObjectiveState::carried)
            text.centre_line(Font::body, tr_nouns("Bring <objective> home. A blow will make you drop it", ui.content),
                             ui.theme().highlight);
        draw_target_indicator(
            ui, defense.objective_state == ObjectiveState::carried ? defense.base : defense.objective_position,
            interactable_models.objective);
        for (const Interactable& interactable : ui.view().mode.interactables)
            if (interactable.kind == InteractableKind::lane_marker && interactable.lit && wait > 0)
                draw_target_indicator(ui, interactable.position, interactable_models.waypost);
    }

    std::optional<MinimapIcon> minimap_icon(const View& view, const Content& content) const override {
        return MinimapIcon{status_of(view).objective_position, content.rules().interactable_models.objective};
    }

    void draw_world(const Frame& frame, const Content& content, ModelRenderer& models,
                    ShapeLayers& layers) const override {
        add_defense_objective(frame, status_of(frame.view), content, models, layers);
    }

    float music_intensity(const View& view) const override {
        const DefenseView& defense = status_of(view);
        if (defense.intermission_left > Tick{}) return 0;
        return defense.objective_state != ObjectiveState::home ? 1 : 0.45F + 0.4F * view.eclipse;
    }

    Value::Table trace(const View& view) const override {
        const DefenseView& defense = status_of(view);
        return {{"floor", {std::int64_t{defense.level + 1}}},
                {"waves", {std::int64_t{defense.round}}},
                {"foes", {std::int64_t{defense.enemies_left}}},
                {"ember", {std::string{name_of(defense.objective_state)}}}};
    }

private:
    static const DefenseDef& def_of(const StageDef& stage) { return std::get<DefenseDef>(stage.mode); }
    static const DefenseView& status_of(const View& view) { return std::get<DefenseView>(view.mode.status); }
};

} // namespace

const ModePresenter& presenter_of_mode(const DefenseDef& /*def*/) {
    static const DefensePresenter presenter;
    return presenter;
}

} // namespace totality
