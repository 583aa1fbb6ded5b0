#include "app/shared/exit_status.h"

#include <fmt/core.h>

#include <cstdio>

#include "core/base/error.h"
#include "core/system/interruption.h"

namespace kinelab {

int exitStatusOf(std::string_view program, const std::function<void()>& work) {
    const auto fail = [&](int status, const char* message) {
        std::fputs(fmt::format("{}: {}\n", program, message).c_str(), stderr);
        dieIfTheTerminalInterrupted();
        return status;
    };
    try {
        work();
        dieIfTheTerminalInterrupted();
        return 0;
    } catch (const InputError& error) {
        return fail(2, error.what());
    } catch (const Interrupted& error) {
        return fail(interruptedStatus, error.what());
    } catch (const std::exception& error) {
        return fail(1, messageOf(error).english().c_str());
    }
}

}  // namespace kinelab
