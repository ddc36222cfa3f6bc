/// Defines the effects that change the build, spawn and remove things in the world, and advance the stage's flow.
#pragma once

#include "content/defs/formula_inputs.h"
#include "content/defs/grantable_id.h"
#include "content/defs/stats.h"

namespace totality {

struct OfferDef;
struct SoundDef;

constexpr int max_status_stacks = 9999;

/// Anything that can be a card in an offer.
using CardId = AnyId<WeaponDef, ItemDef, UpgradeDef, PartyBuffDef, PactDef>;

namespace effect {

constexpr FieldMeta stacks_added_meta{.min = 0, .max = max_status_stacks, .help = "Up to the status's `max_stacks`."};
constexpr FieldMeta status_duration_meta{
    .min = 0, .max = 36000, .unit = "s", .help = "Replaces the status's own; 0 to keep it."};

/// Puts a status on the player, which gives its modifiers and triggers for a time.
struct Buff {
    static constexpr std::string_view variant_name = "buff";

    Id<StatusDef> status;
    IntFormula stacks = 1;
    Formula duration = 0;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::status>("status", {.help = "The status that the player gets.", .required = true}),
            field<&S::stacks>("stacks", stacks_added_meta),
            field<&S::duration>("duration", status_duration_meta),
        };
    }
};

enum class Bearer : std::uint8_t { player, target };

constexpr auto names_of(Bearer /*tag*/) {
    return names("player", "target");
}

/// Removes stacks of a status, without its `expire` or `buff_end` event.
struct Cleanse {
    static constexpr std::string_view variant_name = "cleanse";

    Id<StatusDef> status;
    Bearer from = Bearer::player;
    IntFormula stacks = max_status_stacks;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::status>("status", {.help = "If not given, every status that is not permanent."}),
            field<&S::from>("from"),
            field<&S::stacks>("stacks", {.min = 0, .max = max_status_stacks}),
        };
    }
};

/// Damages the player as an enemy would. It can be fatal.
struct Hurt {
    static constexpr std::string_view variant_name = "hurt";

    Formula amount = 10;
    bool direct = true;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::amount>("amount", {.min = 0, .max = 1e30}),
            field<&S::direct>(
                "direct",
                {.help = "If false, it is damage over time, which ignores the immunity after a hit and gives none."}),
        };
    }
};

struct Xp {
    static constexpr std::string_view variant_name = "xp";

    IntFormula amount = 10;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::amount>("amount", {.min = 0, .max = max_amount, .help = "`xp_to_level` gives a level."}),
        };
    }
};

/// Adds to the build, whether or not there is a free slot.
struct Give {
    static constexpr std::string_view variant_name = "give";

    CardId card;
    bool same = false;

    Id<OfferDef> offer;
    BoolFormula when;
    IntFormula levels = 1;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::card>("card", {.help = "Such as \"items/lantern\"."}),
            field<&S::same>("same",
                            {.help = "Or the card in question: the event's, or the one that the pickup holds."}),
            field<&S::offer>("offer", {.help = "Or draw one card at random from this offer."}),
            field<&S::when>("when",
                            {.help = "If neither is given: a level of one held card for which this holds, at random.",
                             .inputs = reads::card}),
            field<&S::levels>("levels", {.min = 0, .max = 99}),
        };
    }
};

/// Removes levels from the build. The primary weapon keeps its first.
struct Take {
    static constexpr std::string_view variant_name = "take";

    CardId card;
    bool same = false;

    BoolFormula when;
    IntFormula levels = 99;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::card>("card", {.help = "Such as \"items/lantern\"."}),
            field<&S::same>("same",
                            {.help = "Or the card in question: the event's, or the one that the pickup holds."}),
            field<&S::when>(
                "when",
                {.help = "If no card is given: one held weapon, item or upgrade for which this holds, at random.",
                 .inputs = reads::card}),
            field<&S::levels>("levels", {.min = 0, .max = 99}),
        };
    }
};

struct OpenOffer {
    static constexpr std::string_view variant_name = "offer";

    Id<OfferDef> offer;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::offer>("offer",
                             {.help = "The choice of cards or the shop that opens for the player.", .required = true}),
        };
    }
};

/// Moves the player to the point, or as near as they can stand.
struct Teleport {
    static constexpr std::string_view variant_name = "teleport";

    template <class S> static constexpr auto fields() { return no_fields; }
};

/// Fires the weapon in question, or else the primary, once more from the point and in the direction, with its stats as
/// held. It costs nothing, and its projectiles ignore the target.
struct Echo {
    static constexpr std::string_view variant_name = "echo";

    Formula fraction = 1;
    Formula count = 0;
    Formula area = 1;
    bool targets = false;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::fraction>("share", {.min = 0, .max = 100, .help = "Multiplies its damage."}),
            field<&S::count>("count", {.min = 0, .max = max_weapon_shots, .help = "Replaces its count; 0 to keep it."}),
            field<&S::area>("area", {.min = 0, .max = 100, .help = "Multiplies its area."}),
            field<&S::targets>("targets",
                               {.help = "It picks a target as it usually does, instead of keeping the direction."}),
        };
    }
};

struct Summon {
    static constexpr std::string_view variant_name = "summon";

    Id<AllyDef> ally;
    IntFormula count = 1;
    bool as_target = false;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::ally>("ally", {.help = "The ally that appears at the point.", .required = true}),
            field<&S::count>("count", {.min = 0, .max = 64}),
            field<&S::as_target>("as_target", {.help = "It looks like the target enemy."}),
        };
    }
};

/// Ends allies, oldest first.
struct Dismiss {
    static constexpr std::string_view variant_name = "dismiss";

    Id<AllyDef> ally;
    IntFormula count = 1;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::ally>("ally", {.help = "If not given, the ally whose effect this is."}),
            field<&S::count>("count", {.min = 0, .max = 256}),
        };
    }
};

struct SpawnEnemy {
    static constexpr std::string_view variant_name = "spawn";

    Id<EnemyDef> enemy;
    IntFormula count = 1;
    Formula distance = 0;
    bool out_of_view = false;
    Formula health = 1;
    Formula damage = 1;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::enemy>("enemy", {.help = "If not given, the same kind as the target."}),
            field<&S::count>("count", {.min = 0, .max = 1000}),
            field<&S::distance>(
                "distance",
                {.min = 0, .max = 200, .unit = "m", .help = "They appear in a ring this far from the point."}),
            field<&S::out_of_view>("out_of_view",
                                   {.help = "They come from just out of view instead, as the stage's own do."}),
            field<&S::health>("health", {.min = 0.001, .max = 1e6, .help = "Multiplies their health."}),
            field<&S::damage>("damage", {.min = 0, .max = 1e6, .help = "Multiplies their damage."}),
        };
    }
};

/// Heals the target, or scales it for the rest of its life.
struct HealEnemy {
    static constexpr std::string_view variant_name = "mend";

    Formula amount = 0;
    Formula health = 1;
    Formula damage = 1;
    Formula xp = 1;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::amount>("amount", {.min = 0, .max = 1e30, .help = "The health that it regains."}),
            field<&S::health>("health", {.min = 0.001, .max = 1e6, .help = "Multiplies its health and its maximum."}),
            field<&S::damage>("damage", {.min = 0, .max = 1e6, .help = "Multiplies its damage."}),
            field<&S::xp>("xp", {.min = 0, .max = 1e4, .help = "Multiplies its XP."}),
        };
    }
};

/// Removes the target, with no kill and no reward. A boss that the stage waits for stays.
struct RemoveEnemy {
    static constexpr std::string_view variant_name = "remove";

    template <class S> static constexpr auto fields() { return no_fields; }
};

struct Drop {
    static constexpr std::string_view variant_name = "drop";

    Id<PickupDef> pickup;
    IntFormula count = 1;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::pickup>("pickup", {.help = "The pickup that appears at the point.", .required = true}),
            field<&S::count>("count", {.min = 0, .max = 64}),
        };
    }
};

struct RemovePickup {
    static constexpr std::string_view variant_name = "remove_pickup";
    template <class S> static constexpr auto fields() { return no_fields; }
};

/// Changes the projectile whose hit this is, for the rest of its flight.
struct ChangeShot {
    static constexpr std::string_view variant_name = "shot";
    IntFormula pierce = 0;
    IntFormula bounce = 0;
    Formula damage = 1;
    Formula speed = 1;
    Formula area = 1;
    Formula turn = 0;
    bool ends = false;

    template <class S> static constexpr auto fields() {
        constexpr FieldMeta factor{.min = 0, .max = 100, .help = "Multiplies it."};
        return std::array{
            field<&S::pierce>("pierce",
                              {.min = -1000, .max = 1000, .help = "Added. A shot that this hit stopped flies on."}),
            field<&S::bounce>("bounce", {.min = -100, .max = 100, .help = "Added."}),
            field<&S::damage>("damage", factor),
            field<&S::speed>("speed", factor),
            field<&S::area>("area", factor),
            field<&S::turn>("turn", {.min = -180, .max = 180, .unit = "degrees", .help = "To the left."}),
            field<&S::ends>("ends", {.help = "It vanishes."}),
        };
    }
};

/// Destroys enemies' projectiles around the point.
struct Deflect {
    static constexpr std::string_view variant_name = "deflect";

    Formula radius = 3;
    bool reflects = false;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::radius>("radius", {.min = 0, .max = 200, .unit = "m"}),
            field<&S::reflects>("reflects", {.help = "They become the player's instead, and fly back."}),
        };
    }
};

/// Shows a banner.
struct Announce {
    static constexpr std::string_view variant_name = "announce";

    std::string text;
    Id<SoundDef> sound;
    Id<Announce> id; ///< where `ContentIndex` keeps a copy

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::text>("text", {.help = "The words on it.", .required = true, .part = ContentPart::text}),
            field<&S::sound>("sound", asset_field),
            field<&S::id>("id", derived_lookup),
        };
    }
};

/// Ends the current phase of the stage's flow.
struct NextPhase {
    static constexpr std::string_view variant_name = "next_phase";

    template <class S> static constexpr auto fields() { return no_fields; }
};

struct Win {
    static constexpr std::string_view variant_name = "win";

    template <class S> static constexpr auto fields() { return no_fields; }
};

struct Lose {
    static constexpr std::string_view variant_name = "lose";

    template <class S> static constexpr auto fields() { return no_fields; }
};

} // namespace effect

} // namespace totality
