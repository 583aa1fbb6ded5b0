#include "core/io/exit_status.h"

#include <fmt/core.h>

#include <cstdio>
#include <new>

#include "core/io/interruption.h"
#include "core/model/error.h"

namespace kinelab {

int exitStatusOf(std::string_view program, const std::function<void()>& work) {
    const auto fail = [&](int status, const char* message) {
        std::fputs(fmt::format("{}: {}\n", program, message).c_str(), stderr);
        return status;
    };
    try {
        work();
        return 0;
    } catch (const InputError& error) {
        return fail(2, error.what());
    } catch (const Interrupted& error) {
        return fail(interruptedStatus, error.what());
    } catch (const std::bad_alloc&) {
        return fail(1, "there is not enough memory");
    } catch (const std::exception& error) {
        return fail(1, error.what());
    }
}

}  // namespace kinelab
