/// The screens that open a room or join one. Each shows the address that it will connect to.
#pragma once

#include "game/screens/form_screen.h"

namespace totality {

/// The row that changes the player's name.
FormRow name_row(AppServices& app);

class HostScreen final : public FormScreen {
public:
    /// `run` is a suspended run to offer first, if it has an id.
    explicit HostScreen(AppServices& app, RunId run = {});

    void lay_out() override;

private:
    void open_room();
    void draw_contents(const UiContext& ui) const override;

    std::vector<RunRecord> suspended_;
    int chosen_run_ = 0; ///< 0 for a new one
    bool is_local_;      ///< the relay runs in this program
    std::string relay_;
    std::string problem_;
    Box text_;
};

class JoinScreen final : public FormScreen {
public:
    /// With no link, it offers the room that the player last dropped out of.
    explicit JoinScreen(AppServices& app, std::string link = {});

    void lay_out() override;

private:
    void draw_contents(const UiContext& ui) const override;

    std::string link_;
    std::optional<RoomAddress> address_;
    std::string problem_;
    Box text_;
};

} // namespace totality
