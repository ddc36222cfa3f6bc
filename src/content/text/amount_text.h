/// Writes amounts with their units, and makes sentences of clauses, in the player's language.
#pragma once

#include "content/translation/translator.h"

namespace totality {

/// "12", "1.5 m", "40%"
std::string stat_value_text(const Translator& tr, float value, std::string_view unit = {});

/// "1.5 m", from "1.5".
std::string with_unit(const Translator& tr, std::string_view number, std::string_view unit);

/// "+15%", "–2". Empty if the modifier removes the whole value.
std::string modifier_text(const Translator& tr, float add, float multiply, float strength, std::string_view unit);

/// Capitalizes the clause and adds a full stop. Empty text stays empty.
std::string sentence(const Translator& tr, std::string_view clause);

/// Concatenates two strings, with the separator only if both are non-empty.
std::string joined(const std::string& first, const std::string& second, char between);

} // namespace totality
