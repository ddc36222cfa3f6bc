#include "content/translation/message.h"

namespace totality {

Message Message::plural(std::string_view one, std::string_view many, std::int64_t count, Arguments arguments) {
    Message message{one, arguments};
    message.many_ = many;
    message.count_ = count;
    return message;
}

std::string Message::text(const Translator& tr) const {
    if (empty()) return {};
    if (many_.empty()) return format_message(tr.lookup({}, message_), arguments_);
    return tr.plural(message_, many_, count_, arguments_);
}

std::string error_text(const Translator& tr, const std::exception& error) {
    const auto* explained = dynamic_cast<const MessageError*>(&error);
    return explained != nullptr ? explained->message.text(tr) : std::string{error.what()};
}

} // namespace totality
