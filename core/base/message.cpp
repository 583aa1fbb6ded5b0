#include "core/base/message.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <ostream>
#include <utility>
#include <variant>

#include "core/base/text.h"

namespace kinelab {
namespace {

using Arguments = std::vector<Message>;

Quantity shownValue(const Remedy& remedy, UnitSystem units) {
    Quantity value = remedy.value;
    if (remedy.rounding != Remedy::Rounding::nearest) {
        const ShownUnit unit = shownUnit(value.unit, units);
        const double limit = unit.fromSi(value.value);
        const double side = remedy.rounding == Remedy::Rounding::up ? 1 : -1;
        const double lastDigit =
            std::pow(10, std::floor(std::log10(std::max(std::abs(limit), 1e-300))) + 1 - value.digits);
        value.value = unit.toSi(side * (std::floor(side * limit / lastDigit + 1e-6) + 1) * lastDigit);
    }
    return value;
}

}  // namespace

struct Message::Part {
    struct List {
        std::vector<Message> items;
        Message separator;
    };
    struct WithNames {
        Message message;
    };

    struct Counted {
        PluralForms forms;
        Arguments arguments;
    };
    struct Authored {
        std::string text;
        std::string title;
    };
    std::variant<Arguments, std::string, List, WithNames, Counted, Authored, Field, Quantity, Remedy, PerFrontEnd>
        content;
};

/// Walks through a message from left to right, and gathers its text and its remedies.
class Message::Writer {
public:
    Writer(const Message& message, const Wording& wording) : wording_(wording) { write(message); }

    std::string text;
    std::vector<Remedy> remedies;

    void operator()(const Arguments& /*arguments*/) {}
    void operator()(const std::string& verbatim) { text += verbatim; }
    void operator()(const PerFrontEnd& forms) { write(wording_.forWindow ? forms.window : forms.commandLine); }

    void operator()(const Part::Counted& counted) {
        const char* english = counted.forms.count == 1 ? counted.forms.one : counted.forms.many;
        fillIn(wording_.translateCounted ? wording_.translateCounted(counted.forms).value_or(english) : english,
               counted.arguments);
    }

    void operator()(const Part::Authored& label) {
        text += wording_.translateAuthored ? wording_.translateAuthored(label.text, label.title) : label.text;
    }

    void operator()(const Part::List& list) {
        for (std::size_t i = 0; i < list.items.size(); ++i) {
            write(i == 0 ? Message() : list.separator);
            write(list.items[i]);
        }
    }

    void operator()(const Part::WithNames& inner) {
        const bool before = std::exchange(withLabels_, false);
        write(inner.message);
        withLabels_ = before;
    }

    void operator()(const Field& field) {
        const Message label = field.label.empty() && wording_.labelOf ? wording_.labelOf(field.name) : field.label;
        write(withLabels_ && !label.empty() ? Message(KL_TEXT("“{}”"), label) : verbatim(field.name));
    }

    void operator()(const Quantity& quantity) {
        text += formatQuantity(quantity.value, quantity.unit, wording_.units, quantity.digits);
    }

    void operator()(const Remedy& remedy) {
        remedies.push_back({remedy.parameter, shownValue(remedy, wording_.units)});
        (*this)(remedies.back().value);
    }

private:
    void write(const Message& message) {
        if (message.text_ != nullptr) {
            fillIn(wording_.translate ? wording_.translate(message.text_) : message.text_,
                   message.part_ ? std::get<Arguments>(message.part_->content) : Arguments());
        } else if (message.part_) {
            std::visit(*this, message.part_->content);
        }
    }

    /// A translation is not checked by the compiler, so a placeholder that names no argument is left out.
    void fillIn(std::string_view pattern, const Arguments& arguments) {
        for (std::size_t next = 0; !pattern.empty(); ++next) {
            const std::size_t open = pattern.find('{');
            const std::string_view words = pattern.substr(0, open);
            text += text.empty() && wording_.capitalize ? wording_.capitalize(words) : std::string(words);
            const std::size_t close = pattern.find('}', open);
            if (close == std::string_view::npos) {
                return;
            }
            std::size_t index = next;
            std::from_chars(&pattern[open + 1], &pattern[close], index);
            write(index < arguments.size() ? arguments[index] : Message());
            pattern.remove_prefix(close + 1);
        }
    }

    const Wording& wording_;
    bool withLabels_ = wording_.forWindow;
};

Message::Message(const Field& field) : part_(std::make_shared<Part>(Part{field})) {}

Message::Message(const Quantity& quantity) : part_(std::make_shared<Part>(Part{quantity})) {}

Message::Message(const Remedy& remedy) : part_(std::make_shared<Part>(Part{remedy})) {}

Message::Message(const PerFrontEnd& forms) : part_(std::make_shared<Part>(Part{forms})) {}

Message Message::verbatim(std::string text) {
    Message message;
    message.part_ = text.empty() ? nullptr : std::make_shared<Part>(Part{std::move(text)});
    return message;
}

Message Message::authored(std::string text, std::string title) {
    Message message;
    message.part_ =
        text.empty() ? nullptr : std::make_shared<Part>(Part{Part::Authored{std::move(text), std::move(title)}});
    return message;
}

Message Message::list(std::vector<Message> items, const Message& separator) {
    Message message;
    message.part_ = items.empty() ? nullptr : std::make_shared<Part>(Part{Part::List{std::move(items), separator}});
    return message;
}

Message Message::withNames() const {
    Message message;
    message.part_ = std::make_shared<Part>(Part{Part::WithNames{*this}});
    return message;
}

Message Message::exactly(double number) {
    return verbatim(exactNumber(number));
}

void Message::setArguments(std::vector<Message> arguments) {
    part_ = std::make_shared<Part>(Part{std::move(arguments)});
}

void Message::setCounted(const PluralForms& forms, std::vector<Message> arguments) {
    part_ = std::make_shared<Part>(Part{Part::Counted{forms, std::move(arguments)}});
}

std::string Message::english() const {
    return worded({});
}

std::string Message::worded(const Wording& wording) const {
    return Writer(*this, wording).text;
}

std::vector<Remedy> Message::remedies(UnitSystem units) const {
    return Writer(*this, {.units = units}).remedies;
}

std::ostream& operator<<(std::ostream& stream, const Message& message) {
    return stream << message.english();
}

Remedy atLeast(std::string parameter, double limit, const Unit& unit) {
    return {std::move(parameter), {limit, unit}, Remedy::Rounding::up};
}

Remedy atMost(std::string parameter, double limit, const Unit& unit) {
    return {std::move(parameter), {limit, unit}, Remedy::Rounding::down};
}

}  // namespace kinelab
