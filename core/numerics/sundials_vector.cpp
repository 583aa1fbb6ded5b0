#include "core/numerics/sundials_vector.h"

#include <Eigen/Core>
#include <cmath>
#include <new>

namespace kinelab {
namespace {

Eigen::Map<Eigen::ArrayXd> arrayOf(N_Vector vector) {
    return {NV_DATA_S(vector), NV_LENGTH_S(vector)};
}

/// Only the first term may be `sum` itself.
int linearCombination(int count, double* weights, N_Vector* terms, N_Vector sum) {
    arrayOf(sum) = weights[0] * arrayOf(terms[0]);
    for (int i = 1; i < count; ++i) {
        if (weights[i] != 0) {
            arrayOf(sum) += weights[i] * arrayOf(terms[i]);
        }
    }
    return 0;
}

}  // namespace

N_Vector newSundialsVector(std::size_t size, SUNContext context) {
    N_Vector vector = N_VNew_Serial(static_cast<sunindextype>(size), context);
    if (vector == nullptr) {
        throw std::bad_alloc();
    }
    auto& ops = *vector->ops;
    ops.nvlinearcombination = linearCombination;
    ops.nvlinearsum = [](double a, N_Vector x, double b, N_Vector y, N_Vector z) {
        arrayOf(z) = a * arrayOf(x) + b * arrayOf(y);
    };
    ops.nvscale = [](double c, N_Vector x, N_Vector z) { arrayOf(z) = c * arrayOf(x); };
    ops.nvconst = [](double c, N_Vector z) { arrayOf(z) = c; };
    ops.nvabs = [](N_Vector x, N_Vector z) { arrayOf(z) = arrayOf(x).abs(); };
    ops.nvinv = [](N_Vector x, N_Vector z) { arrayOf(z) = arrayOf(x).inverse(); };
    ops.nvaddconst = [](N_Vector x, double b, N_Vector z) { arrayOf(z) = arrayOf(x) + b; };
    ops.nvwrmsnorm = [](N_Vector x, N_Vector w) { return std::sqrt((arrayOf(x) * arrayOf(w)).square().mean()); };
    return vector;
}

}  // namespace kinelab
