/// Asks a player whose character has earned another ability which to take.
#pragma once

#include "client/ui/card.h"
#include "game/run_choices.h"
#include "game/screens/screen.h"

namespace totality {

class AbilitySelectScreen final : public Screen {
public:
    /// `then` runs after the choice.
    AbilitySelectScreen(AppServices& app, PlayerId player, MenuAction then)
        : Screen(app, {.name = "abilities", .has_back_corner = true, .is_personal = true, .dimming = 0.72F}, player),
          character_(app.setup.characters()[player.index]),
          abilities_(abilities_open_to(character_, app.profile().meta_progress, app.content())),
          then_(std::move(then)) {
        const Id<AbilityDef> chosen =
            chosen_ability(character_, app.settings(), app.profile().meta_progress, app.content());
        menu_.focus = static_cast<int>(std::ranges::find(abilities_, chosen) - abilities_.begin());
        lay_out();
    }

    void lay_out() override {
        const Content& content = app_.content();
        Box area = compact_area(shape());
        area.cut_top(touch_row);
        const auto count = static_cast<int>(abilities_.size());
        std::vector<Control> controls;
        cards_.clear();
        for (int i = 0; i < count; ++i) {
            const auto choose = [this, ability = abilities_[i]] {
                app_.user_data.change_settings(
                    [&](Settings& settings) { choose_ability(settings, character_, ability, app_.content()); });
                then_();
            };
            controls.push_back({cards_.emplace_back(ability_card(content, character_, abilities_[i])).title, choose,
                                shape().is_portrait() ? grid_cell(area, 1, 280, i)
                                : shape().is_compact()
                                    ? grid_cell(area, count, area.size().y, i)
                                    : CardRow{0, card_height, 330, 0.92F}.box(i, abilities_.size())});
        }
        menu_.replace_controls(std::move(controls));
    }

private:
    void draw_contents(const UiContext& ui) const override {
        const std::string question = tr("Which ability?");
        if (shape().is_compact())
            draw_compact_heading(ui.canvas, question);
        else
            ui.canvas.shadowed_text(Font::banner, {0, -316}, question, ui.theme().text, Align::centre);
        for (int i = 0; i < menu_.size(); ++i) draw_card(ui, cards_[i], menu_.controls[i].box, i == menu_.focus);
    }

    Id<CharacterDef> character_;
    std::vector<Id<AbilityDef>> abilities_;
    MenuAction then_;
    std::vector<CardText> cards_;
};

} // namespace totality
