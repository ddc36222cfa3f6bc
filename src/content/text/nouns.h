/// Puts a game's own words into the interface's sentences. A name in angle brackets stands for the game's word:
/// `<coin>`, `<coins>`, `<a coin>`, or `<mana>`. The names are the nouns of `WordsDef`. `<Coins>` and `<COINS>` are
/// capitalised to match. The sentence is translated after that, as a whole, by the game's own translation.
#pragma once

#include "content/content.h"

namespace totality {

/// The English message, with its `{arguments}` still to be filled in.
std::string with_nouns(std::string_view pattern, const WordsDef& words);

/// As `Translator`'s own calls, for a message that may have nouns.
std::string tr_nouns(std::string_view pattern, const Content& content, Arguments arguments = {});
std::string tr_nouns_plural(std::string_view one, std::string_view many, std::int64_t count, const Content& content,
                            Arguments arguments = {});

/// "1 coin", "2,000 coins"
std::string coins_text(std::int64_t count, const Content& content);

/// The name of a player's or a weapon's stat, from its field.
std::string stat_label(const FieldMeta& stat, const Content& content);

} // namespace totality
