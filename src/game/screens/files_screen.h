/// The ways to move a profile, a replay or a mod between machines.
#pragma once

#include "game/screens/screen.h"

namespace totality {

class FilesScreen final : public Screen {
public:
    explicit FilesScreen(AppServices& app);

    void lay_out() override;

private:
    void draw_contents(const UiContext& ui) const override;

    Box text_;
};

} // namespace totality
