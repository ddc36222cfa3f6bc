/// Puts a game's own words into the interface's sentences.
#pragma once

#include "content/content.h"

namespace totality {

/// Replaces each name in angle brackets with the game's word for it: `<coin>`, `<coins>`, `<a coin>`, or `<mana>`. The
/// names are the nouns of `WordsDef`. `<Coins>` and `<COINS>` are capitalised to match.
std::string worded(std::string_view pattern, const Content& content);

/// "1 coin", "2 coins". `amount` is the count as it is to be shown.
std::string coins_text(const std::string& amount, const Content& content);

/// The name of a player's or a weapon's stat, from its field.
std::string stat_label(const FieldMeta& stat, const Content& content);

/// Only ASCII letters change.
std::string in_capitals(std::string text);

} // namespace totality
