#pragma once

#include <algorithm>
#include <cstddef>
#include <initializer_list>
#include <memory>
#include <utility>
#include <vector>

namespace kinelab {

/// A list of numbers that never changes. Its copies share one block of memory, and are known to be equal without a
/// look at it, so an undo step costs nothing for the data that it leaves alone.
class SharedNumbers {
public:
    using value_type = double;             // NOLINT(readability-identifier-naming): as in the standard containers
    using const_iterator = const double*;  // NOLINT(readability-identifier-naming)

    SharedNumbers() = default;
    SharedNumbers(std::vector<double> numbers)
        : numbers_(std::make_shared<const std::vector<double>>(std::move(numbers))) {}
    SharedNumbers(std::initializer_list<double> numbers) : SharedNumbers(std::vector<double>(numbers)) {}

    const double* data() const { return numbers_ ? numbers_->data() : nullptr; }
    std::size_t size() const { return numbers_ ? numbers_->size() : 0; }
    bool empty() const { return size() == 0; }
    const double* begin() const { return data(); }
    const double* end() const { return data() + size(); }

    double operator[](std::size_t index) const { return (*numbers_)[index]; }
    double front() const { return numbers_->front(); }
    double back() const { return numbers_->back(); }

    bool operator==(const SharedNumbers& other) const {
        return numbers_ == other.numbers_ || std::equal(begin(), end(), other.begin(), other.end());
    }

private:
    std::shared_ptr<const std::vector<double>> numbers_;
};

}  // namespace kinelab
