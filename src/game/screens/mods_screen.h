/// The Mods screen: lists the installed mods, and switches them on and off.
#pragma once

#include "game/screens/screen.h"

namespace totality {

/// Returns "Off", "Failed", or "On" with the mod's position in the load order.
std::string mod_state_text(const ModEntry& mod);

class ModsScreen final : public Screen {
public:
    explicit ModsScreen(AppServices& app);

    const ModList& list() const { return list_; }
    void refresh() override;
    /// Draws nothing, because each error is shown beside its mod.
    void draw_content_errors(Canvas& /*canvas*/) const override {}

private:
    void turn_to(int page_index);
    void toggle(const ModEntry& mod);
    void draw_contents(const UiContext& ui) const override;

    ModList list_;
    Page page_; ///< the controls of its mods come first in the menu
};

} // namespace totality
