/// Widgets and text formatting that all screens share.
#pragma once

#include "client/palette.h"
#include "client/render/frame.h"
#include "client/settings.h"
#include "client/ui/canvas.h"
#include "client/ui/menu.h"
#include "client/ui/profile_view.h"
#include "client/ui/seat_label.h"
#include "content/rules/game_features.h"
#include "content/text/nouns.h"

namespace totality {

class StagePictures;

/// The height of the player strips along the bottom of the screen in co-op.
constexpr float party_strip_height = 84;

/// The references that every screen needs for drawing.
struct UiContext {
    Canvas& canvas;
    const IconAtlas& icons;
    const Content& content;
    const StageDef& stage;
    const Frame& frame;
    const Settings& settings;
    const ProfileView& profile;
    const Translator& tr = content.tr;
    Prompts prompts{settings.bindings, tr};
    PlayerId player = frame.local_players.primary(); ///< whose screen it is
    float footer = 0;                                ///< height that a screen covers at the bottom centre
    std::span<const SeatLabel> seats;                ///< empty unless the run is online
    bool shows_figures = false;                      ///< cards list their exact figures
    const StagePictures* stage_pictures = nullptr;   ///< set for a screen that asks for them

    /// The bottom of the HUD's corners. Only a wide canvas has room for them beside the footer.
    float corner_bottom() const { return canvas.bounds().high.y - (canvas.shape().is_compact() ? footer : 0); }
    /// The height of the player strips, with any names over them.
    float party_height() const { return party_strip_height + (seats.empty() ? 0.0F : 20.0F); }
    const ThemeDef& theme() const { return canvas.theme(); }
    const WordsDef& words() const { return content.rules().words; }
    const View& view() const { return frame.view; }
    const PlayerView& self() const { return frame.view.players[player.index]; }
};

void draw_panel_background(Canvas& canvas, Box box, bool lit = false);

/// Draws a line that fades at its ends, with a diamond in the middle if the theme has ornaments.
void draw_divider(Canvas& canvas, Vec2 centre, float width);

/// Draws a line of text on a dark background, so that it is readable over a crowd.
void draw_label(Canvas& canvas, Font font, Vec2 centre, float height, std::string_view text,
                std::optional<Color> color = {});

/// A dark band that fades toward its ends, for large text.
void draw_text_band(Canvas& canvas, Box box);
/// Faint rays that turn slowly.
void draw_rays(Canvas& canvas, Vec2 centre, float reach, Color color, float clock);

void draw_bar(Canvas& canvas, Box box, float fraction, Color color);
void draw_button(Canvas& canvas, const Control& control, bool focused, std::string_view value = {});
/// Draws the menu's controls as buttons, from index `first` on.
void draw_buttons(Canvas& canvas, const Menu& menu, int first = 0);

/// Marks the selected tab.
void underline_tab(Canvas& canvas, const Control& tab);
void draw_heading(Canvas& canvas, float y, std::string_view text);
/// Draws a compact screen's heading in its first row, clear of "Back".
void draw_compact_heading(Canvas& canvas, std::string_view text);

/// Draws centred paragraphs one under another, however far down they run.
struct TextColumn {
    Canvas& canvas;
    Box area; ///< its top moves down with each paragraph

    /// Empty text is skipped.
    void add(Font font, std::string_view text, Tint tint);
};

/// Draws the coin icon and an amount, right-aligned at `right`.
void draw_coins(const UiContext& ui, Vec2 right, const std::string& amount);

/// For things that are locked or undiscovered.
constexpr Tint silhouette_tint{rgb(0x000000), 0.8F};
/// For things that are known but not yet obtained.
constexpr Tint dim_tint{rgb(0x686078)};

/// Returns "To unlock: " and the achievement's description, or an empty string if it is not locked.
std::string lock_text(UnlockId unlock, const MetaProgress& meta_progress, const Content& content);

/// Names the achievements that must be earned before this one can be. Empty if there are none left.
std::string prerequisites_text(Id<AchievementDef> id, const MetaProgress& meta_progress, const Content& content);

/// Returns the name and value of each non-zero part of a score.
std::vector<std::pair<std::string, std::int64_t>> score_lines(const Score& score, const Content& content);

/// Draws the sun, covered by the moon according to the eclipse's progress.
void draw_sun(Canvas& canvas, Vec2 centre, float radius, float eclipse, float clock);

/// The mark of a victory or a difficulty: a sun that is this far eclipsed, or in other games, a ring that is this full.
void draw_emblem(const UiContext& ui, Vec2 centre, float radius, float fraction);

/// The definition's name, or the id itself if the catalog lacks it.
template <class Def> std::string name_or_id(const Catalog<Def>& catalog, const std::string& id) {
    const Id<Def> found = catalog.find(id);
    return found ? catalog[found].name : id;
}

/// "1,204 defeated". `counted` is one of the game's phrases.
std::string tally_text(std::int64_t count, std::string_view counted, const Translator& tr);

/// "9:05"
std::string clock_text(Tick time);

} // namespace totality
