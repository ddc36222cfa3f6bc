/// The room: its code and link, who is in it, and the choices for the next run. It can also be opened during a run.
#pragma once

#include "game/screens/form_screen.h"

namespace totality {

class LobbyScreen final : public FormScreen {
public:
    LobbyScreen(AppServices& app, bool is_in_run);

    void lay_out() override;
    void update(const Input& input, float seconds) override;

private:
    std::vector<FormRow> lobby_rows();
    void add_character_rows(std::vector<FormRow>& rows);
    void add_plan_rows(std::vector<FormRow>& rows);
    void ask_to_remove(MemberId member);
    void draw_member(const UiContext& ui, MemberId member, Box box, bool is_focused) const;
    void draw_contents(const UiContext& ui) const override;

    bool is_in_run_;
    std::array<Box, max_members> members_;
    Box link_;
    Box status_;
};

} // namespace totality
