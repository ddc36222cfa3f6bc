#include "client/ui/collection_screen.h"

#include "client/palette.h"
#include "client/ui/gallery.h"
#include "client/ui/gallery_entries.h"
#include "client/ui/history_screen.h"

#include <fmt/format.h>

namespace totality {
namespace {

constexpr std::array collection_tab_names{"Achievements", "Unlocks", "Clears",  "History",  "Enemies",
                                          "Weapons",      "Items",   "Recipes", "Keepsakes"};
constexpr int tabs_per_section = 4;

Screen screen_of(CollectionTab tab) {
    switch (tab) {
        case CollectionTab::achievements: return Screen::achievements;
        case CollectionTab::unlocks: return Screen::unlocks;
        case CollectionTab::clears: return Screen::clears;
        case CollectionTab::history: return Screen::history;
        case CollectionTab::shop: return Screen::shop;
        default: return Screen::codex;
    }
}

std::vector<Control> sibling_tabs(CollectionTab tab) {
    if (tab == CollectionTab::shop) return {};
    std::vector<Control> tabs;
    const int first = static_cast<int>(tab) / tabs_per_section * tabs_per_section;
    for (int i = first; i < first + tabs_per_section; ++i)
        tabs.push_back(tab_control(collection_tab_names[i], static_cast<CollectionTab>(i)));
    return button_row(-290, 236, tabs);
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

Control tab_control(std::string label, CollectionTab tab) {
    return {.label = std::move(label), .action = UiAction::open_tab, .subject = static_cast<int>(tab)};
}

Panel collection_panel(CollectionTab tab, int page_index, const ProfileView& profile, const Content& content) {
    const std::vector<GalleryEntry> all = gallery_entries(tab, profile.meta_progress, content);
    const auto count = static_cast<int>(tab == CollectionTab::history ? profile.runs.size() : all.size());
    const int per_page = tab == CollectionTab::history ? runs_per_page : entries_per_page(tab);
    const int pages = std::max((count + per_page - 1) / per_page, 1);
    TabState tab_state{tab, (page_index + pages) % pages, caption_of(tab, all, profile, content)};
    const int first = tab_state.page_index * per_page;
    const int shown = std::min(per_page, count - first);

    Panel panel{.screen = screen_of(tab), .on_back = UiAction::close, .is_grid = true};
    if (tab == CollectionTab::history) {
        panel.controls = history_controls(profile, first, shown);
    } else {
        tab_state.entries.assign(all.begin() + first, all.begin() + first + shown);
        panel.controls = gallery_controls(tab_state, profile.meta_progress);
    }
    for (const Control& tab_button : sibling_tabs(tab)) {
        if (tab_button.subject == static_cast<int>(tab)) panel.focus = static_cast<int>(panel.controls.size());
        panel.controls.push_back(tab_button);
    }

    std::vector<Control> footer{{"Back", UiAction::close}};
    if (tab == CollectionTab::shop)
        footer.insert(footer.begin(),
                      {.label = "Refund all", .action = UiAction::refund, .locked = profile.meta_progress.spent == 0});
    if (pages > 1) {
        tab_state.caption += fmt::format("   •   Page {} of {}", tab_state.page_index + 1, pages);
        footer.insert(footer.begin(),
                      {.label = "‹ Previous", .action = UiAction::set_page, .subject = tab_state.page_index - 1});
        footer.push_back({.label = "Next ›", .action = UiAction::set_page, .subject = tab_state.page_index + 1});
    }
    for (const Control& control : button_row(294, 220, footer)) panel.controls.push_back(control);
    panel.data = std::move(tab_state);
    return panel;
}

void draw_collection(const UiContext& ui, const Panel& panel) {
    Canvas& canvas = ui.canvas;
    const auto& tab_state = std::get<TabState>(panel.data);
    draw_panel_background(canvas, Box::centred_at({}, {1080, 680}));
    draw_divider(canvas, {0, -256}, 1000);
    canvas.text(Font::number, {0, 246}, tab_state.caption, palette::faded, Align::centre);
    if (tab_state.tab == CollectionTab::shop) {
        canvas.text(Font::banner, {0, -294}, "Keepsakes", palette::parchment, Align::centre);
        draw_coins(ui, {506, -292}, count_text(static_cast<double>(ui.profile.meta_progress.coins)));
    }

    if (tab_state.tab == CollectionTab::history)
        draw_history(ui, panel);
    else if (tab_state.tab == CollectionTab::clears)
        draw_clears(ui);
    else
        draw_gallery(ui, panel);

    for (int i = 0; i < std::ssize(panel.controls); ++i) {
        const Control& control = panel.controls[i];
        if (control.label.empty()) continue;
        draw_button(canvas, control, i == panel.focus);
        if (control.action == UiAction::open_tab && control.subject == static_cast<int>(tab_state.tab))
            underline_tab(canvas, control);
    }
}

} // namespace totality
