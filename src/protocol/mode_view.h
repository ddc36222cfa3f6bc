/// The part of a View that the game mode fills: interactables, rooms and progress toward winning.
#pragma once

#include "core/shapes.h"
#include "core/tick.h"
#include "protocol/ids.h"
#include "protocol/modes/defense_view.h"
#include "protocol/modes/dungeon_view.h"
#include "protocol/modes/survival_view.h"

#include <variant>

namespace totality {

enum class InteractableKind : std::uint8_t {
    plate,
    lamp,
    mirror,
    crystal,
    lever,
    brazier,
    fountain,
    stairs,
    shop_item,
    shopkeeper,
    base,
    cauldron,
    potion,
    lane_marker
};
constexpr auto names_of(InteractableKind /*tag*/) {
    return names("plate", "lamp", "mirror", "crystal", "lever", "brazier", "fountain", "stairs", "ware", "keeper",
                 "hearth", "cauldron", "potion", "waypost");
}

/// An object on the map that does not block movement. Most are activated by standing still at them.
struct Interactable {
    InteractableKind kind = InteractableKind::plate;
    Vec2 position;
    Vec2 facing{0, -1}; ///< a mirror lies along this
    bool lit = false;   ///< a fountain has water; a lane marker's lane is in use
    bool usable = false;
    bool latched = false; ///< was activated, and stays inactive until the player steps away
    float progress = 0;   ///< activates at 1
    GrantableId offer;    ///< the shop item or potion
    int price = 0;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::kind>("role"),         field<&S::position>("position"), field<&S::facing>("facing"),
            field<&S::lit>("lit"),           field<&S::usable>("usable"),     field<&S::latched>("latched"),
            field<&S::progress>("progress"), field<&S::offer>("offer"),       field<&S::price>("price")};
    }
};

/// A room that has been visited, or whose door has opened.
struct RoomView {
    Id<RoomDef> kind;
    Rect bounds;
    Rect corridor; ///< the corridor that leads to the room
    Vec2 entry;
    int parent = -1; ///< index into the mode view's rooms
    bool visited = false;
    bool cleared = false;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::kind>("kind", required_field),
                          field<&S::bounds>("ground"),
                          field<&S::corridor>("corridor"),
                          field<&S::entry>("entry"),
                          field<&S::parent>("parent"),
                          field<&S::visited>("visited"),
                          field<&S::cleared>("done")};
    }
};

/// Each mode's progress, in the order of `GameModeDef`. Every alternative has `extrapolate(float elapsed_ticks)`.
using ModeStatus = std::variant<SurvivalView, DungeonView, DefenseView>;

struct ModeView {
    Rect bounds;               ///< limits of the overhead camera
    bool can_continue = false; ///< after a victory
    ModeStatus status;
    std::vector<Interactable> interactables;
    std::vector<Capsule> rays;   ///< light rays from lamps
    std::vector<RoomView> rooms; ///< each after its parent

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::bounds>("bounds"), field<&S::can_continue>("may_go_on"),
                          field<&S::status>("goal"),   field<&S::interactables>("fixtures"),
                          field<&S::rays>("rays"),     field<&S::rooms>("rooms")};
    }
};

/// Moves whatever the mode has in motion on by some ticks, for a replay's frames between keyframes.
void extrapolate_mode_view(ModeView& view, float elapsed_ticks);

} // namespace totality
