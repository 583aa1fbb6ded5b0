#pragma once

#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace kinelab {

/// Bad input (exit code 2). The message names the field, the value and what is allowed.
class InputError : public std::runtime_error {
public:
    explicit InputError(const std::string& message, std::vector<std::string> fields = {})
        : std::runtime_error(message), fields_(std::move(fields)) {}

    /// The parameters to change, most relevant first. The form shows the message beside them.
    const std::vector<std::string>& fields() const { return fields_; }

private:
    std::vector<std::string> fields_;
};

/// Good input that could not be carried out, such as a file that cannot be written (exit code 1).
class Failure : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Work that ended early because its stop token asked for it (exit code 130).
class Interrupted : public std::runtime_error {
public:
    Interrupted() : std::runtime_error("interrupted") {}
};

}  // namespace kinelab
