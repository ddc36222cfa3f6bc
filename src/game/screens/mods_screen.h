/// The Mods screen: lists the installed mods, and switches them on and off.
#pragma once

#include "game/screens/screen.h"

namespace totality {

/// Returns "Off", "Failed", or "On" with the mod's position in the load order.
std::string mod_state_text(const Translator& tr, const ModEntry& mod);

class ModsScreen final : public Screen {
public:
    /// `added` is a mod that the player has just brought in. It gets the focus, and is switched on.
    explicit ModsScreen(AppServices& app, std::filesystem::path added = {});

    const ModList& list() const { return list_; }
    void update(const Input& input, float seconds) override;
    void refresh() override;
    void lay_out() override;
    /// Draws nothing, because each error is shown beside its mod.
    void draw_content_errors(Canvas& /*canvas*/) const override {}

private:
    void turn_to(int page_index);
    void toggle(const ModEntry& mod);
    void ask_to_remove(const ModEntry& mod);
    void draw_contents(const UiContext& ui) const override;

    std::filesystem::path added_;
    ModList list_;
    ListLayout layout_;
    int mods_per_page_ = 1;
    Page page_; ///< the controls of its mods come first in the menu
};

} // namespace totality
