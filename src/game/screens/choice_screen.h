/// The base of the screens that set up a run by choosing a definition from a row of cards.
#pragma once

#include "game/screens/screen.h"

namespace totality {

template <class Def> class ChoiceScreen : public Screen {
public:
    /// In a compact layout, a tap on a card shows its details, and "Choose" or a second tap takes it.
    void lay_out() final {
        Box area = compact_area(shape());
        area.cut_top(touch_row);
        Box grid = shape().is_portrait() ? area : area.cut_left(0.48F * area.size().x);
        const int columns = ids_.size() <= 6 ? 3 : ids_.size() <= 16 || !shape().is_portrait() ? 4 : 6;
        const auto rows = static_cast<float>(std::max<std::size_t>((ids_.size() + columns - 1) / columns, 2));
        const float row_height = std::clamp(grid.size().y / rows, touch_row + 12,
                                            !shape().is_portrait() ? 200.0F
                                            : rows > 2             ? 100.0F
                                                                   : 144.0F);
        if (shape().is_portrait()) cut_grid(area, columns, row_height, ids_.size());
        details_ = area.grown(-8);

        const Content& content = app_.content();
        std::vector<Control> controls;
        for (const Id<Def> id : ids_) {
            const auto index = static_cast<int>(controls.size());
            controls.push_back(
                {.label = catalog_of<Def>(content)[id].name,
                 .on_press = [this, id] { choose(id); },
                 .box =
                     shape().is_compact() ? grid_cell(grid, columns, row_height, index) : row_.box(index, ids_.size()),
                 .locked = id != from_flag_ && locking_achievement(id, app_.profile().meta_progress, content),
                 .previews = shape().is_compact()});
        }
        if (shape().is_compact()) {
            name_box_ = details_.cut_top(touch_size);
            details_.cut_top(10);
            controls.push_back({tr("Choose"), [this] { choose(ids_[selected_]); }, name_box_.cut_right(150),
                                controls[selected_].locked});
        }
        add_controls(controls);
        menu_.is_grid = controls.size() > ids_.size() || ids_.size() > row_.max_in_row;
        menu_.replace_controls(std::move(controls));
    }

    void update(const Input& /*input*/, float /*seconds*/) final {
        if (menu_.focus < std::ssize(ids_) && std::exchange(selected_, menu_.focus) != menu_.focus) lay_out();
    }

protected:
    /// The menu begins with a card for each definition. `from_flag`, if set, can be chosen even if it is locked. The
    /// derived class calls `lay_out`.
    ChoiceScreen(AppServices& app, const ScreenTraits& traits, const CardRow& row, Id<Def> focused, Id<Def> from_flag)
        : Screen(app, traits), ids_(ids_in_display_order(catalog_of<Def>(app.content()))), row_(row),
          from_flag_(from_flag) {
        traits_.has_back_corner = true;
        traits_.dimming = 0.72F;
        if (const auto found = std::ranges::find(ids_, focused); found != ids_.end())
            selected_ = menu_.focus = static_cast<int>(found - ids_.begin());
    }

    virtual void choose(Id<Def> id) = 0;
    /// Appends any controls of the screen's own. In a compact layout, it cuts their room from `details_`.
    virtual void add_controls(std::vector<Control>& /*controls*/) {}

    /// How to unlock the selected card, or an empty string if it can be chosen.
    std::string selected_lock_text(const UiContext& ui) const {
        return menu_.controls[selected_].locked ? lock_text(ids_[selected_], ui.profile.meta_progress, ui.content) : "";
    }

    void draw_question(const UiContext& ui, std::string_view question, ConfirmAction action) const {
        if (shape().is_compact()) return draw_compact_heading(ui.canvas, question);
        ui.canvas.shadowed_text(Font::banner, {0, -316}, question, ui.theme().text, Align::centre);
        ui.canvas.shadowed_text(Font::note, {0, 338}, ui.prompts.confirm_hint(action), ui.theme().text, Align::centre);
    }

    /// Draws the selected card's name, "Choose" and any lock, and returns the column for the rest of its details.
    TextColumn begin_compact_details(const UiContext& ui) const {
        ui.canvas.fitted_text(Font::banner, name_box_.centre(), name_box_.size().x - 16,
                              menu_.controls[selected_].label, ui.theme().text, Align::centre);
        const Control& button = menu_.controls[ids_.size()];
        draw_button(ui.canvas, button, !button.locked && menu_.focus <= std::ssize(ids_));
        TextColumn column{ui.canvas, details_};
        column.add(Font::number, selected_lock_text(ui), ui.theme().warning);
        return column;
    }

    std::vector<Id<Def>> ids_; ///< of the cards, in order
    int selected_ = 0;         ///< the card that last had the focus
    Box details_;              ///< in a compact layout

private:
    CardRow row_;
    Id<Def> from_flag_;
    Box name_box_;
};

} // namespace totality
