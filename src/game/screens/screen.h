/// The base class of screens. A screen owns its state, its menu and the actions of its controls, and draws itself.
#pragma once

#include "client/ui/layout.h"
#include "client/ui/widgets.h"
#include "client/window/picture_files.h"
#include "game/app_services.h"

namespace totality {

/// How the application treats a screen. The defaults suit an ordinary menu.
struct ScreenTraits {
    std::string_view name; ///< as `--trace` prints it

    // Input
    bool pauses_game = false;
    float input_delay = 0;        ///< seconds of ignored input after opening, to absorb a double press
    bool is_gameplay = false;     ///< input goes to the run instead of a menu
    bool has_back_corner = false; ///< "‹ Back" is shown in a corner, for a click or a tap

    // Co-op
    bool party_is_open = false;  ///< pads may join and leave
    bool is_personal = false;    ///< only its own player operates it
    bool cycles_players = false; ///< the camera key shows the next player

    // Reloaded content
    bool survives_reload = false;  ///< between runs, it stays open instead of giving way to the title
    bool closes_on_reload = false; ///< during a run, it closes because it was built from the old content

    // Online
    bool keeps_seats = false; ///< it is part of play, as one that shows the HUD is, so no bot stands in

    // Drawing
    float dimming = 0.5F; ///< the opacity of the shade over the scene
    bool shows_hud = false;
    bool shows_cards = false;     ///< the camera key turns them to their exact figures
    bool shows_stages = false;    ///< it needs `UiContext::stage_pictures`
    std::optional<float> bar_top; ///< for a bar along the bottom, which the HUD avoids and clips leave out
};

class Screen {
public:
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    const ScreenTraits& traits() const { return traits_; }
    const Menu& menu() const { return menu_; }
    /// How far a compact layout has been scrolled down. Controls are this much higher than their boxes say.
    float scroll() const { return scroll_; }
    /// Seconds spent on top of the stack.
    float age() const { return age_; }
    /// Whose choice or build it shows.
    PlayerId player() const { return player_; }

    // Each frame calls these three in order: the first two on the top screen, and the third on every unpaused one.
    /// Sees the input before any menu does, and may remove some of it.
    virtual void begin_frame(Input& /*input*/, float /*seconds*/) {}
    MenuResponse respond(MenuInput input, float seconds);
    virtual void update(const Input& /*input*/, float /*seconds*/) {}

    /// Called when the profile or the mods have changed. A screen that shows them reads them again.
    virtual void refresh() { lay_out(); }
    /// Builds the controls for `app_.shape`. It is called again whenever that needs another layout.
    virtual void lay_out() = 0;
    /// Called when a player has lost control of a live run. Returns whether it opened the pause screen.
    virtual bool auto_pause() { return false; }
    virtual void show_player(PlayerId player) { player_ = player; }

    /// Where text is being typed. While there is such a box, letters do not trigger their bindings.
    virtual std::optional<Box> text_box() const { return std::nullopt; }

    // For photo mode
    virtual std::optional<OrbitPose> free_camera() const { return std::nullopt; }
    /// If so, it is given the next frame, with nothing drawn over the world.
    virtual bool wants_picture() const { return false; }
    virtual void receive_picture(Picture&& /*picture*/) {}

    /// Shades the scene, and fades and slides the screen in.
    void draw(const UiContext& ui) const;
    /// Draws the banner that is shown while a content file has an error.
    virtual void draw_content_errors(Canvas& canvas) const;

protected:
    /// Going back closes the screen, unless it sets another `menu_.on_back`. `player` defaults to the primary local
    /// player.
    Screen(AppServices& app, const ScreenTraits& traits, PlayerId player = {});

    virtual void draw_contents(const UiContext& ui) const = 0;

    /// Returns an action that opens a screen over this one. The arguments follow `app` in its constructor.
    template <class Other, class... Args> MenuAction opens(Args... args) {
        return [this, args...] { app_.screens.open<Other>(args...); };
    }
    /// Returns an action that closes this screen.
    MenuAction closes();
    /// "Back", in the corner of a compact layout.
    Control back_button();
    /// Lays out the buttons of a paged screen, with "Back" and any for turning the page. `compact_row` is where they go
    /// in a compact layout.
    std::vector<Control> paged_footer(const Page& page, std::vector<Control> buttons, Box compact_row,
                                      const std::function<void(int)>& turn_to);
    const CanvasShape& shape() const { return app_.shape; }
    /// Draws the banner if the content in use is older than its files, and returns whether it did.
    bool draw_outdated_banner(Canvas& canvas, float from_top) const;

    AppServices& app_;
    const Translator& tr = app_.tr;
    ScreenTraits traits_;
    Menu menu_;
    float age_ = 0;
    PlayerId player_;

private:
    float max_scroll() const;
    void scroll_to_focus();
    void draw_scroll_bar(Canvas& canvas) const;

    float scroll_ = 0;
    mutable float text_bottom_ = 0; ///< as last drawn, since only the canvas knows how text wraps
    bool is_tap_pending_ = false;
};

} // namespace totality
