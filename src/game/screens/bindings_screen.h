/// The key and button bindings screen. It has one page for play, and one for menus and cards.
#pragma once

#include "game/screens/screen.h"

namespace totality {

class BindingsScreen final : public Screen {
public:
    explicit BindingsScreen(AppServices& app);

    void lay_out() override;
    /// Captures the key being bound. Menu and full-screen input is suppressed until then.
    void begin_frame(Input& input, float seconds) override;

private:
    struct Slot {
        InputAction action;
        std::size_t index; ///< into `Keys`
    };

    void show_page(int page);
    void ask_to_restore();
    bool is_listening() const { return listen_seconds_ > 0; }
    /// Returns a description of the slot's conflict, if it has one.
    std::string draw_slot(const UiContext& ui, Slot slot, Box box, bool focused) const;
    void draw_contents(const UiContext& ui) const override;

    int page_ = 0;
    Box labels_;
    Box message_;
    std::vector<Slot> slots_;  ///< on this page; their controls follow the tabs
    float listen_seconds_ = 0; ///< time left in which the next key is bound to the focused slot
};

} // namespace totality
