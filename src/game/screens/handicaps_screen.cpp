#include "game/screens/handicaps_screen.h"

#include "content/rules/coin_payout.h"
#include "game/run_choices.h"

#include <fmt/format.h>

namespace totality {

std::string reward_factor_text(float factor, const Content& content) {
    const std::string number = content.tr.decimal(fmt::format("{:.3g}", factor));
    return uses_coins(content) ? tr_nouns("Score and <coins> × {factor}", content, {{"factor", number}})
                               : content.tr("Score × {factor}", {{"factor", number}});
}

HandicapsScreen::HandicapsScreen(AppServices& app, std::vector<std::string> chosen, OnChange on_change)
    : TileScreen(app, "handicaps", app.tr("Handicaps")), chosen_(std::move(chosen)), on_change_(std::move(on_change)) {
    traits_.pauses_game = true;
    lay_out();
}

std::vector<TileScreen::Tile> HandicapsScreen::tiles() {
    const Content& content = app_.content();
    std::vector<Tile> all;
    for (const Id<HandicapDef> id : ids_in_display_order(content.handicaps)) {
        const HandicapDef& def = content.handicaps[id];
        const std::string& key = content.handicaps.id_of(id);
        const std::string reward = "+" + tr.percent(fmt::format("{:.0f}", 100 * def.reward));
        GalleryEntry entry{.icon = def.model,
                           .title = def.name,
                           .tag = tr("{bonus} to the rewards", {{"bonus", reward}}),
                           .description = def.description,
                           .facts = {perk_rules(id, 1, content)}};
        show_lock(entry, id, app_.profile().meta_progress, content);
        entry.is_marked = entry.unlocked && std::ranges::count(chosen_, key) > 0;
        if (entry.unlocked)
            entry.status = entry.is_marked ? tr.in("a handicap", "On, {bonus}", {{"bonus", reward}})
                                           : tr.in("a handicap", "Off, {bonus}", {{"bonus", reward}});
        all.push_back({entry, [this, key] { toggle(key); }});
    }
    return all;
}

std::string HandicapsScreen::caption() const {
    const Content& content = app_.content();
    const std::vector<Id<HandicapDef>> on =
        chosen_handicaps({.handicaps = chosen_}, app_.profile().meta_progress, content);
    return tr.sentences(tr("Combine as many as you dare."),
                        reward_factor_text(reward_factor({}, on, content), content));
}

std::vector<Control> HandicapsScreen::footer_buttons() {
    const auto clear = [this] {
        chosen_.clear();
        changed();
    };
    return {{.label = tr("All off"), .on_press = clear, .locked = chosen_.empty()}};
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
