#pragma once

#include "core/scenarios/mechanism/staging.h"

namespace kinelab::mechanism {

/// Of a moment whose forces have been solved for.
Scene picture(const planar::Dynamics& dynamics, const Staging& staging, std::span<const planar::Hand> hands);

}  // namespace kinelab::mechanism
