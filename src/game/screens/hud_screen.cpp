#include "game/screens/hud_screen.h"

#include "client/cutscene_player.h"
#include "game/screens/notice_screen.h"
#include "game/screens/offer_screens.h"
#include "game/screens/online_flow.h"
#include "game/screens/pause_screen.h"
#include "game/screens/results_screen.h"
#include "game/screens/waiting_screen.h"
#include "store/archive.h"

#include "client/ui/cutscene_overlay.h"

namespace totality {
namespace {

/// A press in an ending's first seconds was meant for the fight.
constexpr float ending_skip_delay = 1;

bool asks_to_skip(const Input& input) {
    return input.ability || (input.device == Device::touch && input.held.click);
}

void resume_from(AppServices& app, const Archive& archive, EncodedChunks saved_chunks) {
    const RunRecord record = app.run.resume(archive, std::move(saved_chunks));
    app.online.leave();
    app.setup.restore_choices(record, app.profile().meta_progress, *app.library.content()); // for "Play again"
    app.run.copy_fixed_run_to(app.setup);
    app.screens.reset<HudScreen>();
    if (app.in_control()) app.screens.open<PauseScreen>();
    if (app.setup.flags_differ_from(app.run.config(), *app.run.render_scene().content, app.content()))
        app.toast = {app.tr("This run keeps the options that it began with. The command line's apply to new runs"), 8};
}

void offer_smaller_horde(AppServices& app) {
    const std::optional<int> size = app.run.take_horde_suggestion();
    if (!size || !app.run.has_human_player()) return;
    const auto accept = [&app, limit = *size] {
        app.run.limit_horde(limit);
        app.screens.pop();
    };
    app.screens.open<NoticeScreen>(
        app.tr("This machine cannot keep up"),
        app.tr.plural("With {count} enemy, the game runs slower than it should. It can manage about {limit}. Only the "
                      "furthest would go, so the fight around you stays the same.",
                      "With {count} enemies, the game runs slower than it should. It can manage about {limit}. Only "
                      "the furthest would go, so the fight around you stays the same.",
                      app.run.view().enemies_alive, {{"limit", app.tr.whole_number(*size)}}),
        std::vector<Control>{{app.tr("Keep them all")}, {app.tr("Smaller horde"), accept}});
}

} // namespace

void start_run(AppServices& app) {
    if (app.online.is_active()) return show_lobby(app);
    app.user_data.refresh(); // another window may have bought or refunded upgrades
    app.run.start(app.setup);
    app.screens.reset<HudScreen>();
}

void continue_run(AppServices& app, const RunRecord& record) {
    SavedRun saved;
    if (!app.user_data.writer().run_now([&](Profile& profile) { saved = profile.load_save(record); })) {
        app.user_data.refresh();
        return app.screens.refresh();
    }
    try {
        resume_from(app, Archive{suspended_format, "The suspended run", saved.snapshot}, std::move(saved.chunks));
    } catch (const FileError& error) {
        const auto discard = [&app, record] {
            app.modify_profile([record](Profile& profile) { profile.discard(record); });
            app.screens.pop();
        };
        app.screens.open<NoticeScreen>(app.tr("It cannot be continued"), error.what(),
                                       std::vector<Control>{{app.tr("Leave it")}, {app.tr("Discard it"), discard}});
    }
}

void resume_file(AppServices& app, const std::filesystem::path& file) {
    resume_from(app, Archive{suspended_format, file}, {});
}

bool open_requested_run(AppServices& app) {
    if (!app.setup.file_to_resume().empty())
        resume_file(app, app.setup.file_to_resume());
    else if (app.setup.skips_title())
        start_run(app);
    else
        return false;
    return true;
}

HudScreen::HudScreen(AppServices& app) : Screen(app, {.name = "hud", .is_gameplay = true, .shows_hud = true}) {
    menu_.on_back = [this] { pause_run(app_); };
}

bool HudScreen::auto_pause() {
    pause_run(app_);
    return true;
}

void HudScreen::update(const Input& input, float seconds) {
    CurrentRun& run = app_.run;
    if (input.switch_camera && run.local_players().size() == 1) app_.user_data.toggle_camera();
    if (run.view().cutscene.playing) {
        Input skipping = input;
        skipping.ability = asks_to_skip(input);
        run.advance(skipping, seconds);
    } else {
        run.advance(input, seconds);
    }
    update_hints(input);
    if (!run.choosers().empty())
        open_offers(app_);
    else if (app_.online.time_until_go_on())
        app_.screens.open<WaitingScreen>();
    else if (run.is_running())
        offer_smaller_horde(app_);
    if (run.is_running())
        seconds_since_end_ = 0; // online, another player may have gone on from a victory
    else
        update_ending(input, seconds);
}

void HudScreen::update_hints(const Input& input) {
    const View& view = app_.run.view();
    const PlayerView& self = view.players[player_.index];
    TutorialHints& hints = app_.hints;
    hints = {hints.move && self.step == Vec2{}, hints.fire && self.mana >= self.max_mana && !input.fire,
             hints.ability && !input.ability,   hints.camera && !input.switch_camera,
             hints.gems && view.level == 1,     hints.shrine && view.captures == 0};
    if (hints.all_done() && app_.settings().tutorial_hints && app_.run.has_human_player()) {
        app_.user_data.change_settings([](Settings& settings) { settings.tutorial_hints = false; });
        hints = {};
    }
}

void HudScreen::update_ending(const Input& input, float seconds) {
    const View& view = app_.run.view();
    const bool has_just_ended = seconds_since_end_ == 0;
    if (!view.mode.can_continue)
        app_.run.finalize();
    else if (has_just_ended)
        app_.run.save(); // it is finalized once the player has chosen whether to continue

    const bool won = shows_victory(view);
    if (has_just_ended) app_.cues.push_back({won ? app_.sounds().victory : app_.sounds().defeat});
    seconds_since_end_ += seconds;
    const Id<ModelDef> model = app_.run_content().characters[view.players[player_.index].character].model;
    const float fall = model ? app_.run_content().models[model].death_seconds + 0.4F : 0;
    const bool is_skipped = seconds_since_end_ > ending_skip_delay &&
                            (asks_to_skip(input) || std::ranges::any_of(input.other_players, asks_to_skip));
    if (is_skipped || (app_.run.has_ending_finished() && seconds_since_end_ > fall)) open_results(app_);
}

void HudScreen::draw_contents(const UiContext& ui) const {
    if (app_.online.is_in_run() && app_.run.is_running()) {
        std::string text = connection_text(tr, app_.online.room());
        if (text.empty() && ui.view().now == Tick{}) text = tr("Waiting for everyone to arrive...");
        if (!text.empty()) draw_label(ui.canvas, Font::body, {0, -110}, 34, text, ui.theme().warning);
    }
    if (ui.frame.staging.cutscene != nullptr) return app_.run.has_human_player() ? draw_skip_prompt(ui) : void();
    if (!app_.in_control()) return;
    const std::size_t player_count = ui.view().players.size();
    for (std::size_t player_index = 0; player_index < player_count; ++player_index)
        if (const Crosshair* crosshair = app_.run.crosshair(player_index))
            draw_crosshair(ui, *crosshair, player_count > 1 ? palette::player_colors[player_index] : palette::white);
    if (ui.settings.tutorial_hints) draw_tutorial_hints(ui, app_.hints);
    if (ui.prompts.device == Device::touch) draw_touch_controls(ui, app_.party.touch_sticks());
}

} // namespace totality
