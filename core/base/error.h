#pragma once

#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "core/base/message.h"

namespace kinelab {

/// A problem that is worded for the user. `what` gives the command line's wording.
class Error : public std::runtime_error {
public:
    explicit Error(Message message) : std::runtime_error(message.english()), message_(std::move(message)) {}

    const Message& message() const { return message_; }

private:
    Message message_;
};

/// Bad input (exit code 2). The message names the field, the value and what is allowed.
class InputError : public Error {
public:
    explicit InputError(Message message, std::vector<std::string> fields = {})
        : Error(std::move(message)), fields_(std::move(fields)) {}

    /// The parameters to change, most relevant first. The form shows the message beside them.
    const std::vector<std::string>& fields() const { return fields_; }

private:
    std::vector<std::string> fields_;
};

/// Good input that could not be carried out, such as a file that cannot be written (exit code 1).
class Failure : public Error {
public:
    using Error::Error;
};

/// Work that ended early because its stop token asked for it (exit code 130).
class Interrupted : public Error {
public:
    Interrupted() : Error(KL_TEXT("interrupted")) {}
};

/// What to tell the user of any exception.
Message messageOf(const std::exception& error);

}  // namespace kinelab
