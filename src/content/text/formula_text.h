/// Puts formulas into words for cards, and fills in the values in an author's own text.
#pragma once

#include "content/rules/build_scope.h"

namespace totality {

/// "80% of the hit's damage", "the foe is burning and blade held is at least 3"
std::string formula_phrase(const Formula& formula, const Content& content);

/// Whether a build's scope gives its true value: it reads nothing of an event, a target or chance.
bool is_known_in_build(const Formula& formula);

/// `text` is a card's `text` or a phase's `name`. A value that was different in `before` shows both.
std::string filled_template(const std::string& text, const BuildScope& scope, const BuildScope* before = nullptr);

/// A tag or a signal as a word.
std::string tag_text(std::string tag, const Content& content);

/// "12", or "40%" for a variable that is shown as a percentage.
std::string variable_value_text(const Translator& tr, const VariableDef& variable, float value);

/// "coins", "health", or a variable's name.
std::string currency_name(const Currency& currency, const Content& content);

/// "12 coins"
std::string currency_amount_text(const Currency& currency, float amount, const Content& content);

} // namespace totality
