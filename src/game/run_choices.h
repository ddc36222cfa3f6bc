/// The abilities and handicaps that the player has chosen. The settings keep their ids, so these ignore any that the
/// content lacks or that is locked.
#pragma once

#include "client/settings.h"
#include "content/rules/meta_progress.h"

namespace totality {

/// The character's unlocked abilities, after a null id for their own.
std::vector<Id<AbilityDef>> abilities_open_to(Id<CharacterDef> character, const MetaProgress& progress,
                                              const Content& content);
/// Null for the character's own.
Id<AbilityDef> chosen_ability(Id<CharacterDef> character, const Settings& settings, const MetaProgress& progress,
                              const Content& content);
void choose_ability(Settings& settings, Id<CharacterDef> character, Id<AbilityDef> ability, const Content& content);
/// Adds one for each character that has none in the build yet.
void add_chosen_abilities(Build& build, const Settings& settings, const MetaProgress& progress, const Content& content);

std::vector<Id<HandicapDef>> chosen_handicaps(const Settings& settings, const MetaProgress& progress,
                                              const Content& content);

/// A number stands for itself, whatever separates its digits. Other text is hashed, ignoring case and spaces.
std::optional<std::uint64_t> seed_from_text(std::string_view text);

} // namespace totality
