#include <exception>
#include <new>

#include "app/cli/parser.h"
#include "app/cli/terminal.h"
#include "core/io/interruption.h"
#include "core/scenarios/registry.h"

int main(int argc, char** argv) {
    using namespace kinelab;
    using namespace kinelab::cli;
    const auto fail = [](int status, const char* message) {
        printNote("kinelab-cli", message);
        return status;
    };
    try {
        const Interruption interruption;
        const std::vector commands{
            listCommand(),
            describeCommand(),
            runCommand(),
        };
        Invocation invocation{.catalog = builtInScenarios(), .stop = interruption.token()};
        if (const Command* command = parseCommandLine(std::span(argv, argc), commands, invocation)) {
            command->run(invocation);
        }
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
