/// The base of screens that are a column of rows, each a button or a value to change.
#pragma once

#include "game/screens/screen.h"

namespace totality {

struct FormRow {
    std::string label;
    std::string value; ///< empty for a button
    MenuAction on_press;
    /// If set, left and right step the value, and a press steps it forward.
    std::function<void(int step)> on_step;
    bool locked = false;
};

class FormScreen : public Screen {
protected:
    using Screen::Screen;

    /// Cuts the rows from the top of `area`, and returns their controls. They must come first in the menu.
    std::vector<Control> place_rows(std::vector<FormRow> rows, Box& area);
    void draw_rows(Canvas& canvas) const;

    /// The area for a form that is alone on its screen, and the frame that goes round it.
    Box form_area() const;
    void draw_form_frame(Canvas& canvas, std::string_view heading) const;

private:
    std::vector<FormRow> rows_;
};

/// Returns the id that is `step` on from `current` in display order, skipping any that are locked.
template <class Def>
std::string next_unlocked(const Content& content, const MetaProgress& progress, const std::string& current, int step) {
    const Catalog<Def>& catalog = catalog_of<Def>(content);
    std::vector<Id<Def>> ids = ids_in_display_order(catalog);
    const Id<Def> from = catalog.find(current);
    std::erase_if(ids, [&](Id<Def> id) { return id != from && locking_achievement(id, progress, content); });
    if (ids.empty()) return current;
    return catalog.id_of(ids[(std::ranges::find(ids, from) - ids.begin() + std::ssize(ids) + step) % std::ssize(ids)]);
}

} // namespace totality
