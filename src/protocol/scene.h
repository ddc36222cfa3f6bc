/// The part of a View that the game mode fills: interactables, rooms and progress toward winning.
#pragma once

#include "core/shapes.h"
#include "core/tick.h"
#include "protocol/names.h"

#include <variant>

namespace totality {

enum class Role : std::uint8_t {
    plate,
    lamp,
    mirror,
    crystal,
    lever,
    brazier,
    fountain,
    stairs,
    ware,
    keeper,
    hearth,
    cauldron,
    potion,
    waypost
};
constexpr auto names_of(Role /*tag*/) {
    return names("plate", "lamp", "mirror", "crystal", "lever", "brazier", "fountain", "stairs", "ware", "keeper",
                 "hearth", "cauldron", "potion", "waypost");
}

/// An object on the map that does not block movement. Most are activated by standing still at them.
struct Fixture {
    Role role = Role::plate;
    Vec2 position;
    Vec2 facing{0, -1}; ///< a mirror lies along this
    bool lit = false;   ///< a fountain has water; a lane marker's lane is in use
    bool usable = false;
    bool latched = false; ///< was activated, and stays inactive until the player steps away
    float progress = 0;   ///< activates at 1
    Gift offer;           ///< the shop item or potion
    int price = 0;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::role>("role"),         field<&S::position>("position"), field<&S::facing>("facing"),
            field<&S::lit>("lit"),           field<&S::usable>("usable"),     field<&S::latched>("latched"),
            field<&S::progress>("progress"), field<&S::offer>("offer"),       field<&S::price>("price")};
    }
};

/// A room that has been visited, or whose door has opened.
struct RoomView {
    Id<RoomDef> kind;
    Rect ground;
    Rect corridor; ///< the corridor that leads to the room
    Vec2 entry;
    int parent = -1; ///< index into the mode view's rooms
    bool visited = false;
    bool done = false;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::kind>("kind", given), field<&S::ground>("ground"), field<&S::corridor>("corridor"),
                          field<&S::entry>("entry"),      field<&S::parent>("parent"), field<&S::visited>("visited"),
                          field<&S::done>("done")};
    }
};

struct EclipseView {
    static constexpr std::string_view verb = "eclipse";

    int lap = 0; ///< the lap of endless play; 0 before it starts

    template <class S> static constexpr auto fields() { return std::array{field<&S::lap>("lap")}; }
};

struct DescentView {
    static constexpr std::string_view verb = "descent";

    int floor = 0;
    int room = 0; ///< index into the mode view's rooms: the party is in this room or its corridor
    bool in_corridor = false;
    int foes = 0; ///< keeping the doors closed, including those not yet spawned
    Tick clock;   ///< of a timed switch

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::floor>("floor"), field<&S::room>("room"), field<&S::in_corridor>("in_corridor"),
                          field<&S::foes>("foes"), field<&S::clock>("clock")};
    }
};

enum class EmberIs : std::uint8_t { home, stolen, dropped, borne, lost };
constexpr auto names_of(EmberIs /*tag*/) {
    return names("home", "stolen", "dropped", "borne", "lost");
}

struct VigilView {
    static constexpr std::string_view verb = "vigil";

    int level = 0;
    int round = 0; ///< the current or next round (a wave or the boss); past the last when the level is over
    Tick quiet_for;
    int foes = 0;
    EmberIs ember_is = EmberIs::home;
    Vec2 ember;
    Vec2 ember_step;
    PlayerId bearer;
    Vec2 hearth;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::level>("level"),
                          field<&S::round>("round"),
                          field<&S::quiet_for>("quiet_for"),
                          field<&S::foes>("foes"),
                          field<&S::ember_is>("ember_is"),
                          field<&S::ember>("ember", to_a_place),
                          field<&S::ember_step>("ember_step", fine),
                          field<&S::bearer>("bearer"),
                          field<&S::hearth>("hearth")};
    }
};

struct Scene {
    Rect bounds;            ///< limits of the overhead camera
    bool may_go_on = false; ///< after a victory
    std::variant<EclipseView, DescentView, VigilView> goal;
    std::vector<Fixture> fixtures;
    std::vector<Capsule> rays;   ///< light rays from lamps
    std::vector<RoomView> rooms; ///< each after its parent

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::bounds>("bounds"), field<&S::may_go_on>("may_go_on"),
                          field<&S::goal>("goal"),     field<&S::fixtures>("fixtures"),
                          field<&S::rays>("rays"),     field<&S::rooms>("rooms")};
    }
};

} // namespace totality
