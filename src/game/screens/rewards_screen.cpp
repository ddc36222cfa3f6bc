#include "game/screens/rewards_screen.h"

#include "client/ui/gallery.h"
#include "game/screens/collection_screen.h"
#include "game/screens/hud_screen.h"
#include "game/screens/notice_screen.h"
#include "game/screens/replay_screen.h"
#include "game/screens/stage_select_screen.h"
#include "game/screens/title_screen.h"

#include <fmt/format.h>

namespace totality {
namespace {

constexpr std::size_t max_rewards_shown = 8;

void draw_reward(const UiContext& ui, Id<AchievementDef> id, Box box) {
    Canvas& canvas = ui.canvas;
    const AchievementDef& def = ui.content.achievements[id];
    const GalleryEntry entry = achievement_entry(id, ui.profile.meta_progress, ui.content);
    const float y = box.centre().y;
    canvas.fill(box, entry.unlocked ? rgb(0x43341F) : rgb(0x1E192B), 6);
    canvas.outline(box, {palette::gold, entry.unlocked ? 0.9F : 0.15F}, 1, 6);
    canvas.icon(ui.icons.of(def.unlocks.empty() ? def.model : unlock_label(ui.content, def.unlocks.front()).icon),
                Box::centred_at({box.low.x + 50, y}, {86, 86}), entry.unlocked ? Color{} : dim_tint);
    const float width = box.size().x - (entry.progress ? 230.0F : 116.0F);
    canvas.fitted_text(Font::heading, {box.low.x + 102, y - 27}, width, def.name,
                       entry.unlocked ? palette::parchment : palette::faded, Align::left);
    canvas.fitted_text(Font::note, {box.low.x + 102, y + 1}, box.size().x - 116, def.description, palette::faded,
                       Align::left);
    canvas.fitted_text(Font::number, {box.low.x + 102, y + 27}, box.size().x - 116,
                       fmt::format("{}", fmt::join(entry.facts, "  •  ")),
                       entry.unlocked ? palette::growth : palette::faded, Align::left);
    if (entry.progress)
        draw_progress_bar(canvas, {{box.high.x - 120, y - 36}, {box.high.x - 16, y - 31}}, *entry.progress);
}

/// Returns the unearned achievements that unlock something, closest to completion first.
std::vector<Id<AchievementDef>> nearest_achievements(const MetaProgress& meta_progress, const Content& content) {
    std::vector<std::pair<float, Id<AchievementDef>>> left;
    for (const Id<AchievementDef> id : ids_in_display_order(content.achievements)) {
        if (content.achievements[id].unlocks.empty() ||
            meta_progress.achievements.contains(content.achievements.id_of(id)))
            continue;
        const AchievementProgress progress =
            achievement_progress(content.achievements[id].goal, meta_progress, content);
        left.emplace_back(
            -static_cast<float>(progress.done) / static_cast<float>(std::max<std::int64_t>(progress.needed, 1)), id);
    }
    std::ranges::stable_sort(left, {}, [](const auto& entry) { return entry.first; });
    std::vector<Id<AchievementDef>> ids(left.size());
    std::ranges::transform(left, ids.begin(), [](const auto& entry) { return entry.second; });
    return ids;
}

} // namespace

void end_run(AppServices& app) {
    if (!app.run.is_saved()) return show_title(app);
    app.run.finalize();
    const std::optional<RunRewards> rewards = app.run.rewards();
    if (!rewards) {
        show_title(app);
        return app.screens.open<NoticeScreen>("The run could not be recorded",
                                              app.user_data.writer().take_error() +
                                                  ". The game will go on trying for as long as it is open.");
    }
    // The menus refer to the game's loaded content, so they cannot be shown over a run with different content.
    if (app.run.render_scene().content != app.library.content()) show_title(app);
    app.user_data.refresh();
    app.screens.reset<RewardsScreen>(*rewards);
}

RewardsScreen::RewardsScreen(AppServices& app, RunRewards rewards)
    : Screen(app, {.name = "rewards", .pauses_game = true, .input_delay = 0.4F}), rewards_(std::move(rewards)) {
    menu_.on_back = [this] { show_title(app_); };
    refresh();
}

void RewardsScreen::refresh() {
    // If an earlier ending finalized this run, the replay in the history is not of what was just played.
    const std::vector<RunRecord>& runs = app_.profile().runs;
    const auto run = std::ranges::find_if(runs, [&](const RunRecord& record) {
        return !rewards_.already_finalized && record.run == rewards_.record.run && record.outcome != RunStatus::running;
    });
    const std::filesystem::path replay =
        run == runs.end() ? std::filesystem::path{} : std::filesystem::path{run->replay};
    menu_.replace_controls(button_row(
        294, 196,
        {{"Play again", [this] { start_run(app_); }},
         {"Another stage", opens<StageSelectScreen>()},
         {"Keepsakes", opens<CollectionScreen>(CollectionTab::shop)},
         {.label = "Replay", .on_press = [this, replay] { watch_replay(app_, replay); }, .locked = replay.empty()},
         {"Title", menu_.on_back}}));
}

void RewardsScreen::draw_contents(const UiContext& ui) const {
    Canvas& canvas = ui.canvas;
    const Content& content = ui.content;
    std::vector<Id<AchievementDef>> shown;
    std::int64_t coins = rewards_.already_finalized ? 0 : rewards_.record.coins;
    for (const std::string& id : rewards_.achievements)
        coins += content.achievements[shown.emplace_back(content.achievements.find(id))].coins;
    std::ranges::stable_partition(shown,
                                  [&](Id<AchievementDef> id) { return !content.achievements[id].unlocks.empty(); });

    draw_panel_background(canvas, Box::centred_at({}, {1080, 680}));
    draw_heading(canvas, -292, "What you bring home");
    draw_coins(ui, {506, -292}, count_text(static_cast<double>(ui.profile.meta_progress.coins)));
    std::string line = rewards_.already_finalized ? "This run was counted when it ended before"
                       : rewards_.deferred        ? "This run goes on in another save, and is paid when that ends"
                       : rewards_.record.practice ? "A practice run earns nothing"
                                                  : count_text(static_cast<double>(coins)) + " coins";
    if (!shown.empty())
        line += shown.size() == 1 ? ", and an achievement" : fmt::format(", and {} achievements", shown.size());
    if (shown.size() > max_rewards_shown) line += ". The rest are in your records";
    canvas.text(Font::heading, {0, -222}, line, palette::magic, Align::centre);

    // Upcoming achievements fill the remaining space, starting on a new row.
    shown.resize(std::min(shown.size() + shown.size() % 2, max_rewards_shown));
    const std::size_t earned = shown.size();
    for (const Id<AchievementDef> id : nearest_achievements(ui.profile.meta_progress, content))
        if (shown.size() < std::min(earned + 4, max_rewards_shown)) shown.push_back(id);
    for (std::size_t i = 0; i < shown.size(); ++i) {
        const std::size_t row = i / 2;
        const bool alone = i % 2 == 0 && (i + 1 == shown.size() || !shown[i + 1]);
        const Vec2 corner{alone        ? -253.0F
                          : i % 2 == 0 ? -512.0F
                                       : 6.0F,
                          -190 + 104 * static_cast<float>(row) + (i >= earned ? 30.0F : 0.0F)};
        if (i == earned) canvas.text(Font::small, {0, corner.y - 16}, "WITHIN REACH", palette::faded, Align::centre);
        if (shown[i]) draw_reward(ui, shown[i], {corner, corner + Vec2{506, 96}});
    }
    draw_buttons(canvas, menu_);
}

} // namespace totality
