/// The part of a View that the game mode fills: interactables, rooms and progress toward winning.
#pragma once

#include "core/shapes.h"
#include "core/tick.h"
#include "protocol/ids.h"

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

struct SurvivalView {
    static constexpr std::string_view variant_name = "eclipse";

    int lap = 0; ///< the lap of endless play; 0 before it starts

    template <class S> static constexpr auto fields() { return std::array{field<&S::lap>("lap")}; }
};

struct DungeonView {
    static constexpr std::string_view variant_name = "descent";

    int floor = 0;
    int room = 0; ///< index into the mode view's rooms: the party is in this room or its corridor
    bool in_corridor = false;
    int enemies_left = 0; ///< keeping the doors closed, including those not yet spawned
    Tick timer_left;      ///< of a timed switch

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::floor>("floor"), field<&S::room>("room"), field<&S::in_corridor>("in_corridor"),
                          field<&S::enemies_left>("foes"), field<&S::timer_left>("clock")};
    }
};

enum class ObjectiveState : std::uint8_t { home, stolen, dropped, carried, lost };
constexpr auto names_of(ObjectiveState /*tag*/) {
    return names("home", "stolen", "dropped", "borne", "lost");
}

struct DefenseView {
    static constexpr std::string_view variant_name = "vigil";

    int level = 0;
    int round = 0; ///< the current or next round (a wave or the boss); past the last when the level is over
    Tick intermission_left;
    int enemies_left = 0;
    ObjectiveState objective_state = ObjectiveState::home;
    Vec2 objective_position;
    Vec2 objective_step;
    PlayerId carrier;
    Vec2 base;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::level>("level"),
                          field<&S::round>("round"),
                          field<&S::intermission_left>("quiet_for"),
                          field<&S::enemies_left>("foes"),
                          field<&S::objective_state>("ember_is"),
                          field<&S::objective_position>("ember", quantized_position),
                          field<&S::objective_step>("ember_step", quantized_fine),
                          field<&S::carrier>("bearer"),
                          field<&S::base>("hearth")};
    }
};

struct ModeView {
    Rect bounds;               ///< limits of the overhead camera
    bool can_continue = false; ///< after a victory
    std::variant<SurvivalView, DungeonView, DefenseView> status;
    std::vector<Interactable> interactables;
    std::vector<Capsule> rays;   ///< light rays from lamps
    std::vector<RoomView> rooms; ///< each after its parent

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::bounds>("bounds"), field<&S::can_continue>("may_go_on"),
                          field<&S::status>("goal"),   field<&S::interactables>("fixtures"),
                          field<&S::rays>("rays"),     field<&S::rooms>("rooms")};
    }
};

} // namespace totality
