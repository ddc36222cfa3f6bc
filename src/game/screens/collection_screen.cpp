#include "game/screens/collection_screen.h"

#include "client/ui/gallery.h"
#include "game/screens/hud_screen.h"
#include "game/screens/replay_screen.h"

#include <fmt/format.h>

namespace totality {
namespace {

constexpr std::array collection_tab_names{"Achievements", "Unlocks", "Clears", "History",
                                          "Enemies",      "Weapons", "Items",  "Recipes"};
constexpr int tabs_per_section = 4;

std::string_view trace_name_of(CollectionTab tab) {
    switch (tab) {
        case CollectionTab::achievements: return "achievements";
        case CollectionTab::unlocks: return "unlocks";
        case CollectionTab::clears: return "clears";
        case CollectionTab::history: return "history";
        case CollectionTab::shop: return "shop";
        default: return "codex";
    }
}

std::string caption_of(CollectionTab tab, std::span<const GalleryEntry> all, const ProfileView& profile,
                       const Content& content) {
    if (tab == CollectionTab::shop) return "Keepsakes go with you on every run. A refund gives back all that you paid";
    if (tab == CollectionTab::clears)
        return "Victories on each stage, at each difficulty, " + mods_text(content.mods.names);
    if (tab == CollectionTab::history)
        return profile.runs.empty() ? "No run has been played yet"
                                    : "Your latest 20 runs have replays, and so does any that you keep";
    return fmt::format("{} of {}", std::ranges::count(all, true, &GalleryEntry::unlocked), all.size());
}

} // namespace

CollectionScreen::CollectionScreen(AppServices& app, CollectionTab tab) : Screen(app, {}), tab_(tab) {
    menu_.is_grid = true;
    app.user_data.refresh(); // another window may have changed the profile
    refresh();
}

void CollectionScreen::refresh() {
    const ProfileView& profile = app_.profile();
    const std::vector<GalleryEntry> all = gallery_entries(tab_, profile.meta_progress, app_.content());
    const bool is_history = tab_ == CollectionTab::history;
    traits_.name = trace_name_of(tab_);
    entries_.clear();
    cells_.clear();
    if (is_history) {
        page_ = page_of(profile.runs.size(), runs_per_page, page_.index);
        cells_ = history_cells(profile, page_.first, page_.size);
    } else {
        page_ = page_of(all.size(), entries_per_page(tab_), page_.index);
        entries_.assign(all.begin() + page_.first, all.begin() + page_.first + page_.size);
    }
    caption_ = caption_of(tab_, all, profile, app_.content());
    if (page_.page_count > 1) caption_ += fmt::format("   •   Page {} of {}", page_.index + 1, page_.page_count);

    std::vector<Control> controls = is_history ? history_controls() : gallery_controls();
    tab_button_.reset();
    if (tab_ != CollectionTab::shop) {
        tab_button_ = static_cast<int>(controls.size()) + static_cast<int>(tab_) % tabs_per_section;
        std::ranges::move(tab_buttons(), std::back_inserter(controls));
    }
    std::ranges::move(footer_buttons(), std::back_inserter(controls));
    menu_.replace_controls(std::move(controls));
}

void CollectionScreen::show(CollectionTab tab, int page_index) {
    const Vec2 focused_at = menu_.controls[menu_.focus].box.low;
    const bool is_same_tab = std::exchange(tab_, tab) == tab;
    page_.index = page_index;
    refresh();
    // On the same tab, the focus stays on the control at the same position.
    const auto same =
        std::ranges::find(menu_.controls, focused_at, [](const Control& control) { return control.box.low; });
    menu_.focus = is_same_tab && same != menu_.controls.end() ? static_cast<int>(same - menu_.controls.begin())
                                                              : tab_button_.value_or(0);
}

std::vector<Control> CollectionScreen::history_controls() {
    std::vector<Control> controls;
    for (const HistoryCell& cell : cells_) {
        const RunRecord& run = app_.profile().runs[cell.run];
        const auto keep = [id = run.run, kept = run.kept](Profile& profile) { profile.keep_replay(id, !kept); };
        if (cell.keeps_replay)
            controls.push_back({"Keep", [this, keep] { app_.modify_profile(keep); }, cell.box});
        else if (run.outcome == RunStatus::running)
            controls.push_back({"Continue", [this, run] { continue_run(app_, run); }, cell.box});
        else
            controls.push_back(
                {"Watch", [this, file = run.replay] { watch_replay(app_, file); }, cell.box, run.replay.empty()});
    }
    return controls;
}

std::vector<Control> CollectionScreen::gallery_controls() {
    std::vector<Control> controls;
    for (const GalleryEntry& entry : entries_) {
        const auto buy = [&app = app_, upgrade = entry.upgrade, price = entry.price](Profile& profile) {
            if (profile.buy(upgrade, app.content(), price))
                app.cues.push_back({app.content().rules().world_event_sounds.bought});
        };
        controls.push_back({entry.title, [this, buy] { app_.modify_profile(buy); },
                            gallery_box(tab_, static_cast<int>(controls.size())),
                            !entry.price || *entry.price > app_.profile().meta_progress.coins});
    }
    return controls;
}

std::vector<Control> CollectionScreen::tab_buttons() {
    std::vector<Control> tabs;
    const int first = static_cast<int>(tab_) / tabs_per_section * tabs_per_section;
    for (int i = first; i < first + tabs_per_section; ++i) {
        const MenuAction open = [this, i] { show(static_cast<CollectionTab>(i), 0); };
        tabs.push_back({.label = collection_tab_names[i], .on_press = open, .on_focus = open});
    }
    return button_row(-290, 236, std::move(tabs));
}

std::vector<Control> CollectionScreen::footer_buttons() {
    std::vector<Control> buttons;
    if (tab_ == CollectionTab::shop)
        buttons.push_back({.label = "Refund all",
                           .on_press = [this] { app_.modify_profile(&Profile::refund); },
                           .locked = app_.profile().meta_progress.spent == 0});
    buttons.push_back({"Back", closes()});
    return paged_footer(page_, std::move(buttons), [this](int index) { show(tab_, index); });
}

void CollectionScreen::draw_contents(const UiContext& ui) const {
    Canvas& canvas = ui.canvas;
    draw_panel_background(canvas, Box::centred_at({}, {1080, 680}));
    draw_divider(canvas, {0, -256}, 1000);
    canvas.text(Font::number, {0, 246}, caption_, palette::faded, Align::centre);
    if (tab_ == CollectionTab::shop) {
        canvas.text(Font::banner, {0, -294}, "Keepsakes", palette::parchment, Align::centre);
        draw_coins(ui, {506, -292}, count_text(static_cast<double>(ui.profile.meta_progress.coins)));
    }

    if (tab_ == CollectionTab::history)
        draw_history(ui, cells_, menu_.focus);
    else if (tab_ == CollectionTab::clears)
        draw_clears(ui);
    else
        draw_gallery(ui, tab_, entries_, menu_);
    draw_buttons(canvas, menu_, static_cast<int>(entries_.size() + cells_.size()));
    if (tab_button_) underline_tab(canvas, menu_.controls[*tab_button_]);
}

} // namespace totality
