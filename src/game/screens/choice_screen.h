/// The base of the screens that set up a run by choosing a definition from a row of cards.
#pragma once

#include "game/screens/screen.h"

namespace totality {

template <class Def> class ChoiceScreen : public Screen {
protected:
    /// The menu begins with a card for each definition. `from_flag`, if set, can be chosen even if it is locked.
    ChoiceScreen(AppServices& app, const ScreenTraits& traits, const CardRow& row, Id<Def> focused, Id<Def> from_flag)
        : Screen(app, traits), ids_(ids_in_display_order(catalog_of<Def>(app.content()))) {
        traits_.has_back_corner = true;
        traits_.dimming = 0.72F;
        const Content& content = app.content();
        for (const Id<Def> id : ids_) {
            if (id == focused) menu_.focus = menu_.size();
            const bool locked = id != from_flag && locking_achievement(id, app.profile().meta_progress, content);
            menu_.controls.push_back({catalog_of<Def>(content)[id].name, [this, id] { choose(id); },
                                      row.box(menu_.controls.size(), ids_.size()), locked});
        }
    }

    virtual void choose(Id<Def> id) = 0;

    /// How to unlock the card that has the focus, or an empty string if it can be chosen.
    std::string focused_lock_text(const UiContext& ui) const {
        return menu_.controls[menu_.focus].locked ? lock_text(ids_[menu_.focus], ui.profile.meta_progress, ui.content)
                                                  : "";
    }

    std::vector<Id<Def>> ids_; ///< of the cards, in order
};

} // namespace totality
