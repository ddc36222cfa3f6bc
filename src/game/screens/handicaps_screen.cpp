#include "game/screens/handicaps_screen.h"

#include "content/rules/coin_payout.h"
#include "game/run_choices.h"

#include <fmt/format.h>

namespace totality {

HandicapsScreen::HandicapsScreen(AppServices& app, std::vector<std::string> chosen, OnChange on_change)
    : TileScreen(app, "handicaps", "Handicaps"), chosen_(std::move(chosen)), on_change_(std::move(on_change)) {
    traits_.pauses_game = true;
    lay_out();
}

std::vector<TileScreen::Tile> HandicapsScreen::tiles() {
    const Content& content = app_.content();
    std::vector<Tile> all;
    for (const Id<HandicapDef> id : ids_in_display_order(content.handicaps)) {
        const HandicapDef& def = content.handicaps[id];
        const std::string& key = content.handicaps.id_of(id);
        const std::string reward = fmt::format("+{:.0f}%", 100 * def.reward);
        GalleryEntry entry{.icon = def.model,
                           .title = def.name,
                           .tag = reward + " to the rewards",
                           .description = def.description,
                           .facts = {perk_rules(id, 1, content)}};
        show_lock(entry, id, app_.profile().meta_progress, content);
        entry.is_marked = entry.unlocked && std::ranges::count(chosen_, key) > 0;
        if (entry.unlocked) entry.status = (entry.is_marked ? "On, " : "Off, ") + reward;
        all.push_back({entry, [this, key] { toggle(key); }});
    }
    return all;
}

std::string HandicapsScreen::caption() const {
    const Content& content = app_.content();
    const std::vector<Id<HandicapDef>> on =
        chosen_handicaps({.handicaps = chosen_}, app_.profile().meta_progress, content);
    return fmt::format("Combine as many as you dare. Score{} × {:.3g}",
                       uses_coins(content) ? worded(" and <coins>", content) : "", reward_factor({}, on, content));
}

std::vector<Control> HandicapsScreen::footer_buttons() {
    const auto clear = [this] {
        chosen_.clear();
        changed();
    };
    return {{.label = "All off", .on_press = clear, .locked = chosen_.empty()}};
}

void HandicapsScreen::toggle(const std::string& id) {
    if (std::erase(chosen_, id) == 0) chosen_.push_back(id);
    changed();
}

void HandicapsScreen::changed() {
    on_change_(chosen_);
    lay_out();
}

} // namespace totality
