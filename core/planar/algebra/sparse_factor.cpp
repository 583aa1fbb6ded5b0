#include "core/planar/algebra/sparse_factor.h"

#include <Eigen/OrderingMethods>
#include <Eigen/SparseCore>
#include <algorithm>

namespace kinelab::planar {

void SparseFactor::analyze(const Rows& rows, const Triples& weights) {
    const auto size = static_cast<Index>(rows.size());
    std::vector<Index> rowOf(rows.blocks().size());
    std::vector<std::vector<Index>> onMover(weights.size());
    std::vector<Eigen::Triplet<double>> entries;
    products_.clear();
    for (Index row = 0; row < size; ++row) {
        entries.emplace_back(row, row, 1);
        for (Index block = rows[row].begin; block < rows[row].end; ++block) {
            rowOf[block] = row;
            if (const std::size_t mover = rows.blocks()[block].mover; weights[mover].x() > 0) {
                for (const Index other : onMover[mover]) {
                    // Two blocks of one row meet twice.
                    products_.insert(products_.end(), rowOf[other] == row ? 2 : 1, {block, other, 0});
                    entries.emplace_back(row, rowOf[other], 1);
                }
                onMover[mover].push_back(block);
            }
        }
    }

    rowAt_.resize(size);
    placeOf_.resize(size);
    if (size > 0) {
        Eigen::SparseMatrix<double> pattern(size, size);
        pattern.setFromTriplets(entries.begin(), entries.end());
        Eigen::PermutationMatrix<Eigen::Dynamic, Eigen::Dynamic, int> order;
        Eigen::AMDOrdering<int>()(pattern, order);
        for (Index place = 0; place < size; ++place) {
            rowAt_[place] = order.indices()[place];
            placeOf_[rowAt_[place]] = place;
        }
    }
    const auto placesOf = [&](const Product& product) -> std::pair<Index, Index> {
        return std::minmax(placeOf_[rowOf[product.first]], placeOf_[rowOf[product.second]]);
    };
    std::vector<std::vector<Index>> below(size);
    for (const Product& product : products_) {
        const auto [column, place] = placesOf(product);
        below[column].push_back(place);
    }
    findFill(std::move(below));
    for (Product& product : products_) {
        const auto [column, place] = placesOf(product);
        product.slot = std::lower_bound(place_.begin() + start_[column], place_.begin() + start_[column + 1], place) -
                       place_.begin();
    }
    values_.resize(place_.size());
    weighted_.resize(rows.blocks().size());
    for (std::vector<double>* list : {&inverse_, &sizes_, &scratch_}) {
        list->assign(size, 0);
    }
}

/// A column hands its pattern on to the column of its first entry below the diagonal.
void SparseFactor::findFill(std::vector<std::vector<Index>> below) {
    std::vector<std::vector<Update>> byRow(below.size());
    start_.assign(1, 0);
    place_.clear();
    work_ = static_cast<double>(3 * products_.size());
    for (Index column = 0; column < below.size(); ++column) {
        std::vector<Index>& places = below[column];
        places.push_back(column);
        std::ranges::sort(places);
        places.erase(std::unique(places.begin(), places.end()), places.end());
        if (places.size() > 2) {
            below[places[1]].insert(below[places[1]].end(), places.begin() + 2, places.end());
        }
        for (const Index place : places) {
            if (place != column) {
                byRow[place].push_back({column, static_cast<Index>(place_.size())});
            }
            place_.push_back(place);
        }
        start_.push_back(place_.size());
        work_ += 0.5 * static_cast<double>(places.size() * places.size());
    }
    updates_.clear();
    updateStart_.assign(1, 0);
    for (const std::vector<Update>& row : byRow) {
        updates_.insert(updates_.end(), row.begin(), row.end());
        updateStart_.push_back(updates_.size());
    }
}

void SparseFactor::factor(const Rows& rows, const Triples& weights, std::span<Use> use, double threshold) {
    const std::vector<Block>& blocks = rows.blocks();
    std::ranges::fill(values_, 0.0);
    for (Index row = 0; row < rowAt_.size(); ++row) {
        double size = 0;
        for (Index block = rows[row].begin; block < rows[row].end; ++block) {
            weighted_[block] = weights[blocks[block].mover].cwiseProduct(blocks[block].slope);
            size += weighted_[block].dot(blocks[block].slope);
        }
        values_[start_[placeOf_[row]]] = sizes_[placeOf_[row]] = size;
    }
    for (const auto& [first, second, slot] : products_) {
        values_[slot] += weighted_[first].dot(blocks[second].slope);
    }

    leastPivot_ = 1;
    double* const values = values_.data();
    double* const column = scratch_.data();
    const Index* const places = place_.data();
    for (Index j = 0; j < rowAt_.size(); ++j) {
        const Index begin = start_[j];
        const Index end = start_[j + 1];
        Use& rowUse = use[rowAt_[j]];
        if (rowUse == Use::on) {
            for (Index slot = begin; slot < end; ++slot) {
                column[places[slot]] = values[slot];
            }
            for (Index i = updateStart_[j]; i < updateStart_[j + 1]; ++i) {
                const auto [earlier, first] = updates_[i];
                const double weight = values[first] * values[start_[earlier]];
                for (Index slot = first, last = start_[earlier + 1]; slot < last; ++slot) {
                    column[places[slot]] -= weight * values[slot];
                }
            }
            rowUse = column[j] > threshold * sizes_[j] ? Use::on : Use::dropped;
        }
        if (rowUse != Use::on) {
            inverse_[j] = 0;
            std::fill(values + begin, values + end, 0.0);
            continue;
        }
        const double inverse = inverse_[j] = 1 / column[j];
        values[begin] = column[j];
        if (column[j] < leastPivot_ * sizes_[j]) {
            leastPivot_ = column[j] / sizes_[j];
        }
        for (Index slot = begin + 1; slot < end; ++slot) {
            values[slot] = column[places[slot]] * inverse;
        }
    }
}

void SparseFactor::solve(double* values) {
    double* const x = scratch_.data();
    for (Index j = 0; j < rowAt_.size(); ++j) {
        x[j] = values[rowAt_[j]];
    }
    for (Index j = 0; j < rowAt_.size(); ++j) {
        const double known = x[j];
        for (Index slot = start_[j] + 1; slot < start_[j + 1]; ++slot) {
            x[place_[slot]] -= values_[slot] * known;
        }
        x[j] = known * inverse_[j];
    }
    substituteBack(values);
}

void SparseFactor::nullVector(std::size_t row, double* values) {
    std::ranges::fill(scratch_, 0.0);
    scratch_[placeOf_[row]] = 1;
    substituteBack(values);
}

void SparseFactor::substituteBack(double* values) {
    double* const x = scratch_.data();
    for (auto j = static_cast<Index>(rowAt_.size()); j-- > 0;) {
        double sum = x[j];
        for (Index slot = start_[j] + 1; slot < start_[j + 1]; ++slot) {
            sum -= values_[slot] * x[place_[slot]];
        }
        values[rowAt_[j]] = x[j] = sum;
    }
}

}  // namespace kinelab::planar
