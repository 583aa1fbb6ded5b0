#pragma once

#include <functional>
#include <memory>

#include "core/formula/formula.h"

namespace kinelab {

/// A formula whose names are bound to numbers in memory. Only one thread may use it at a time.
class Evaluator {
public:
    using Binding = std::function<const double*(const std::string& name)>;

    /// The numbers must outlive it.
    Evaluator(const Formula& formula, const Binding& addressOf);
    Evaluator(Evaluator&&) noexcept;
    Evaluator& operator=(Evaluator&&) noexcept;
    ~Evaluator();

    /// With the numbers as they are now. NaN if it has no finite value.
    double operator()() const;

private:
    class Parser;
    std::unique_ptr<Parser> parser_;
};

const std::vector<std::string>& functionNames();
bool isFunctionName(std::string_view name);

}  // namespace kinelab
