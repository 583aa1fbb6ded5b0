#pragma once

#include <functional>
#include <iosfwd>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "core/base/marked_text.h"
#include "core/base/units.h"

namespace kinelab {

struct Field;
struct PerFrontEnd;
struct Remedy;
struct Wording;

/// Anything that people read: a label, a warning or a refusal. It keeps its parts, so that each front end can word it
/// with flags or with labels, in the user's units and language.
///
///     Message(KL_TEXT("{} does not reach the ramp. Lengthen it to at least {}"), Field{"sling_length"},
///             atLeast("sling_length", shortest, units::meters))
///
/// An argument is a Message, one of the parts below, or a string or a number, which stays as it is.
/// A message never changes, and is cheap to copy.
class Message {
public:
    Message() = default;

    template <std::size_t Placeholders, class... Arguments>
    Message(MarkedText<Placeholders> text, const Arguments&... arguments) : text_(text.english) {
        static_assert(Placeholders == sizeof...(Arguments), "each {} needs one argument");
        if constexpr (Placeholders > 0) {
            setArguments({asArgument(arguments)...});
        }
    }

    template <std::size_t Placeholders, class... Arguments>
    Message(CountedText<Placeholders> text, const Arguments&... arguments) {
        static_assert(Placeholders == sizeof...(Arguments), "each {} needs one argument");
        setCounted(text, {asArgument(arguments)...});
    }

    Message(const Field& field);
    Message(const Quantity& quantity);
    Message(const Remedy& remedy);
    Message(const PerFrontEnd& forms);

    /// Text that is never translated: a name, a path, or what the user wrote.
    static Message verbatim(std::string text);
    /// A label from the file with this title. It stays as it is, unless that file comes with Kinelab and has been
    /// translated.
    static Message authored(std::string text, std::string title);
    /// The items with commas between them, or with another separator. Empty if there are none.
    static Message list(std::vector<Message> items, const Message& separator = verbatim(", "));

    /// This message about a file's content, where the window too gives names in place of labels.
    Message withNames() const;

    bool empty() const { return text_ == nullptr && part_ == nullptr; }

    /// As the command line, JSON and CSV give it.
    std::string english() const;
    std::string worded(const Wording& wording) const;

    /// Those that it names, in their order, each with the value that it shows in these units.
    std::vector<Remedy> remedies(UnitSystem units = UnitSystem::metric) const;

    bool operator==(const Message& other) const { return english() == other.english(); }

private:
    struct Part;
    class Writer;

    template <class T>
    static Message asArgument(const T& argument) {
        if constexpr (std::is_same_v<T, char>) {
            return verbatim(std::string(1, argument));
        } else if constexpr (std::is_integral_v<T>) {
            return verbatim(std::to_string(argument));
        } else if constexpr (std::is_floating_point_v<T>) {
            return exactly(argument);
        } else if constexpr (std::is_convertible_v<T, std::string_view>) {
            return verbatim(std::string(argument));
        } else {
            return argument;
        }
    }
    static Message exactly(double number);
    void setArguments(std::vector<Message> arguments);
    void setCounted(const PluralForms& forms, std::vector<Message> arguments);

    const char* text_ = nullptr;
    std::shared_ptr<const Part> part_;  ///< the text's arguments, or without a text the part that this message is
};

std::ostream& operator<<(std::ostream& stream, const Message& message);

/// Something that the user sets or picks. The command line gives its name, and the window its label.
struct Field {
    std::string name;
    Message label;  ///< may be left out for a scenario's parameter
};

/// A parameter's value that would mend a refusal. It reads as that value.
struct Remedy {
    /// A limit is rounded inward, so that the number that is shown works itself.
    enum class Rounding { nearest, up, down };

    std::string parameter;
    Quantity value;
    Rounding rounding = Rounding::nearest;
};

/// The first round value beyond a limit.
Remedy atLeast(std::string parameter, double limit, const Unit& unit);
Remedy atMost(std::string parameter, double limit, const Unit& unit);

/// Advice that names a flag in one front end, and a control or nothing in the other.
struct PerFrontEnd {
    Message commandLine;
    Message window;
};

/// How a front end words messages. The defaults are the command line's.
struct Wording {
    bool forWindow = false;
    UnitSystem units = UnitSystem::metric;
    /// From a marked text to the user's language.
    std::function<std::string(const char*)> translate;
    /// The label for a Field that has none of its own; empty if there is none.
    std::function<Message(const std::string&)> labelOf;
    /// Is applied to the first words, unless they are a name, a number or the user's own.
    std::function<std::string(std::string_view)> capitalize;
    /// As `translate`, for a counted text. Gives nothing where the English is to be used.
    std::function<std::optional<std::string>(const PluralForms&)> translateCounted;
    /// As `translate`, for a file's label and that file's title.
    std::function<std::string(const std::string&, const std::string&)> translateAuthored;
};

}  // namespace kinelab
