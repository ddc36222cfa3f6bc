/// The Options screen. Its pages and rows come from the field table of `Settings`.
#pragma once

#include "game/screens/screen.h"

namespace totality {

class OptionsScreen final : public Screen {
public:
    explicit OptionsScreen(AppServices& app);

    void lay_out() override;

private:
    void show_page(int page);
    void ask_to_reset();
    void draw_contents(const UiContext& ui) const override;

    int page_ = 0;
    int page_count_ = 0;
    std::vector<const Field*> rows_; ///< on this page; their controls follow the tabs
};

} // namespace totality
