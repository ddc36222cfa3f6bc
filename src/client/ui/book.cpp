#include "client/ui/book.h"

#include "client/palette.h"
#include "client/ui/exhibits.h"
#include "client/ui/gallery.h"
#include "client/ui/history.h"

#include <fmt/format.h>

namespace totality {
namespace {

constexpr std::array leaf_names{"Achievements", "Unlocks", "Clears",  "History",  "Enemies",
                                "Weapons",      "Items",   "Recipes", "Keepsakes"};
constexpr int leaves_a_section = 4;

Screen screen_of(Leaf leaf) {
    switch (leaf) {
        case Leaf::achievements: return Screen::achievements;
        case Leaf::unlocks: return Screen::unlocks;
        case Leaf::clears: return Screen::clears;
        case Leaf::history: return Screen::history;
        case Leaf::shop: return Screen::shop;
        default: return Screen::codex;
    }
}

std::vector<Control> tabs_round(Leaf leaf) {
    if (leaf == Leaf::shop) return {};
    std::vector<Control> tabs;
    const int first = static_cast<int>(leaf) / leaves_a_section * leaves_a_section;
    for (int i = first; i < first + leaves_a_section; ++i)
        tabs.push_back(leaf_control(leaf_names[i], static_cast<Leaf>(i)));
    return button_row(-290, 236, tabs);
}

std::string caption_of(Leaf leaf, std::span<const Exhibit> all, const Holdings& holdings, const Content& content) {
    if (leaf == Leaf::shop) return "Keepsakes go with you on every run. A refund gives back all that you paid";
    if (leaf == Leaf::clears) return "Victories on each stage, at each difficulty, " + mods_text(content.mods.names);
    if (leaf == Leaf::history)
        return holdings.runs.empty() ? "No run has been played yet"
                                     : "Your latest 20 runs have replays, and so does any that you keep";
    return fmt::format("{} of {}", std::ranges::count(all, true, &Exhibit::attained), all.size());
}

} // namespace

Control leaf_control(std::string label, Leaf leaf) {
    return {.label = std::move(label), .intent = Intent::open_leaf, .subject = static_cast<int>(leaf)};
}

Panel leaf_panel(Leaf leaf, int page, const Holdings& holdings, const Content& content) {
    const std::vector<Exhibit> all = exhibits_of(leaf, holdings.career, content);
    const auto count = static_cast<int>(leaf == Leaf::history ? holdings.runs.size() : all.size());
    const int a_page = leaf == Leaf::history ? runs_a_page : exhibits_a_page(leaf);
    const int pages = std::max((count + a_page - 1) / a_page, 1);
    Opening opening{leaf, (page + pages) % pages, caption_of(leaf, all, holdings, content)};
    const int first = opening.page * a_page;
    const int shown = std::min(a_page, count - first);

    Panel panel{.screen = screen_of(leaf), .on_back = Intent::close, .is_grid = true};
    if (leaf == Leaf::history) {
        panel.controls = history_controls(holdings, first, shown);
    } else {
        opening.exhibits.assign(all.begin() + first, all.begin() + first + shown);
        panel.controls = gallery_controls(opening, holdings.career);
    }
    for (const Control& tab : tabs_round(leaf)) {
        if (tab.subject == static_cast<int>(leaf)) panel.focus = static_cast<int>(panel.controls.size());
        panel.controls.push_back(tab);
    }

    std::vector<Control> foot{{"Back", Intent::close}};
    if (leaf == Leaf::shop)
        foot.insert(foot.begin(),
                    {.label = "Refund all", .intent = Intent::refund, .locked = holdings.career.spent == 0});
    if (pages > 1) {
        opening.caption += fmt::format("   •   Page {} of {}", opening.page + 1, pages);
        foot.insert(foot.begin(), {.label = "‹ Previous", .intent = Intent::turn_page, .subject = opening.page - 1});
        foot.push_back({.label = "Next ›", .intent = Intent::turn_page, .subject = opening.page + 1});
    }
    for (const Control& control : button_row(294, 220, foot)) panel.controls.push_back(control);
    panel.matter = std::move(opening);
    return panel;
}

void draw_leaf(const Page& page, const Panel& panel) {
    Canvas& canvas = page.canvas;
    const auto& opening = std::get<Opening>(panel.matter);
    draw_plate(canvas, Box::about({}, {1080, 680}));
    draw_rule(canvas, {0, -256}, 1000);
    canvas.text(Font::figure, {0, 246}, opening.caption, palette::faded, Align::centre);
    if (opening.leaf == Leaf::shop) {
        canvas.text(Font::banner, {0, -294}, "Keepsakes", palette::parchment, Align::centre);
        draw_coins(page, {506, -292}, count_text(static_cast<double>(page.holdings.career.coins)));
    }

    if (opening.leaf == Leaf::history)
        draw_history(page, panel);
    else if (opening.leaf == Leaf::clears)
        draw_clears(page);
    else
        draw_gallery(page, panel);

    for (int i = 0; i < std::ssize(panel.controls); ++i) {
        const Control& control = panel.controls[i];
        if (control.label.empty()) continue;
        draw_button(canvas, control, i == panel.focus);
        if (control.intent == Intent::open_leaf && control.subject == static_cast<int>(opening.leaf))
            underline_tab(canvas, control);
    }
}

} // namespace totality
