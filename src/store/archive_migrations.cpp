/// The history of the archive format. A released migration is never edited, and names no struct or constant of the
/// game, because those go on changing.
#include "store/content_migration.h"
#include "store/crowd_migration.h"

namespace totality {
namespace {

void drop_keys(Value::Table& record, const Content* /*content*/) {
    record.clear();
}

// Version 1 stored what is now rebuilt on load.

constexpr auto v1_terrain_keys = names("clearances");
constexpr auto v1_player_keys = names("radius", "stats", "occasions");
constexpr auto v1_weapon_keys = names("figures");
constexpr auto v1_trigger_keys = names("on", "potency");
constexpr auto v1_enemy_pool_keys = names("capacity", "rows", "gaits", "by_passage");
constexpr auto v1_enemy_keys = names("ailing");
constexpr auto v1_status_set_keys = names("plight");

/// Version 1 had one offer, and now each of the four seats has its own.
void move_offer_to_its_seat(Value::Table& record, const Content* /*content*/) {
    if (record.empty()) return;
    const Value offer = std::move(record.front().value);
    const Value* player = offer.find("player");
    Value::Table seats;
    for (int seat = 0; seat < 4; ++seat)
        seats.push_back(
            {std::to_string(seat + 1), player != nullptr && player->number() == seat ? offer : Value{Value::Table{}}});
    record = {{"offers", {std::move(seats)}}};
}

/// The triggers of a pact's price were numbered from 4, and now from 16.
void renumber_price_trigger(Value::Table& record, const Content* /*content*/) {
    for (Entry& slot : record)
        if (const auto* number = slot.value.as<std::int64_t>(); number != nullptr && *number >= 4 && *number < 8)
            slot.value = {*number + 12};
}

/// A modifier had to name a stat. An optional value is stored as a list.
void make_stat_optional(Value::Table& record, const Content* /*content*/) {
    for (Entry& stat : record) stat.value = {Value::List{stat.value}};
}

constexpr auto v1_model_keys = names("facets");
constexpr auto v1_sound_keys = names("samples");
constexpr auto v1_modifier_keys = names("stat");
constexpr auto v1_trigger_slot_keys = names("slot");
constexpr auto v1_offer_keys = names("offer");
constexpr auto v1_crowd_keys = names("trails", "enemies.bodies", "enemies.free_slots", "enemies.shoved",
                                     "enemies.slots.generation", "enemies.slots.side", "enemies.slots.thought_at");

constexpr MigrationStep from_version_1[] = {
    {"CNTT/blessings.modifiers", v1_modifier_keys, make_stat_optional},
    {"CNTT/characters.trait.modifiers", v1_modifier_keys, make_stat_optional},
    {"CNTT/decrees.boon.modifiers", v1_modifier_keys, make_stat_optional},
    {"CNTT/decrees.price.modifiers", v1_modifier_keys, make_stat_optional},
    {"CNTT/difficulties.modifiers", v1_modifier_keys, make_stat_optional},
    {"CNTT/items.modifiers", v1_modifier_keys, make_stat_optional},
    {"CNTT/keepsakes.modifiers", v1_modifier_keys, make_stat_optional},
    {"CNTT/upgrades.modifiers", v1_modifier_keys, make_stat_optional},

    {"CNTT/rules", {}, add_original_presentation},
    {.path = "CNTT/models", .keys = v1_model_keys, .convert_section = convert_triangles_to_meshes},
    {.path = "CNTT/sounds", .keys = v1_sound_keys, .convert_section = convert_samples_to_recordings},

    {"TERR", v1_terrain_keys, drop_keys},
    {"STAT.terrain", v1_terrain_keys, drop_keys},
    {"STAT.players", v1_player_keys, drop_keys},
    {"STAT.players.weapons", v1_weapon_keys, drop_keys},
    {"STAT.players.triggers", v1_trigger_keys, drop_keys},
    {"STAT.players.triggers", v1_trigger_slot_keys, renumber_price_trigger},
    {"STAT.enemies", v1_enemy_pool_keys, drop_keys},
    {"STAT.enemies.slots", v1_enemy_keys, drop_keys},
    {"STAT.enemies.ailing", v1_status_set_keys, drop_keys},
    {.path = "STAT", .keys = v1_crowd_keys, .convert_section = move_bodies_into_crowd},
    {"STAT", v1_offer_keys, move_offer_to_its_seat},
    {"TRAK.footage.stills.view", v1_offer_keys, drop_keys},
};

} // namespace

constexpr std::array<Migration, 1> archive_migrations{Migration{from_version_1}};

} // namespace totality
