#include "game/screens/collection_screen.h"

#include "game/screens/hud_screen.h"
#include "game/screens/replay_screen.h"

namespace totality {
namespace {

constexpr std::array collection_tab_names{
    translatable("Achievements"), translatable("Unlocks"),
    // TRANSLATORS: A tab that shows which stages have been won.
    translatable("Clears"), translatable("History"), translatable("<Enemies>"), translatable("Weapons"),
    translatable("Items"), translatable("Recipes"),
    // TRANSLATORS: A tab that lists the groups of things that give a bonus when held together.
    translatable("Sets"), translatable("Stories")};
constexpr int record_tab_count = 4;

TileStyle tile_style_of(CollectionTab tab) {
    return tab == CollectionTab::shop ? TileStyle::labelled : TileStyle::icon;
}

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
    const Translator& tr = content.tr;
    if (tab == CollectionTab::shop)
        return tr_nouns("<Upgrades> go with you on every run. A refund gives back all but what a run has used up",
                        content);
    if (tab == CollectionTab::clears)
        return content.mods.names && !content.mods.names->empty()
                   ? tr("Victories on each stage, at each difficulty, with {mods}",
                        {{"mods", tr.series(*content.mods.names)}})
                   : tr("Victories on each stage, at each difficulty, without mods");
    if (tab == CollectionTab::history)
        return profile.runs.empty() ? tr("No run has been played yet")
                                    : tr("Your latest 20 runs have replays, and so does any that you keep");
    return tr.in("how much of a collection is found", "{found} of {total}",
                 {{"found", std::ranges::count(all, true, &GalleryEntry::unlocked)}, {"total", all.size()}});
}

} // namespace

CollectionScreen::CollectionScreen(AppServices& app, CollectionTab tab) : Screen(app, {}), tab_(tab) {
    menu_.is_grid = true;
    app.user_data.refresh(); // another window may have changed the profile
    lay_out();
}

void CollectionScreen::lay_out() {
    const bool is_compact = shape().is_compact();
    std::vector<Control> tabs = tab_buttons();
    const int columns = std::max(static_cast<int>(tabs.size()), record_tab_count);
    if (is_compact) {
        Box area = compact_area(shape());
        Box header = area.cut_top(touch_row);
        header.low.x = back_box(shape()).high.x + 16;
        tabs = button_grid(shape().is_portrait() ? area : header,
                           columns > record_tab_count && shape().is_portrait() ? 3 : columns, tabs);
        caption_box_ = area.cut_top(shape().is_portrait() ? 48 : 28);
        layout_ = compact_list_layout(shape(), area);
    } else {
        // Fewer tabs keep to the left, above the entries, where the arrows lead to and from them.
        const std::size_t shown = tabs.size();
        tabs.resize(columns);
        tabs = button_row(-290, 1000.0F / static_cast<float>(columns) - 14, tabs);
        tabs.resize(shown);
        caption_box_ = Box::centred_at({0, 258}, {1040, 44});
        layout_ = {.list = {{-512, -236}, {186, 226}}, .details = {{216, -232}, {506, 226}}};
    }

    const ProfileView& profile = app_.profile();
    const std::vector<GalleryEntry> all = gallery_entries(tab_, profile.meta_progress, app_.content());
    traits_.name = trace_name_of(tab_);
    entries_.clear();
    cells_.clear();
    std::vector<Control> items;
    if (tab_ == CollectionTab::history) {
        const float row_height = is_compact ? touch_row : 51;
        page_ = page_of(profile.runs.size(), static_cast<int>(layout_.list.size().y / row_height), page_.index);
        cells_ = history_cells(profile, page_.first, page_.size, layout_.list, row_height);
        items = history_controls();
    } else {
        const GalleryGrid grid = gallery_grid(tile_style_of(tab_), shape(), layout_.list);
        page_ = page_of(all.size(), grid.columns * grid.rows, page_.index);
        entries_.assign(all.begin() + page_.first, all.begin() + page_.first + page_.size);
        items = gallery_controls(grid);
    }
    caption_ = caption_of(tab_, all, profile, app_.content());
    if (page_.page_count > 1)
        caption_ += "   •   " + tr("Page {page} of {total}", {{"page", page_.index + 1}, {"total", page_.page_count}});

    tab_button_.reset();
    for (std::size_t i = 0; i < tabs.size(); ++i)
        if (tabs[i].label == tr_nouns(collection_tab_names[static_cast<std::size_t>(tab_)], app_.content()))
            tab_button_ = static_cast<int>(items.size() + i);
    menu_.replace_controls(joined_controls({items, tabs, footer_buttons()}));
}

void CollectionScreen::show(CollectionTab tab, int page_index) {
    const Vec2 focused_at = menu_.controls[menu_.focus].box.low;
    const bool is_same_tab = std::exchange(tab_, tab) == tab;
    page_.index = page_index;
    lay_out();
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
            controls.push_back({tr.in("a replay", "Keep"), [this, keep] { app_.modify_profile(keep); }, cell.box});
        else if (run.outcome == RunStatus::running)
            controls.push_back({tr("Continue"), [this, run] { continue_run(app_, run); }, cell.box});
        else
            controls.push_back({tr.in("a replay", "Watch"), [this, file = run.replay] { watch_replay(app_, file); },
                                cell.box, run.replay.empty()});
        controls.back().previews = shape().is_compact() && !cell.keeps_replay;
    }
    return controls;
}

std::vector<Control> CollectionScreen::gallery_controls(const GalleryGrid& grid) {
    std::vector<Control> controls;
    for (const GalleryEntry& entry : entries_) {
        const auto buy = [&app = app_, upgrade = entry.upgrade, price = entry.price](Profile& profile) {
            if (profile.buy(upgrade, *app.library.content(), price))
                app.cues.push_back({app.content().rules().world_event_sounds.bought});
        };
        controls.push_back({entry.title, [this, buy] { app_.modify_profile(buy); },
                            grid.box(static_cast<int>(controls.size())),
                            !entry.price || *entry.price > app_.profile().meta_progress.coins});
        controls.back().previews = shape().is_compact();
    }
    return controls;
}

std::vector<Control> CollectionScreen::tab_buttons() {
    std::vector<Control> tabs;
    if (tab_ == CollectionTab::shop) return tabs;
    const bool is_record = static_cast<int>(tab_) < record_tab_count;
    for (int i = is_record ? 0 : record_tab_count;
         i < (is_record ? record_tab_count : std::ssize(collection_tab_names)); ++i) {
        if (!has_entries(static_cast<CollectionTab>(i), app_.content())) continue;
        const MenuAction open = [this, i] { show(static_cast<CollectionTab>(i), 0); };
        tabs.push_back(
            {.label = tr_nouns(collection_tab_names[i], app_.content()), .on_press = open, .on_focus = open});
    }
    return tabs;
}

std::vector<Control> CollectionScreen::footer_buttons() {
    std::vector<Control> buttons;
    if (tab_ == CollectionTab::shop)
        buttons.push_back({.label = tr("Refund all"),
                           .on_press = [this] { app_.modify_profile(&Profile::refund); },
                           .locked = app_.profile().meta_progress.spent == 0});
    return paged_footer(page_, std::move(buttons), layout_.footer, [this](int index) { show(tab_, index); });
}

void CollectionScreen::draw_contents(const UiContext& ui) const {
    Canvas& canvas = ui.canvas;
    const bool is_shop = tab_ == CollectionTab::shop;
    const std::string heading = is_shop                                     ? tr_nouns("<Upgrades>", ui.content)
                                : static_cast<int>(tab_) < record_tab_count ? tr("Records")
                                                                            : ui.words().codex;
    if (!shape().is_compact()) {
        draw_panel_background(canvas, Box::centred_at({}, {1080, 680}));
        draw_divider(canvas, {0, -256}, 1000);
        if (is_shop) canvas.fitted_text(Font::banner, {0, -294}, 660, heading, canvas.theme().text, Align::centre);
    } else if (is_shop || shape().is_portrait()) {
        draw_compact_heading(canvas, heading);
    }
    canvas.paragraph(Font::number, caption_box_, caption_, canvas.theme().faded);
    if (is_shop)
        draw_coins(ui,
                   shape().is_compact() ? Vec2{compact_area(shape()).high.x, back_box(shape()).centre().y}
                                        : Vec2{506, -292},
                   tr.whole_number(static_cast<double>(ui.profile.meta_progress.coins)));

    if (tab_ == CollectionTab::history)
        draw_history(ui, cells_, menu_.focus, layout_.details);
    else if (tab_ == CollectionTab::clears)
        draw_clears(ui, {layout_.list.low, layout_.details.high});
    else
        draw_gallery(ui, tile_style_of(tab_), entries_, menu_, layout_.details);
    draw_buttons(canvas, menu_, static_cast<int>(entries_.size() + cells_.size()));
    if (tab_button_) underline_tab(canvas, menu_.controls[*tab_button_]);
}

} // namespace totality
