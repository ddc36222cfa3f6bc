/// Lets another pad join a run that has begun, and choose its character.
#pragma once

#include "game/screens/form_screen.h"
#include "game/screens/pause_screen.h"

namespace totality {

class DropInScreen final : public FormScreen {
public:
    DropInScreen(AppServices& app, PadId pad)
        : FormScreen(app, {.name = "drop_in", .pauses_game = true, .has_back_corner = true, .closes_on_reload = true}),
          pad_(pad), character_(content().characters.id_of(content().rules().character)) {
        lay_out();
    }

    void lay_out() override {
        const auto step = [this](int by) {
            character_ = next_unlocked<CharacterDef>(content(), app_.profile().meta_progress, character_, by);
            lay_out();
        };
        const MenuAction pause = [this] {
            app_.screens.pop();
            pause_run(app_);
        };
        text_ = form_area();
        menu_.replace_controls(place_rows({{tr("Character"), name_or_id(content().characters, character_), {}, step},
                                           {.label = tr("Join the run"), .on_press = [this] { join(); }},
                                           {.label = tr("Only pause"), .on_press = pause}},
                                          text_));
    }

private:
    const Content& content() const { return app_.run_content(); }

    void join() {
        if (app_.online.is_in_run()) {
            std::vector<std::string> characters = app_.online.own_info().characters;
            characters.resize(app_.run.local_players().size(), character_);
            characters.push_back(character_);
            app_.online.set_characters(std::move(characters));
        } else {
            app_.run.add_player(content().characters.find(character_));
        }
        app_.party.reserve_seat_for(pad_);
        app_.screens.pop();
    }

    void draw_contents(const UiContext& ui) const override {
        draw_form_frame(ui.canvas, tr("Another player"));
        draw_rows(ui.canvas);
        const Id<CharacterDef> id = ui.content.characters.find(character_);
        if (!id) return;
        TextColumn column{ui.canvas, text_.grown(-8)};
        ui.canvas.icon(ui.icons.of(ui.content.characters[id].model),
                       Box::centred_at(column.area.cut_top(130).centre(), {130, 130}));
        column.add(Font::body, ui.content.characters[id].description, ui.theme().text);
        column.add(Font::note, tr("They are dealt a card for each level that they have missed."), ui.theme().faded);
    }

    PadId pad_;
    std::string character_;
    Box text_;
};

} // namespace totality
